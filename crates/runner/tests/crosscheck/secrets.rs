//! The user's answers, input and session token are neither shown, saved nor passed on.

use std::process::Command;
use std::{env, fs};

use libtest_mimic::Trial;

use crate::home::{ADVENT, Home, assert_verdict, sample, text};
use crate::mistakes::{self, depths};

pub fn all() -> Vec<Trial> {
    trials![
        the_real_answers_are_kept_back,
        the_users_input_is_never_saved_and_its_answer_needs_asking_for,
        the_working_is_a_spoiler_and_the_mistake_is_not,
        the_program_gets_no_token_and_the_report_shows_none,
    ]
}

fn the_real_answers_are_kept_back() {
    for (name, day, solve) in [mistakes::MISTAKES[2], mistakes::MISTAKES[12]] {
        let home = Home::new();
        let mut inputs = (1..50).map(|seed| sample(day, seed));
        let input = inputs.find(|input| solve(input, true) != solve(input, false)).unwrap();
        home.write("mine.txt", &input);
        for flag in ["", " --json", " --no-spoilers"] {
            let options = format!("{day} --part 1 --input mine.txt{flag}");
            let output = home.run(&options, &format!("{name} wrong"));
            let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(all.contains("expected") && all.contains("got"), "{all}");
            assert!(!all.contains("hidden"), "another input was to be found:\n{all}");
            let shown = mistakes::numbers(&all);
            assert!(solve(&input, false).iter().all(|secret| !shown.contains(secret)), "{all}");
        }
    }
}

fn the_users_input_is_never_saved_and_its_answer_needs_asking_for() {
    let (home, input) = (Home::new(), sample(1, 5));
    home.write("inputs/2021/day01/input.txt", &input);
    let right = depths(&input, false)[1].to_string();
    for (options, expected) in [("1", None), ("1 --spoilers", Some(&*right))] {
        let report = home.check(options, "needs_2000_lines wrong");
        assert_verdict(&report, "wrong");
        assert_eq!((text(&report, "input"), report["expected"].as_str()), (&*input, expected));
        assert!(report["saved"].is_null() && !text(&report, "replay").contains("--input"));
    }
    assert_eq!(fs::read_dir(home.0.path().join("inputs/2021/day01")).unwrap().count(), 1);
}

fn the_working_is_a_spoiler_and_the_mistake_is_not() {
    for (flag, has_working) in [("", true), (" --no-spoilers", false)] {
        let output = Home::new().run(&format!("7{flag}"), "the_rounded_mean wrong");
        let all = String::from_utf8(output.stdout).unwrap();
        assert!(
            all.contains("what you get if") && all.contains("hint 7 2` gives a nudge"),
            "{all}"
        );
        assert_eq!(all.contains("\nPart 2\n"), has_working, "{all}");
    }
}

fn the_program_gets_no_token_and_the_report_shows_none() {
    let [home, elsewhere] = [(); 2].map(|()| Home::new());
    let unknown = format!("53616c7465645f5f{}", "5ec2e7d".repeat(10));
    home.write("day/.env", &format!("MINE=5ec2e7a5ec2e7a\nOTHER={unknown}\n"));
    elsewhere.write(".adventofcode.session", "5ec2e7c5ec2e7c\n");
    let file = |name| elsewhere.0.path().join(name);
    let mut advent = Command::new(ADVENT);
    advent.envs([("HOME", file("")), ("REPORT", file("seen")), ("AOCD_DIR", file("aocd"))]);
    advent.env("TOKEN_FILE", file(".adventofcode.session"));
    advent.envs(["AOC_SESSION", "MY_COOKIE"].map(|name| (name, "5ec2e7a5ec2e7a")));
    advent.env("ADVENT_OF_CODE_SESSION", "5ec2e7b5ec2e7b").env("CARGO_REGISTRY_TOKEN", "5ec2e7");
    let this = env::current_exe().unwrap();
    let words = ["crosscheck", "1", "--", this.to_str().unwrap(), "program", "tells_its_secrets"];
    let output = home.output(advent, "day", &[&words[..], &["5ec2e7b5ec2e7b"]].concat());

    let seen = elsewhere.read("seen");
    let aocd = seen.lines().find(|line| line.starts_with("AOCD_DIR=")).unwrap();
    assert!(aocd.contains("advent-") && seen.contains("MINE=[hidden]"), "{seen}");
    assert!(!seen.contains("CARGO_MANIFEST_DIR"), "{seen}");
    assert!(!seen.contains(if cfg!(unix) { "5ec2e7" } else { "5ec2e7a" }), "{seen}");
    let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(all.contains("    [hidden]") && !all.contains("5ec2e7"), "{all}");
}
