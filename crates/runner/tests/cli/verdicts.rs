//! Answers that the site has rejected, in the commands that solve.

use serde_json::json;

use crate::{EXAMPLE, Home};

const FOLDER: &str = "inputs/2021/day04";

/// A user whose input's answers are 14 and 51, with these guesses at part one.
fn having_guessed(guesses: &[(&str, &str)]) -> Home {
    let tables = guesses.iter().map(|(answer, verdict)| {
        format!("[[guess]]\npart = 1\nanswer = '{answer}'\nverdict = '{verdict}'\n")
    });
    let history = format!("version = 1\n{}", common::text::join(tables, ""));
    let home = Home::new();
    home.write(&format!("{FOLDER}/input.txt"), EXAMPLE);
    home.write(&format!("{FOLDER}/guesses.toml"), history);
    home
}

#[test]
fn a_rejected_answer_is_wrong_even_if_it_is_the_saved_one() {
    let (home, why) = (having_guessed(&[("14", "wrong")]), "rejected by the site: 14 was wrong");
    home.write(&format!("{FOLDER}/input.toml"), "part1 = 14");
    assert!(!home.run("day 4").exits(1).prints(why).out.contains('✓'));
    home.run("day 4 --part 2").exits(0);
    home.run("verify").exits(1).prints(why);
    for command in ["day 4 --quiet", "time 4", "all -y 2021", "compare 4"] {
        home.run(command).exits(1).says(why);
    }
    for command in ["day 4 --json", "time 4 --json"] {
        let part = &home.run(command).exits(1).json()[0]["part1"];
        assert_eq!([&part["rejected"], &part["matches"]], [&json!("wrong"), &json!(false)]);
    }
}

#[test]
fn a_bound_rejects_what_lies_beyond_it_and_nothing_else() {
    having_guessed(&[("10", "too-high")]).run("day 4").exits(1).prints("10 was too high");
    having_guessed(&[("20", "too-low")]).run("day 4").exits(1).prints("20 was too low");
    let harmless = [("20", "too-high"), ("10", "too-low"), ("14", "too-soon"), ("51", "wrong")];
    having_guessed(&harmless).run("day 4").exits(0);
}

#[test]
fn only_the_users_own_input_is_judged_wherever_it_is_read_from() {
    let home = having_guessed(&[("10", "too-high")]);
    home.write("copy.txt", EXAMPLE.replace('\n', "\r\n")).run("day 4 -i copy.txt").exits(1);
    home.write(&format!("{FOLDER}/friend.txt"), EXAMPLE.replace('9', "7"));
    home.run(&format!("day 4 -i {FOLDER}/friend.txt")).exits(0).prints("Part 1: 14");
    home.run("day 4 --example").exits(0);
}

#[test]
fn an_answer_that_was_earned_in_the_end_is_right() {
    having_guessed(&[("14", "other-account"), ("14", "right")]).run("day 4").exits(0);
    let page = "<article>Go.</article><p>Your puzzle answer was <code>14</code>.</p>";
    let home = having_guessed(&[("14", "other-account")]);
    home.write(&format!("{FOLDER}/puzzle-cache.html"), page).run("day 4").exits(0);
}

#[test]
fn a_rejected_answer_is_neither_saved_nor_expected() {
    let answers = format!("{FOLDER}/input.toml");
    let home = having_guessed(&[("14", "wrong")]);
    assert!(!home.run("save 4 --force").exits(1).says("rejected").err.contains("14"));
    assert_eq!(home.read(&answers), "part2 = \"51\"\n");

    let home = having_guessed(&[("15", "too-high")]);
    home.write(&answers, "part1 = 15\n").run("day 4").exits(0);
    home.run("save 4").exits(0);
    assert_eq!(home.read(&answers), "part1 = \"14\"\npart2 = \"51\"\n");
}

#[test]
fn damaged_guesses_are_named_and_stop_no_solving() {
    let home = having_guessed(&[]);
    home.write(&format!("{FOLDER}/guesses.toml"), "[[guess");
    home.run("day 4").exits(0).prints("Part 1: 14").says("guesses.toml: line 1");
}
