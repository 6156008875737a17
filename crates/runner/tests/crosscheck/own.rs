//! `crosscheck DAY` with no command. This binary stands in for an `advent` with solutions of a user's.

use std::env;
use std::process::{Command, ExitCode, Output};

use common::Entry;
use common::prelude::*;
use libtest_mimic::Trial;
use serde_json::{Value, json};
use testkit::hosts::{self, Role};

use crate::home::{Home, assert_verdict, report, text};
use crate::mistakes::{depths, numbers};

/// The variable that makes this binary act as `advent`.
const AS_ADVENT: &str = "CROSSCHECK_TEST_AS_ADVENT";

const HALF_DONE: u8 = 0;
const WRONG: u8 = 1;
const PANICS: u8 = 2;
const LOOPS: u8 = 3;

/// A solution of 2021 day 1 with one flaw.
struct Mine<const FLAW: u8>(String);

impl<const FLAW: u8> Puzzle for Mine<FLAW> {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 1;
    const NAME: &str = "mine";
    const TITLE: &str = "Mine";

    fn parse(input: &str) -> Result<Self> {
        Ok(Self(input.to_owned()))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(depths(&self.0, FLAW == WRONG)[0].into())
    }

    fn part_two(&self) -> Result<Answer> {
        let is_deep = numbers(&self.0).iter().any(|&depth| depth > 300);
        match FLAW {
            HALF_DONE => Ok(Answer::Unsolved),
            PANICS if is_deep => panic!("too deep"),
            LOOPS => loop {
                std::thread::park();
            },
            _ => Ok(depths(&self.0, false)[1].into()),
        }
    }
}

static MINE: [Entry; 4] = [
    Entry::of::<Mine<PANICS>>().named("panics"),
    Entry::of::<Mine<LOOPS>>().named("loops"),
    Entry::of::<Mine<HALF_DONE>>().named("half-done"),
    Entry::of::<Mine<WRONG>>().named("newest"),
];

/// Plays `advent`, or the cargo or the solution that this starts, if the binary was started as one.
pub fn play() -> Option<ExitCode> {
    let advent = || {
        let scaled = [Entry::of::<crate::examples::Scaled>()];
        let puzzles: &[_] = [calendar::PUZZLES, &scaled].concat().leak();
        let catalogue = puzzles.iter().map(catalogue::Day::of).collect::<Vec<_>>().leak();
        cli::run(cli::Binary { puzzles, catalogue, ..cli::Binary::default() })
    };
    match hosts::role(&MINE) {
        Some(Role::Cargo) => Some(ExitCode::SUCCESS),
        Some(Role::Host(entry)) => Some(host::serve(entry)),
        None => env::var_os(AS_ADVENT).map(|_| advent()),
    }
}

/// Runs this binary as `advent`.
pub fn run(home: &Home, arguments: &str) -> Output {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(AS_ADVENT, "1").env("CARGO", env::current_exe().unwrap());
    command.env_remove("CARGO_TARGET_DIR");
    hosts::furnish(&home.path(""), &MINE);
    home.output(command, "", &arguments.split(' ').collect::<Vec<_>>())
}

fn crosscheck(options: &str) -> Value {
    report(&run(&Home::new(), &format!("crosscheck 1 --seed 1 --json{options}")))
}

pub fn all() -> Vec<Trial> {
    trials![
        the_newest_solution_is_checked_against_ours,
        a_panic_or_an_endless_loop_is_survived,
        an_unsolved_part_is_no_fault,
        a_day_with_no_solution_of_the_users_needs_a_command,
    ]
}

fn the_newest_solution_is_checked_against_ours() {
    let report = crosscheck("");
    assert_verdict(&report, "wrong");
    assert!(report["solution"] == "newest" && text(&report, "input").lines().count() < 10);
    let (_, replay) = text(&report, "replay").split_once(" crosscheck ").unwrap();
    let home = Home::new();
    home.write(text(&report, "saved"), text(&report, "input"));
    let again = crate::home::report(&run(&home, &format!("crosscheck {replay} --json")));
    assert_eq!((&again["input"], &again["got"]), (&report["input"], &report["got"]));
}

fn a_panic_or_an_endless_loop_is_survived() {
    let report = crosscheck(" --solution panics");
    assert_verdict(&report, "crashed");
    assert!(text(&report, "stderr").contains("too deep"), "{report:#}");
    assert_verdict(&crosscheck(" --solution loops --timeout 0.3"), "timed-out");
}

fn an_unsolved_part_is_no_fault() {
    let report = crosscheck(" --solution half-done --seconds 0");
    assert_verdict(&report, "agrees");
    assert_eq!(report["parts"], json!([1]));
}

fn a_day_with_no_solution_of_the_users_needs_a_command() {
    assert_eq!(run(&Home::new(), "crosscheck 2").status.code(), Some(2));
}
