//! `advent import`.

use crate::{EXAMPLE, Home, Ran};

/// An input of official size that is not the sample.
fn input(day: u8, seed: u8) -> String {
    Home::new().run(&format!("generate {day} --seed {seed}")).exits(0).out
}

#[test]
fn the_usual_layouts_arrive_byte_for_byte() {
    let home = Home::new();
    let files = [
        (2, "day02.txt"),
        (3, "input/2021/day3.txt"),
        (4, "data/inputs/04.txt"),
        (5, "2021/05/input"),
        (8, "src/day08/input.txt"),
        (13, "transparent-origami/input.txt"),
    ];
    for (day, file) in files {
        home.write(&format!("old/{file}"), input(day, 2).replace('\n', "\r\n"));
    }
    home.write("old/data/examples/04.txt", EXAMPLE).write("old/src/day08/main.rs", "fn main() {}");
    home.write("old/src/day08/Makefile", "all:").write("old/target/day02.txt", input(2, 3));

    let summary = "0 unsure; passed over 1 example and 2 other files";
    home.run("import old --dry-run").exits(0).prints("6 inputs to copy").prints(summary);
    assert!(!home.path("inputs").exists());
    home.run("import old").exits(0).prints("6 inputs copied").prints(summary);
    for (day, file) in files {
        let copy = home.read(&format!("inputs/2021/day{day:02}/input.txt"));
        assert_eq!(copy, home.read(&format!("old/{file}")));
    }
    home.run("import old").exits(0).prints("0 inputs copied, 6 there already");
}

#[test]
fn recorded_answers_come_too() {
    let home = Home::new();
    for (file, text) in [
        ("aocd/github.me.7/2021_02_input.txt", &*input(2, 2)),
        ("aocd/github.me.7/2021_02b_answer.txt", "22"),
        ("aocd/github.me.7/2021_02a_bad_answers.txt", "20"),
        ("aocd/github.me.7/2021_03a_answer.txt", "31"),
        ("aocd/2021/day04/input.txt", &input(4, 2)),
        ("aocd/2021/day04/output.txt", "Part 1: 41\nPart 2: 42\n"),
        ("aocd/2021/day05/input.txt", &input(5, 2)),
        ("aocd/2021/day05/output.txt", "Part 1: 51\nPart 2: None\n"),
    ] {
        home.write(file, text);
    }
    home.run("import aocd").exits(0).prints("with 1 answer)").prints("with 2 answers");
    assert_eq!(home.read("inputs/2021/day02/input.toml"), "part2 = \"22\"\n");
    assert_eq!(home.read("inputs/2021/day04/input.toml"), "part1 = \"41\"\npart2 = \"42\"\n");
    assert_eq!(home.read("inputs/2021/day05/input.toml"), "part1 = \"51\"\n");
}

#[test]
fn nothing_of_the_users_is_replaced() {
    let home = Home::new();
    home.write("inputs/2021/day02/input.txt", "up 1").write("old/day2.txt", input(2, 2));
    home.write("old/day2.toml", "part1 = 1").write("inputs/2021/day02/input-2.toml", "# mine");
    home.run("import old").exits(0).prints("input.txt is another").prints("is kept");
    assert_eq!(home.read("inputs/2021/day02/input.txt"), "up 1");
    assert_eq!(home.read("inputs/2021/day02/input-2.toml"), "# mine");
    assert_eq!(home.read("inputs/2021/day02/input-2.txt"), home.read("old/day2.txt"));
}

#[test]
fn doubts_are_listed_and_can_be_settled() {
    let home = Home::new();
    home.write("old/2021/day04.txt", EXAMPLE).write("old/2021/day05.txt", input(2, 2));
    home.write("old/2021/day06.txt", "Please log in").write("old/day07.txt", "{?}");
    (home.run("import old").exits(1).prints("0 inputs copied, 0 there already, 4 unsure"))
        .prints("day04.txt: it reads as 2021 day 4, but is far from the official size")
        .prints("day05.txt: 2021 day 5 refuses it")
        .prints("session token");
    home.run("import old/2021/day04.txt").exits(0).prints("1 input copied");
    home.run("import old -y 2099").exits(0).prints("1 input copied").prints("by its path alone");
    assert_eq!(home.read("inputs/2099/day07/input.txt"), "{?}");
    home.run("import nowhere").exits(1).says("cannot open nowhere");
}

