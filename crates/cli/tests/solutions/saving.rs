//! `save`, on puzzles that take as long as a test likes, and on solutions that differ.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::{Tests, User, tests};

pub const TESTS: Tests = tests![
    what_is_written_during_the_solving_is_kept,
    an_input_that_is_replaced_during_the_solving_gets_no_answers,
    a_difference_from_plain_shows_no_answer_unasked,
];

const INPUT: &str = "inputs/2021/day02/input.txt";
const ANSWERS: &str = "inputs/2021/day02/input.toml";

/// Runs a command on an input whose answers are 990 and -99, and writes a file while it is in the
/// middle of part two. Returns whether it succeeded.
fn succeeds_despite(user: &User, arguments: &str, file: &str, text: &str) -> bool {
    let mut command = user.write(INPUT, "99").command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    // This is more than a pipe holds, so it returns only once the solver has begun to read.
    child.stdin.as_mut().unwrap().write_all(&vec![b' '; 4 << 20]).unwrap();
    user.write(file, text);
    child.wait().unwrap().success()
}

fn what_is_written_during_the_solving_is_kept(user: &User) {
    let answers = || fs::read_to_string(user.path(ANSWERS)).unwrap();
    for (arguments, text) in [
        ("save 2", "part1 = 5\n"),
        ("save 2 --force", "part1 = 6\n"),
        ("save 2 --force", "part1 = 6\n[set]\nfactor = 3\n"),
    ] {
        assert!(!succeeds_despite(user, arguments, ANSWERS, text), "{text}");
        assert_eq!(answers(), text);
    }
    user.write(ANSWERS, "");
    assert!(succeeds_despite(user, "save 2", ANSWERS, "part1 = 990 # mine\n"));
    assert_eq!(answers(), "part1 = 990 # mine\npart2 = \"-99\"\n");
}

fn an_input_that_is_replaced_during_the_solving_gets_no_answers(user: &User) {
    assert!(!succeeds_despite(user, "save 2", INPUT, "1"));
    assert!(!user.path(ANSWERS).exists());
}

fn a_difference_from_plain_shows_no_answer_unasked(user: &User) {
    let ran = user.write(INPUT, "5").run("save 2 --solution plain", 1).says("differ");
    assert!(!ran.err.contains("-5") && !ran.out.contains("50"), "{ran:?}");
    user.run("save 2 --solution plain --spoilers", 1).says("`builtin` gives -5");
}
