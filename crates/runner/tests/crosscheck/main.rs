//! `advent crosscheck` on right programs, wrong ones and awkward ones.
//!
//! The programs are part of this binary, so the tests need no other language.

#[macro_use]
mod home;

mod by_hand;
mod check;
mod every_day;
mod examples;
mod habits;
mod mistakes;
mod own;
mod programs;
mod safety;
mod secrets;
#[cfg(unix)]
mod signals;

use std::{env, fs};

use common::Scale;
use libtest_mimic::Arguments;
use serde_json::Value;

use crate::home::{ADVENT, Home, assert_note, assert_verdict, report, sample, text, trial};

fn a_right_program_raises_no_alarm(name: &str) {
    let options = ["crosscheck", name, "--seed", "1", "--seconds", "0.15", "--json", "--"];
    let program = [ADVENT, "day", name, "--input", "{}", "--quiet"];
    let home = Home::new();
    let entry = calendar::PUZZLES.iter().find(|it| it.name == name).unwrap();
    home.write(
        &format!("inputs/{}/input.txt", entry.id()),
        &entry.generate(9, Scale::OFFICIAL).unwrap(),
    );
    let report = report(&home.advent(&[&options[..], &program].concat()));
    assert_verdict(&report, "agrees");
    assert_eq!(report["notes"], Value::Array(Vec::new()));
    assert!(report["cases"].as_u64() >= Some(2));
}

fn a_mistake_is_caught_on_a_small_input(name: &str, day: u8, solve: mistakes::Solution) {
    let entry = home::puzzle(day);
    let home = Home::new();
    assert_verdict(
        &home.check(&format!("{day} --seconds 0.1"), &format!("{name} right")),
        "agrees",
    );

    let report = home.check(&day.to_string(), &format!("{name} wrong"));
    assert_verdict(&report, "wrong");
    let input = text(&report, "input");
    assert!(input.lines().count() <= 25, "{input}");
    entry.parse(input.trim_end()).unwrap().keeps_promises().unwrap();
    let part = report["part"].as_u64().unwrap() as usize - 1;
    assert_eq!(text(&report, "expected"), solve(input, false)[part].to_string());
    assert_eq!(text(&report, "got"), solve(input, true)[part].to_string());
    assert_eq!(home.read(text(&report, "saved")), input);
}

fn a_real_input_is_shrunk_and_the_printed_command_replays_it() {
    let home = Home::new();
    let is_tricky = |input: &String| {
        mistakes::bingo(input, true, false) != mistakes::bingo(input, false, false)
    };
    let input = (1..50).map(|seed| sample(4, seed)).find(is_tricky).unwrap();
    home.write("inputs/2021/day04/input.txt", &input.replace('\n', "\r\n"));
    let output =
        String::from_utf8(home.run("4 --spoilers", "diagonals_count wrong").stdout).unwrap();
    assert!(
        output.contains("input.txt of 601 lines") && output.contains("unmarked sum"),
        "{output}"
    );

    let replay = shlex::split(output.lines().last().unwrap()).unwrap();
    let again = home.advent(&replay[1..].iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(again.status.code(), Some(1));
    let evidence = |text: &str| {
        text.lines().take_while(|line| !line.contains("found after")).collect::<String>()
    };
    assert_eq!(evidence(&String::from_utf8(again.stdout).unwrap()), evidence(&output));
    assert_eq!(
        fs::read_dir(home.0.path().join("inputs/2021/day04/crosscheck")).unwrap().count(),
        1
    );
}

fn one_seed_gives_one_result() {
    let [first, second] =
        [(); 2].map(|()| Home::new().check("4 --part 1", "diagonals_and_chatter"));
    assert_verdict(&first, "wrong");
    assert_eq!(first["hints"][0], "That is what you get if diagonals count.");
    assert_eq!(first["at_official_size"], true);
    assert!(text(&first, "output").contains("first winner"));
    assert_eq!(first, second);
}

fn the_input_is_given_by_path_or_under_a_fixed_name() {
    let home = Home::new();
    let names = ["input.txt", "data/day1.txt", "src/input.txt", "src/mine.py"];
    for name in names {
        home.write(name, "3\n2\n1\n0\n");
    }
    for (options, program) in [
        ("1 --seconds 0.1", "opens {}"),
        ("1 --seconds 0.1", "opens input.txt"),
        ("1 --seconds 0.1", "opens_beside src/mine.py"),
        ("1 --seconds 0.1", &format!("opens_beside {}/src/mine.py", home.0.path().display())),
        ("1 --seconds 0.1 --file data/day1.txt", "opens_and_overwrites data/day1.txt"),
        ("1 --seconds 0.1 --file ../up.txt", "opens ../up.txt"),
    ] {
        assert_verdict(&home.check(options, program), "agrees");
    }
    assert_eq!(names.map(|name| home.read(name)), ["3\n2\n1\n0\n"; 4]);
    assert_verdict(&home.check("1 --seconds 0.1", "opens data/day1.txt"), "agrees");
    assert_eq!(home.run("1 --file /etc/input", "opens {}").status.code(), Some(2));
}

fn a_relative_program_is_found_from_the_scratch_folder() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("bin")).unwrap();
    fs::copy(env::current_exe().unwrap(), home.0.path().join("bin/mine")).unwrap();
    let words = "crosscheck 1 --seconds 0.1 --json --file in -- bin/mine program opens in";
    assert_verdict(&report(&home.advent(&words.split(' ').collect::<Vec<_>>())), "agrees");
}

