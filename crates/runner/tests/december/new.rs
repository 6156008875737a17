//! `advent new`.

use std::process::Stdio;

use common::{Answer, Entry, Part};

use crate::scratch::{LIST, MANIFEST, Scratch, finish};

/// The crates in the calendar's list, in order.
fn listed(user: &Scratch) -> Vec<String> {
    let name = |line: &str| Some(line.split_once("::<")?.1.split_once("::")?.0.to_owned());
    user.read(LIST).lines().filter_map(name).collect()
}

#[test]
fn a_new_day_is_registered_and_not_solved_yet() {
    let user = Scratch::workspace();
    user.write("inputs/2026/day01/input.txt", "mine");
    let mut from_below = user.command("new 1 --year 2026 --name tall-ladders");
    finish(from_below.current_dir(user.path("crates/calendar")), 0)
        .says("Next: advent download 1 --year 2026")
        .says("`cargo run -- day 1 --year 2026`");

    let folder = "crates/puzzles/2026/day01-tall-ladders";
    assert_eq!(user.read(&format!("{folder}/src/lib.rs")), include_str!("fresh/src/lib.rs"));
    assert!(user.read(&format!("{folder}/Cargo.toml")).contains("name = \"aoc2026-day01\""));
    assert!(user.read(MANIFEST).contains(
        "aoc2021-day04 = \"1\"\naoc2026-day01 = { path = \"../puzzles/2026/day01-tall-ladders\", \
         version = \"0.3.0\" }\npractice-day01"
    ));
    assert!(
        user.read(LIST).contains("(),\n    Entry::of::<aoc2026_day01::Solution>(),\n    Entry")
    );
    assert_eq!(user.read("inputs/2026/day01/input.txt"), "mine");
    assert!(user.site.requests().is_empty());

    let entry = Entry::of::<crate::fresh::Solution>();
    let solver = entry.parse_example(entry.examples[0].input).unwrap();
    assert_eq!(
        Part::BOTH.map(|part| solver.solve(part).unwrap()),
        [Answer::Unsolved, Answer::Unsolved]
    );
}

#[test]
fn days_begun_at_once_all_land_in_order() {
    let user = Scratch::workspace();
    let children = ["12 -y 2025", "2 -y 2025", "4 -y practice", "25 -y 2015"].map(|day| {
        let mut command = user.command(&format!("new {day}"));
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    });
    assert!(children.map(|mut child| child.wait().unwrap().success()) == [true; 4]);
    assert_eq!(
        listed(&user).join(" "),
        "aoc2015_day25 aoc2021_day04 aoc2025_day02 aoc2025_day12 practice_day01 practice_day04"
    );
    assert!(
        user.read(MANIFEST)
            .ends_with("-practice-4\", version = \"0.3.0\" }\n\n[dev-dependencies]\n")
    );
    let source = |folder| user.read(&format!("crates/puzzles/2025/{folder}/src/lib.rs"));
    assert!(source("day12-puzzle-2025-12").contains("Answer::NoSuchPart"));
    assert!(!source("day02-puzzle-2025-2").contains("Answer::NoSuchPart"));
}

#[test]
fn an_emptied_calendar_with_windows_line_endings_takes_a_day() {
    let user = Scratch::workspace();
    user.write(MANIFEST, "[dependencies]\r\nadvent-common.workspace = true");
    user.write(LIST, "pub static PUZZLES: &[Entry] = &[\r\n];\r\n");
    user.run("new 1 -y 2026", 0);
    assert!(user.read(MANIFEST).contains("true\r\naoc2026-day01 = {"));
    assert!(
        user.read(LIST).ends_with("[\r\n    Entry::of::<aoc2026_day01::Solution>(),\r\n];\r\n")
    );
}

#[test]
fn a_refusal_changes_nothing() {
    let user = Scratch::workspace();
    user.write("crates/puzzles/2027", "a file where the year's folder belongs");
    let before = user.tree();
    for (arguments, status, complaint) in [
        ("4", 1, "exists already"),
        ("1 -y practice", 1, "there already"),
        ("1 -y 2027", 1, "cannot make"),
        ("1 -y 2026 --name giant-squid", 1, "name of 2021 day 4"),
        ("1 -y 2026 --name bingo", 1, "name of 2021 day 4"),
        ("13 -y 2025", 2, "days 1 to 12"),
        ("0", 2, "days 1 to 25"),
        ("1 --name 300", 2, "number"),
        ("1 --name day07", 2, "number"),
        ("1 --name ../up", 2, "hyphens"),
        ("1 --name Big", 2, "hyphens"),
        ("1 --name a--b", 2, "hyphens"),
        ("1 --name=", 2, "hyphens"),
    ] {
        user.run(&format!("new {arguments}"), status).says(complaint);
        assert!(user.tree() == before, "{arguments}");
    }

    user.write(LIST, "// no list here");
    let before = user.tree();
    user.run("new 1 -y 2026", 1).says("one to a line");
    assert!(user.tree() == before);
    Scratch::new().run("new 1 -y 2026", 1).says("inside your clone");
}
