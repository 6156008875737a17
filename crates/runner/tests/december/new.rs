//! `advent new`.

use std::process::Stdio;

use common::{Answer, Entry, Part};

use crate::scratch::{LIST, MANIFEST, Scratch, finish};

/// The entries in the user's list, in order.
fn listed(user: &Scratch) -> Vec<String> {
    let entry = |line: &str| Some(line.split_once("::<")?.1.to_owned());
    user.read(LIST).lines().filter_map(entry).collect()
}

#[test]
fn a_new_day_is_registered_and_not_solved_yet() {
    let user = Scratch::workspace();
    user.write("inputs/2026/day01/input.txt", "mine");
    let mut from_below = user.command("new 1 --year 2026 --name tall-ladders");
    finish(from_below.current_dir(user.path("crates/calendar")), 0)
        .says("Next: advent download 1 --year 2026");

    let made = |file| user.read(&format!("crates/puzzles/2026/day01-tall-ladders/{file}"));
    assert_eq!(made("src/lib.rs"), include_str!("fresh/src/lib.rs"));
    assert_eq!(made("src/examples.rs"), include_str!("fresh/src/examples.rs"));
    assert!(made("Cargo.toml").contains("name = \"my-2026-day01-tall-ladders\""));
    assert!(user.read(MANIFEST).ends_with(
        "true\nmy-2026-day01-tall-ladders = { path = \"../puzzles/2026/day01-tall-ladders\" }\n"
    ));
    assert_eq!(
        listed(&user),
        [r#"my_2026_day01_tall_ladders::Solution>().named("tall-ladders"),"#]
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
fn with_no_spoilers_a_new_day_has_nothing_of_part_two() {
    let user = Scratch::workspace();
    user.run("new 2023/1 --no-spoilers", 0);
    let folder = "crates/puzzles/2023/day01-puzzle-2023-1";
    let examples = user.read(&format!("{folder}/src/examples.rs"));
    assert!(examples.contains(r#"example.txt")).part_one("142"),"#), "{examples}");
    assert!(!user.path(&format!("{folder}/example2.txt")).exists());
}

#[test]
fn a_built_in_day_comes_filled_in_and_can_be_begun_again() {
    let user = Scratch::workspace();
    let before = user.tree();
    user.run("new 2024/18", 0);
    let made = |file| user.read(&format!("crates/puzzles/2024/day18-puzzle-2024-18/{file}"));
    for (file, expected) in [
        ("src/lib.rs", include_str!("filled/src/lib.rs")),
        ("src/examples.rs", include_str!("filled/src/examples.rs")),
        ("example.txt", include_str!("filled/example.txt")),
    ] {
        assert_eq!(made(file), expected);
    }

    user.run("new 2024/18 --name again", 0);
    let mine = r#"my_2024_day18::Solution>().named("mine"),"#;
    let again = r#"my_2024_day18_again::Solution>().named("again"),"#;
    assert_eq!(listed(&user), [mine, again]);
    let after = user.tree();
    let changed = before.iter().filter(|&(path, old)| after[path] != *old).map(|it| it.0.clone());
    assert_eq!(changed.collect::<Vec<_>>(), [MANIFEST, LIST].map(|it| user.path(it)));
}

#[test]
fn days_begun_at_once_all_land() {
    let user = Scratch::workspace();
    let children = ["12 -y 2025", "2 -y 2025", "4 -y practice", "25 -y 2015"].map(|day| {
        let mut command = user.command(&format!("new {day}"));
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    });
    assert!(children.map(|mut child| child.wait().unwrap().success()) == [true; 4]);
    assert_eq!((listed(&user).len(), user.read(MANIFEST).matches("path = ").count()), (4, 4));
    let source = |folder| user.read(&format!("crates/puzzles/2025/{folder}/src/lib.rs"));
    assert!(source("day12-puzzle-2025-12").contains("Answer::NoSuchPart"));
    assert!(!source("day02-puzzle-2025-2").contains("Answer::NoSuchPart"));
}

#[test]
fn a_list_with_windows_line_endings_keeps_them() {
    let user = Scratch::workspace();
    user.write(MANIFEST, "[dependencies]\r\nadvent-common.workspace = true");
    user.write(LIST, "pub static SOLUTIONS: &[Entry] = &[\r\n];\r\n");
    user.run("new 1 -y 2026", 0);
    assert!(user.read(MANIFEST).contains("true\r\nmy-2026-day01 = {"));
    let line = r#"    Entry::of::<my_2026_day01::Solution>().named("mine"),"#;
    assert!(user.read(LIST).ends_with(&format!("[\r\n{line}\r\n];\r\n")));
}

#[test]
fn a_crate_that_is_in_no_list_is_left_alone() {
    let user = Scratch::workspace();
    user.write("crates/puzzles/2026/day01-puzzle-2026-1/src/lib.rs", "impl Puzzle for Old {}");
    let before = user.tree();
    user.run("new 1 -y 2026", 1).says("exists already");
    assert!(user.tree() == before);
}

#[test]
fn a_refusal_changes_nothing() {
    let user = Scratch::workspace();
    user.write("crates/puzzles/2027", "a file where the year's folder belongs");
    user.run("new 4", 0);
    let before = user.tree();
    for (arguments, status, complaint) in [
        ("4", 1, "exists already"),
        ("4 --name mine", 1, "name of 2021 day 4"),
        ("1 -y 2027", 1, "cannot make"),
        ("1 -y 2026 --name giant-squid", 1, "name of 2021 day 4"),
        ("13 -y 2025", 2, "days 1 to 12"),
        ("0", 2, "days 1 to 25"),
        ("1 --name plain", 2, "one of our solutions"),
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

    let start = "pub static SOLUTIONS: &[Entry] =";
    for list in ["// no list here", "&[];", "&[\n    Entry::of::<A>()\n];", "&[A, // B\n C,];"] {
        user.write(LIST, &format!("{start} {list}"));
        let before = user.tree();
        user.run("new 1 -y 2026", 1).says("one to a line");
        assert!(user.tree() == before, "{list}");
    }
    Scratch::new().run("new 1 -y 2026", 1).says("inside your clone");
}
