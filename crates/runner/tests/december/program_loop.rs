//! From `start` to two stars with a program in any language, and no clone.

use std::fs;
use std::process::Stdio;

use crate::program::{SONAR, user_with};
use crate::scratch::{Scratch, eventually, finish};
use crate::server::Reply;
use crate::watch::{Watching, is_running, sleeper};

const RIGHT: &str = "That's the right answer!";

fn posts(user: &Scratch) -> Vec<String> {
    let posts = user.site.requests().into_iter().filter(|it| it.starts_with("POST"));
    posts.map(|it| it.lines().last().unwrap().to_owned()).collect()
}

#[test]
fn a_day_that_is_not_built_in_goes_from_start_to_two_stars() {
    let user = Scratch::new();
    let config = "year = 2026\nrun = 'sh a.sh'\nsource = 'day{day}/a.sh'\ntemplate = 'new.sh'";
    user.write("advent.toml", config);
    user.write("new.sh", "# {day} stays\r\n");
    user.site.will([Reply::ok("5\n9\n2\n"), Reply::page(&[])]);
    user.run("start 1", 0).says("tallest").says("Write your solution in day01/a.sh");
    assert_eq!(user.read("day01/a.sh"), "# {day} stays\r\n");
    assert_eq!(user.read("inputs/2026/day01/example.txt"), "3\n7\n");
    user.run("read 1 --answer 7", 0);
    user.run("read 1 --answer 8", 1).says("--force");

    user.write("day01/a.sh", "sort -n | tail -1");
    user.run("start 1", 0).hides("Made");
    let in_folder =
        |arguments, status| finish(user.command(arguments).current_dir(user.path("day01")), status);
    user.site.will([Reply::verdict(RIGHT), Reply::page(&["9"]), Reply::verdict(RIGHT)]);
    in_folder("submit", 0).says("Sending 9 for 2026 day 1 part 1");
    user.run("read 1 --part 2 --example 3 --answer 3", 0).says("example2.txt");
    in_folder("submit", 1).says("fails part 2");
    in_folder("submit 2", 2).says("may be a day or a part");

    user.write("day01/a.sh", "awk '{ sum += $1 } END { print sum }'");
    in_folder("submit", 0).says("Sending 16 for 2026 day 1 part 2");
    in_folder("submit", 1).says("is solved");
    user.run("submit", 2).says("give a day");
    assert_eq!(posts(&user), ["level=1&answer=9", "level=2&answer=16"]);
    user.run("check 1 2", 0).says("what the site accepted");
    user.run("crosscheck 1", 0).says("only your saved examples").says("2 passed");
}

#[test]
fn a_built_in_day_starts_with_our_examples_and_no_spoilers() {
    let user = Scratch::new();
    user.site.will([Reply::ok("1abc2\n"), Reply::page(&[])]);
    user.run("start 2023/1 --no-spoilers", 0).says("advent.toml");
    assert_eq!(user.read("inputs/2023/day01/example.toml"), "part1 = \"142\"\n");
    assert!(!user.path("inputs/2023/day01/example2.txt").exists());

    user.site.will([Reply::ok("1,1\n"), Reply::page(&[])]);
    user.run("start 2024/18", 0);
    user.run("verify 2024/18", 0).says("1 passed");
}

#[test]
fn a_template_with_no_place_is_refused_before_any_request() {
    let user = Scratch::new();
    user.write("advent.toml", "run = 'go run .'\ntemplate = 'main.go'");
    user.run("start 2026/1", 2).says("does not exist");
    user.write("main.go", "");
    user.run("start 2026/1", 2).says("source =");
    assert!(user.site.requests().is_empty());
}

#[test]
fn a_program_is_held_back_by_the_example_or_by_a_doubt() {
    let other_input = "test $up = 7 && echo Part 1: 7 && exit;";
    for (lines, why) in [
        ("echo $((up + 1))", "expected 7, actual 8"),
        ("echo Part 2: $wide", "expected 7, actual not solved yet"),
        ("echo oops >&2; exit 3", "crashed"),
        ("echo Part 1: 7", "also the example's answer"),
        (&format!("{other_input} echo Part 1: 5; echo Part 1: $up"), "cannot tell which"),
        (&format!("{other_input} echo 5; echo $up; echo 3"), "cannot tell which"),
    ] {
        let user = user_with(lines);
        user.run("submit 1 --input inputs/2021/day01/input.txt", 1).says(why);
        assert!(user.site.requests().is_empty(), "{lines}");
    }
}

#[test]
fn a_save_stops_the_program_and_starts_it_again() {
    let user = user_with("");
    let log = tempfile::NamedTempFile::new().unwrap();
    let temporary = tempfile::tempdir().unwrap();
    user.write("day01.sh", "echo $$ > $PID; exec sleep 60");
    let mut command = user.command("watch 1");
    command.env("PID", user.path("pid")).env("LOG", log.path()).env("TMPDIR", temporary.path());
    let watching = Watching(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    let first = sleeper(&user);

    user.write("day01.sh", &format!("{SONAR}echo $up >> $LOG; echo $up"));
    eventually(|| fs::read_to_string(log.path()).unwrap().ends_with("7\n4\n"));
    assert!(!is_running(first));
    drop(watching);
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}
