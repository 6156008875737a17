//! The user's solutions, each of which is a program apart.

use std::fs;

use testkit::hosts;

use crate::puzzles::USERS;
use crate::{Tests, User, tests};

pub const TESTS: Tests = tests![
    a_day_that_does_not_compile_stops_only_itself,
    a_panic_or_an_exit_fails_its_own_part_only,
    a_refusal_keeps_its_position,
    an_empty_example_is_not_run,
    a_solution_times_itself,
    a_second_attempt_takes_the_examples_of_the_first,
    remove_takes_a_solution_off_the_list_and_leaves_its_source,
];

fn with_all(user: &User) -> &User {
    hosts::furnish(&user.path(""), USERS);
    user
}

fn a_day_that_does_not_compile_stops_only_itself(user: &User) {
    with_all(user).run("day 2 -t 4", 1).says("day02-broken does not compile");
    for arguments in
        ["--help", "list", "day 1 -t 4", "day 2 -t 4 --solution builtin", "generate --help"]
    {
        assert!(!user.run(arguments, 0).err.contains("broken"), "{arguments}");
    }
    assert_eq!(user.run("all -y 2021 --json", 1).each("/day"), [1, 3, 4]);
    user.write("a.txt", "4").run("compare 2 -i a.txt", 1).prints("plain").says("does not compile");
}

fn a_panic_or_an_exit_fails_its_own_part_only(user: &User) {
    let ran = with_all(user).run("day 2026/1 -t panic", 1).prints("looking round");
    ran.says("puzzles.rs").says("off the edge").prints("Part 2: 5");
    user.run("day 2026/1 -t exit", 1).says("the solution died").prints("Part 2: 4");
}

fn a_refusal_keeps_its_position(user: &User) {
    with_all(user).write("a.txt", "\r\n..\r\n.#\r\n");
    user.run("day draft -i a.txt", 1).says("that is a wall").says("a.txt:3:2");
}

fn an_empty_example_is_not_run(user: &User) {
    assert_eq!(with_all(user).run("day draft -e --json", 0).each("/part2/answer"), ["3"]);
}

fn a_solution_times_itself(user: &User) {
    let ran = user.write("a.txt", "4").run("time 1 -i a.txt --json", 0);
    assert_eq!(ran.each("/solution"), ["second"]);
    assert!(["/runs", "/peak_bytes"].iter().all(|key| ran.each(key)[0].as_u64() > Some(0)));
    assert_eq!(
        user.run("time --json", 0).says("2021/day05 has no input").each("/day"),
        [1, 2, 3, 4]
    );
}

fn a_second_attempt_takes_the_examples_of_the_first(user: &User) {
    with_all(user).run("new 2026/1 --name fast", 0);
    let made = |file| fs::read_to_string(user.path("crates/puzzles/2026/day01-fast").join(file));
    assert_eq!(made("example.txt").unwrap(), "out\n");
    assert!(made("src/examples.rs").unwrap().contains(r#".part_two("3")"#));
    assert!(made("src/lib.rs").unwrap().contains(r#""Maze""#));
}

fn remove_takes_a_solution_off_the_list_and_leaves_its_source(user: &User) {
    let list = || {
        ["Cargo.toml", "src/lib.rs"].map(|it| fs::read(user.path("crates/mine").join(it)).unwrap())
    };
    let before = list();
    user.run("new 3", 0);
    user.run("remove 3", 0).prints("day03-puzzle-2021-3");
    assert!(
        list() == before
            && user.path("crates/puzzles/2021/day03-puzzle-2021-3/src/lib.rs").exists()
    );
    user.run("remove 3", 2).says("you have no crate");
    user.run("remove first", 0);
    user.run("list", 0).prints("(yours: second)");
}
