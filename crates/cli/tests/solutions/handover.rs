//! Handing over to a binary with more in it, with a shell script in place of cargo.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::{Tests, User, tests};

pub const TESTS: Tests = tests![
    another_years_puzzle_goes_to_its_binary,
    what_solves_nothing_or_is_held_builds_nothing,
    a_signal_and_standard_input_pass_through,
];

/// Gives the user a cargo that does this.
fn furnish(user: &User, cargo: &str) {
    testkit::hosts::furnish(&user.path(""), &[]);
    // A file that this process had open for writing could be busy in another test's child.
    user.write("script", &format!("#!/bin/sh\n{cargo}"));
    let mut install = Command::new("install");
    assert!(install.args(["script", "cargo"]).current_dir(&user.0).status().unwrap().success());
}

fn another_years_puzzle_goes_to_its_binary(user: &User) {
    furnish(user, r#"echo "$@" "[$CARGO_PKG_NAME]"; exit 7"#);
    user.write("inputs/2024/day06/input.txt", ".").write("old/2019/day03.txt", ".");
    user.write(
        "inputs/2024/day06/puzzle-cache.html",
        "<article><h2>--- Day 6: Maze ---</h2></article>",
    );
    user.run("read 2024/6", 0).prints("Maze");
    let page =
        fs::File::options().write(true).open(user.path("inputs/2024/day06/puzzle-cache.html"));
    page.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    user.write("inputs/2024/day06/input.toml", "part1 = 1");
    for (arguments, feature, what) in [
        ("read 2024/6", "site", "the client for the site"),
        ("day 6 -y 2024", "2024", "2024"),
        ("day maze --year 2019 --json", "2019", "2019"),
        ("all -y 2024", "2024", "2024"),
        ("verify", "2024", "2024"),
        ("import old", "2019", "2019"),
        ("submit 6 1 -y 2024", "site", "the client for the site"),
    ] {
        let features = format!("advent-launcher/2021,advent-launcher/{feature} ");
        let ran =
            user.run(arguments, 7).prints(&format!("--bin advent-more --features {features}"));
        let ran = ran.prints(&format!(" -- {arguments} []\n"));
        ran.says(&format!("Building {what}…"));
    }
}

fn what_solves_nothing_or_is_held_builds_nothing(user: &User) {
    furnish(user, "exit 7");
    user.run("list", 0).prints("2024      6  maze  Get out");
    user.run("day 2", 0);
    user.run("all -y 2021", 0);
    user.run("day maze", 2).says("2019 day 3 and 2024 day 6");
    user.run("day 7 -y 2024", 2).says("2024: day 6");
    user.write("inputs/2024/day06/input.txt", "#")
        .run("download maze -y 2024", 0)
        .prints("Already");
}

fn a_signal_and_standard_input_pass_through(user: &User) {
    furnish(user, "cat; kill -TERM $$");
    let input = fs::File::open(user.write("a.txt", "typed").path("a.txt")).unwrap();
    let output = user.command("day 6 -y 2024 -i -").stdin(input).output().unwrap();
    assert_eq!((&output.stdout[..], output.status.signal()), (&b"typed"[..], Some(15)));
}
