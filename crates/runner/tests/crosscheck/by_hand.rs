//! `--by-hand`, with a closure in the place of the person.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use common::{Entry, Part};
use libtest_mimic::Trial;

use crate::home::{ADVENT, Home, puzzle};

pub fn all() -> Vec<Trial> {
    trials![
        a_right_method_is_asked_six_different_small_inputs,
        a_classic_mistake_that_the_example_misses_is_found_and_named,
        an_unknown_mistake_is_chased_to_smaller_inputs,
        blank_lines_skips_and_the_end_of_input_are_no_answers,
        a_drawn_answer_may_use_any_ink,
        a_large_input_is_saved,
        the_working_and_part_two_are_spoilers,
        no_question_has_the_users_own_answer,
    ]
}

struct Dialogue {
    inputs: Vec<String>,
    output: String,
    status: Option<i32>,
}

/// Replies to each question, going by its input. `None` closes standard input.
fn talk(home: &Home, options: &str, mut reply: impl FnMut(&str) -> Option<String>) -> Dialogue {
    let mut child = Home::prepared(Command::new(ADVENT))
        .current_dir(home.0.path())
        .args(["crosscheck", "--by-hand", "--seed", "1"])
        .args(options.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take();
    let (mut inputs, mut output, mut shown) = (Vec::new(), String::new(), String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        output.extend([&line, "\n"]);
        if line.starts_with("Input ") {
            shown.clear();
        } else if let Some((_, file)) = line.split_once("is saved as ") {
            shown = home.read(file.strip_suffix('.').unwrap());
        } else if line.starts_with("What does your method give") {
            inputs.push(shown.trim().to_owned());
            match reply(shown.trim()) {
                Some(reply) => writeln!(stdin.as_ref().unwrap(), "{reply}").unwrap(),
                None => stdin = None,
            }
        } else {
            shown.extend([&line, "\n"]);
        }
    }
    Dialogue { inputs, output, status: child.wait().unwrap().code() }
}

fn solve(entry: &Entry, part: Part, input: &str) -> String {
    entry.parse(input).unwrap().solve(part).unwrap().to_string()
}

fn a_right_method_is_asked_six_different_small_inputs() {
    let Dialogue { mut inputs, output, status } =
        talk(&Home::new(), "1 --part 2", |input| Some(solve(puzzle(1), Part::Two, input)));
    assert_eq!(status, Some(0), "{output}");
    assert!(output.contains("agrees about part 2 on 6 small inputs"), "{output}");
    assert_eq!(inputs[0], puzzle(1).examples[0].input.trim());
    assert!(inputs.iter().all(|input| input.lines().count() <= 15), "{output}");
    inputs.sort();
    inputs.dedup();
    assert_eq!(inputs.len(), 6);
}

fn a_classic_mistake_that_the_example_misses_is_found_and_named() {
    const MISTAKE: &str = "only rows count, and not columns";
    let Dialogue { output, status, .. } = talk(&Home::new(), "4", |input| {
        let bingo = puzzle(4).parse(input).unwrap();
        let index = bingo.mistakes().iter().position(|it| *it == (Part::One, MISTAKE)).unwrap();
        bingo.mistaken(index).unwrap().text()
    });
    assert_eq!(status, Some(1));
    let (questions, summary) = output.split_once("Your method gets part 1 wrong").unwrap();
    assert!(questions.contains("That is the right answer.\n\nInput 2"), "{output}");
    assert!(questions.contains("unmarked sum") && summary.contains(MISTAKE), "{output}");
}

fn an_unknown_mistake_is_chased_to_smaller_inputs() {
    let Dialogue { inputs, output, status } = talk(&Home::new(), "1", |_| Some("987654".into()));
    assert_eq!(status, Some(1));
    assert!((2..=4).contains(&inputs.len()), "{output}");
    assert!(inputs.is_sorted_by(|one, next| one.len() > next.len()), "{output}");
    assert!(output.contains("That is too high.\nexpected: 7\n"), "{output}");
    assert!(output.contains(&format!("Input {} is the smallest", inputs.len())), "{output}");
}

fn blank_lines_skips_and_the_end_of_input_are_no_answers() {
    let script = |replies: &[&str]| {
        let mut replies = replies.iter();
        talk(&Home::new(), "1", |_| replies.next().map(ToString::to_string))
    };
    for (replies, questions) in [(&[][..], 1), (&["\n \nskip", "QUIT"], 2), (&["skip"; 9], 6)] {
        let Dialogue { inputs, output, status } = script(replies);
        assert_eq!((inputs.len(), status), (questions, Some(1)), "{output}");
        assert!(output.contains("nothing was checked"), "{output}");
    }
    assert_eq!(script(&["\n 7 ", "quit"]).status, Some(0));
}

fn a_drawn_answer_may_use_any_ink() {
    let status = |drawing: &str| {
        let mut replies = [format!("{drawing}\n")].into_iter();
        talk(&Home::new(), "13 --part 2", |_| replies.next()).status
    };
    assert_eq!(status("█████\n█   █\n█   █\n█   █\n█████"), Some(0));
    assert_eq!(status("#####\n#...#\n#.#.#\n#...#\n#####"), Some(1));
}

fn a_large_input_is_saved() {
    let mut is_first = true;
    let Dialogue { output, status, .. } = talk(&Home::new(), "24", |input| {
        std::mem::take(&mut is_first).then(|| solve(puzzle(24), Part::One, input))
    });
    assert_eq!(status, Some(0), "{output}");
    assert!(output.contains("is saved as inputs"), "{output}");
}

fn the_working_and_part_two_are_spoilers() {
    let home = Home::new();
    let Dialogue { output, .. } = talk(&home, "4 --no-spoilers", |_| Some("1".into()));
    assert!(output.contains("working is left out") && !output.contains("unmarked sum"), "{output}");
    let locked = home.advent(&["crosscheck", "4", "--by-hand", "--part", "2", "--no-spoilers"]);
    assert_eq!((locked.status.code(), locked.stdout.len()), (Some(2), 0));
}

fn no_question_has_the_users_own_answer() {
    let answers = |home: &Home| {
        let inputs = talk(home, "1", |_| Some("987654".into())).inputs;
        let answers = inputs.iter().map(|input| solve(puzzle(1), Part::One, input));
        answers.zip(inputs.clone()).collect::<Vec<_>>()
    };
    let home = Home::new();
    let (secret, own) = answers(&home).swap_remove(1);
    home.write("inputs/2021/day01/input.txt", &own);
    assert!(answers(&home).iter().all(|(answer, _)| *answer != secret));
}
