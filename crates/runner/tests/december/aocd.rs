//! Python programs that use the real aocd package. `.ci/aocd` installs it and runs these.

use crate::program::user_with;
use crate::scratch::{Output, Scratch, finish};

const SOLVE: &str = "
depths = [int(line) for line in data.splitlines()]
up, wide = (sum(a < b for a, b in zip(depths, depths[n:])) for n in (1, 3))
";

/// Runs a command on a program, whose requests would come to the user's own server.
fn run(user: &Scratch, arguments: &str, status: i32) -> Output {
    user.write("advent.toml", "year = 2021\nrun = 'python3 day{day}.py'");
    let proxies = ["http_proxy", "https_proxy"].map(|name| (name, &user.site.url));
    let output = finish(user.command(arguments).envs(proxies), status);
    assert_eq!(user.site.requests(), [""; 0]);
    output
}

#[test]
#[ignore = "needs aocd"]
fn the_input_is_served_and_nothing_is_sent() {
    let print = "print('Part 1:', up); print('Part 2:', wide)";
    for (start, end) in [
        ("from aocd import data", print),
        ("from aocd import get_data\ndata = get_data(day=1, year=2021)", print),
        ("from helper import data", print),
        (
            "from aocd import data, submit",
            "print(up); submit(up, part='a'); print(wide); submit(wide)",
        ),
        (
            "from aocd import puzzle\ndata = puzzle.input_data",
            "puzzle.answer_a = up; puzzle.answer_b = wide",
        ),
    ] {
        let user = user_with("");
        user.write("helper.py", "import aocd\ndata = aocd.get_data(day=1, year=2021)");
        user.write("day01.py", &format!("{start}{SOLVE}{end}"));
        assert_eq!(
            run(&user, "day 1 --quiet", 0).hides("did not read").stdout,
            "4\n2\n",
            "{start}"
        );
        assert_eq!(run(&user, "day 1 --quiet --example", 0).stdout, "7\n5\n", "{start}");
    }
}

#[test]
#[ignore = "needs aocd"]
fn crosscheck_serves_it_too() {
    let user = user_with("");
    user.write("day01.py", &format!("from aocd import data{SOLVE}print(up); print(wide)"));
    run(&user, "crosscheck 1 --seconds 1", 0).says("agrees");
}

#[test]
#[ignore = "needs aocd"]
fn any_other_request_goes_nowhere() {
    let user = user_with("");
    user.write("day01.py", "from aocd import get_data\nget_data(day=2, year=2021)");
    run(&user, "day 1", 1).says("aocd is kept from the site");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_asserts_its_own_answer_can_pass_the_example() {
    let user = user_with("");
    user.write("day01.py", &format!("data = open(0).read(){SOLVE}assert up == 4\nprint(up)"));
    run(&user, "day 1 --example", 0).says("✓").says("skipped");
    user.write("day01.py", &format!("data = open(0).read(){SOLVE}assert up == 4\nprint(up + 1)"));
    run(&user, "day 1 --example", 1).says("AssertionError");
}