fn habits_are_not_called_wrong() {
    let home = Home::new();
    assert_verdict(&home.check("1", "constant"), "ignores-input");
    assert_verdict(&home.check("1", "chatter"), "unreadable");
    assert_verdict(&home.check("1", "odd_format"), "unreadable");
    assert_verdict(&home.check(r"1 --seconds 0.1 --regex x(\d+)x", "odd_format"), "agrees");
    for (options, program, note) in [
        ("1 --seconds 0.1", "splits_at_newlines", "newline"),
        ("1 --seconds 0.1", "needs_2000_lines right", "only at the official size"),
        ("3 --seconds 0.1", "needs_12_bits", "built-in example"),
    ] {
        let report = home.check(options, program);
        assert_verdict(&report, "agrees");
        assert_note(&report, note);
    }
}

fn a_program_bound_to_the_official_size_is_checked_at_that_size() {
    let report = Home::new().check("1", "needs_2000_lines wrong");
    assert_verdict(&report, "wrong");
    assert_eq!(text(&report, "input").lines().count(), 2000);
}

fn a_wrong_answer_does_not_shrink_into_a_crash() {
    let home = Home::new();
    home.write("mine.txt", &sample(1, 2));
    let report = home.check("1 --input mine.txt", "wrong_when_long_and_crashes_when_short");
    assert_verdict(&report, "wrong");
    assert_eq!(text(&report, "input").lines().count(), 9);
}

fn crashes_floods_and_hangs_are_named() {
    let home = Home::new();
    let output = String::from_utf8(home.run("1", "crashes").stdout).unwrap();
    assert!(output.contains("crashed") && output.contains("the last words"), "{output}");
    assert!(!output.contains(['\x1b', '\x07', '\x08']), "{output:?}");
    assert_verdict(&home.check("1", "floods"), "endless-output");

    let elsewhere = Home::new();
    let lock = elsewhere.0.path().join("lock");
    let program = format!("hangs_with_a_child {}", lock.display());
    assert_verdict(&home.check("1 --timeout 0.4", &program), "timed-out");
    let lock = fs::File::open(lock).unwrap();
    assert!(cfg!(not(unix)) || lock.try_lock().is_ok(), "the grandchild is still running");

    let missing = home.advent(&["crosscheck", "1", "--", "echo 7; echo 5"]);
    assert!(String::from_utf8_lossy(&missing.stderr).contains("cannot run"), "{missing:?}");
}

fn main() -> std::process::ExitCode {
    let words: Vec<_> = env::args().skip(1).collect();
    if let [first, name, rest @ ..] = &words[..]
        && first == "program"
    {
        programs::run(name, rest.first().map_or("", String::as_str));
        return std::process::ExitCode::SUCCESS;
    }

    if let Some(status) = own::play() {
        return status;
    }

    let mut trials = trials![
        a_real_input_is_shrunk_and_the_printed_command_replays_it,
        one_seed_gives_one_result,
        the_input_is_given_by_path_or_under_a_fixed_name,
        a_relative_program_is_found_from_the_scratch_folder,
        habits_are_not_called_wrong,
        a_program_bound_to_the_official_size_is_checked_at_that_size,
        a_wrong_answer_does_not_shrink_into_a_crash,
        crashes_floods_and_hangs_are_named,
    ];
    for (name, day, solve) in mistakes::MISTAKES {
        let test = move || a_mistake_is_caught_on_a_small_input(name, day, solve);
        trials.push(trial(&format!("caught::{name}"), test));
    }
    // One day for each kind of answer; `every_day` reads the answers of the rest.
    for name in ["giant-squid", "transparent-origami", "sea-cucumber", "framed-minesweeper"] {
        trials.push(trial(&format!("no_alarm::{name}"), || a_right_program_raises_no_alarm(name)));
    }
    trials.extend(
        [check::all(), every_day::all(), examples::all(), habits::all(), own::all(), safety::all()]
            .into_iter()
            .flatten(),
    );
    trials.extend(by_hand::all());
    trials.extend(secrets::all());
    #[cfg(unix)]
    trials.extend(signals::all());
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