#[test]
fn an_answer_file_goes_with_the_input_that_it_is_named_after() {
    let home = Home::new();
    for (file, text) in [
        ("03.txt", &*input(3, 2)),
        ("03.ref", "31\n32\n"),
        ("25.in", &input(25, 2)),
        ("25.ref", "251\n"),
        ("day04/input.txt", &input(4, 2)),
        ("day04/input.txt.expected", "Part 1: 41\n"),
        ("day04/input2.txt", &input(4, 3)),
        ("day04/input2.expected", "43\n44\n"),
        ("day05/input.txt", &input(5, 2)),
        ("day05/mini2.txt", "0,0 -> 1,1"),
        ("day05/mini2.expected", "0\n0\n"),
        ("day05/corner.txt", "0,0 -> 1,1"),
        ("day05/corner.expected", "0\n0\n"),
    ] {
        home.write(&format!("2021/{file}"), text);
    }
    home.run("import 2021").exits(0).prints("5 inputs copied");
    assert_eq!(home.read("inputs/2021/day25/input.toml"), "part1 = \"251\"\n");
    assert_eq!(home.read("inputs/2021/day03/input.toml"), "part1 = \"31\"\npart2 = \"32\"\n");
    assert_eq!(home.read("inputs/2021/day04/input.toml"), "part1 = \"41\"\n");
    assert_eq!(home.read("inputs/2021/day04/input-2.toml"), "part1 = \"43\"\npart2 = \"44\"\n");
    assert!(!home.path("inputs/2021/day05/input.toml").exists());
}

#[test]
fn a_title_or_an_error_is_no_input_and_a_users_name_is_no_day() {
    let home = Home::new();
    home.write("aocd/github.c0d3r.5/2099_01_input.txt", "12\n");
    home.write("aocd/titles/2099_02.txt", "Tall Ladders\n");
    home.write("aocd/2099/day04/puzzle.txt", "--- Day 4: Short Ladders ---\n");
    home.write("aocd/2099/day05/input.txt", "upstream connect error\n");
    let summary = "1 input copied, 0 there already, 1 unsure; passed over 0 examples and 2 other";
    home.run("import aocd").exits(0).prints(summary);
    assert_eq!(home.read("inputs/2099/day01/input.txt"), "12\n");
}

#[test]
fn only_the_tokens_account_gives_input_txt() {
    let import = |path: &str, variable: &str, file: &str| {
        let home = Home::new();
        let ids = r#"{"aaaaaa": "github.a.1", "bbbbbb": "google.Be Longer.2"}"#;
        home.write("aocd/token2id.json", ids).write("aocd/token", file);
        home.write("aocd/github.a.1/2099_01_input.txt", "1");
        home.write("aocd/github.a.1/2099_02_input.txt", "1");
        home.write("aocd/google.Be Longer.2/2099_01_input.txt", "2");
        let mut command = home.command(&format!("import {path}"));
        command.env_clear().envs(["HOME", "USERPROFILE"].map(|name| (name, home.path("home"))));
        let ran = Ran::from(command.env("AOC_SESSION", variable)).exits(0);
        let own = |day| std::fs::read_to_string(home.path(&format!("inputs/2099/{day}/input.txt")));
        (own("day01").unwrap(), own("day02").is_ok(), ran.err.contains("several accounts"))
    };
    assert_eq!(import("aocd", "bbbbbb", "aaaaaa"), ("2".into(), false, false));
    assert_eq!(import("aocd", "", "bbbbbb # mine"), ("2".into(), false, false));
    assert_eq!(import("aocd", "aaaaaa", ""), ("1".into(), true, false));
    assert_eq!(import("aocd/github.a.1", "bbbbbb", ""), ("1".into(), true, false));
    assert_eq!(import("aocd", "", ""), ("1".into(), true, true));
}

#[test]
fn cargos_configuration_gives_a_year_that_the_path_lacks() {
    let home = Home::new();
    home.write("old/.cargo/config.toml", "[env]\nAOC_YEAR = \"2097\"\n");
    home.write("old/next/.cargo/config.toml", "env.AOC_YEAR = { value = '2098', force = true }");
    for file in ["data/inputs/01.txt", "next/inputs/02.txt", "2099/03.txt"] {
        home.write(&format!("old/{file}"), "1");
    }
    home.run("import old/data/inputs").exits(0).prints("1 input copied");
    home.run("import old").exits(0).prints("2 inputs copied, 1 there already");
    home.run("import old/data --year 2096").exits(0);
    for day in ["2097/day01", "2098/day02", "2099/day03", "2096/day01"] {
        assert_eq!(home.read(&format!("inputs/{day}/input.txt")), "1");
    }
}
