//! `advent check`: verdicts, hints, and silence about the right answer.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::home::{Home, puzzle, sample, text};
use crate::mistakes::{MISTAKES, bingo, depths, numbers};

pub fn all() -> Vec<Trial> {
    trials![
        an_answer_is_right_too_high_or_too_low,
        slips_that_any_day_allows_are_named,
        a_days_classic_mistake_is_named,
        an_answer_is_judged_on_the_users_input_or_not_at_all,
        an_accepted_answer_serves_for_a_year_that_is_not_built_in,
    ]
}

/// Checks an answer, and sees that the output does not hold the `right` one.
fn check(day: &str, part: u8, input: &str, answer: &str, right: i64) -> Value {
    let home = Home::new();
    home.write("mine.txt", input);
    let words = ["check", day, &part.to_string(), answer, "--input", "mine.txt", "--json"];
    let [plain, json] = [&words[..6], &words].map(|words| home.advent(words));
    let report: Value = serde_json::from_slice(&json.stdout).unwrap_or_else(|_| panic!("{json:?}"));
    for output in [plain, json] {
        assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "right")));
        let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!numbers(&all).contains(&right), "{all}");
    }
    report
}

fn an_answer_is_right_too_high_or_too_low() {
    let input = sample(6, 3);
    let right = MISTAKES[5].2(&input, false)[0];
    for (answer, verdict) in [
        (right.to_string(), "right"),
        (format!(" {},{:03} ", right / 1000, right % 1000), "right"),
        ((right + 1).to_string(), "too-high"),
        ("9".repeat(60), "too-high"),
        (format!("{right}.5"), "too-high"),
        ((right - 1).to_string(), "too-low"),
        (format!("-{right}"), "too-low"),
        ("2=-1=0".to_owned(), "wrong"),
    ] {
        let report = check("6", 1, &input, &answer, right);
        let found = ["verdict", "hints", "input", "event", "day"].map(|key| &report[key]);
        assert_eq!(json!(found), json!([verdict, [], "mine.txt", "2021", 6]), "{answer}");
    }
}

#[track_caller]
fn assert_hint(report: &Value, words: &str) {
    assert!(report["hints"].to_string().contains(words), "no `{words}` in {report}");
}

fn slips_that_any_day_allows_are_named() {
    let input = sample(6, 3);
    let [one, two] = MISTAKES[5].2(&input, false)[..] else { panic!("two answers") };
    for (answer, words) in
        [(one, "part 1"), (26_984_457_539, "example"), (MISTAKES[5].2(&input, true)[1], "32 bits")]
    {
        assert_hint(&check("6", 2, &input, &answer.to_string(), two), words);
    }

    let input: String = common::text::unlines(1000..3000);
    let count = |text: &str| depths(text, false)[0];
    let report = check("1", 1, &input, "1998", count(&input));
    assert_hint(&report, "first line");
    assert_hint(&report, "last line");
    assert_hint(&check("1", 1, &input, &count(&input[..4095]).to_string(), 1999), "cut short");

    // 999,999,999 × 999,999,999 needs 60 bits.
    let input = "forward 999999999\ndown 999999999\n";
    let report = check("2", 1, input, "999999998000000000", 999_999_998_000_000_001);
    assert_hint(&report, "double");
}

fn a_days_classic_mistake_is_named() {
    let first = |input: &str, diagonals| bingo(input, diagonals, false)[0];
    let input = (1..50).map(|seed| sample(4, seed)).find(|it| first(it, true) != first(it, false));
    let input = input.unwrap();
    let report = check("4", 1, &input, &first(&input, true).to_string(), first(&input, false));
    assert_hint(&report, "That is what you get if diagonals count.");
}

/// Runs `check`, which must exit with this status, and returns all that it printed.
#[track_caller]
fn run(home: &Home, words: &str, status: i32) -> String {
    let output = home.advent(&["check"].into_iter().chain(words.split(' ')).collect::<Vec<_>>());
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn an_answer_is_judged_on_the_users_input_or_not_at_all() {
    let home = Home::new();
    let question = format!("1 1 {}", depths(&sample(1, 5), false)[0]);
    home.write("inputs/2021/day01/sample.txt", &sample(1, 1));
    home.write("crosscheck-2021-day01-00beef.txt", &sample(1, 3));
    home.write("notes.txt", "1\n2\n3\n4\n5\n");
    home.write("day02.txt", &sample(1, 2));
    home.write("input.txt", puzzle(1).examples[0].input);
    assert!(run(&home, &question, 2).contains("you have no input for 2021 day 1: Sonar Sweep"));

    home.write("sonar.txt", &sample(1, 5));
    let report: Value =
        serde_json::from_str(&run(&home, &format!("{question} --json"), 0)).unwrap();
    assert_eq!(text(&report, "input"), "sonar.txt");
    home.write("theirs.txt", &sample(1, 6));
    assert!(run(&home, &question, 2).contains("name yours with --input"));
    home.write("inputs/2021/day01/input.txt", &sample(1, 5));
    assert!(run(&home, &question, 0).starts_with("2021 day 1: Sonar Sweep\n"));

    home.write("inputs/2021/day25/input.txt", &sample(25, 5));
    assert!(run(&home, "25 2 5", 1).contains("no such part"));
}

fn an_accepted_answer_serves_for_a_year_that_is_not_built_in() {
    let home = Home::new();
    let guess = "version = 1\n[[guess]]\npart = 1\nanswer = '1521'\nverdict = 'right'";
    home.write("inputs/2098/day03/guesses.toml", guess);
    home.write("inputs/2098/day03/input.toml", "part2 = 7");
    home.write("other.txt", "1");
    run(&home, "2098/3 1 1,521", 0);
    let wrong = run(&home, "2098/3 1 1600", 1);
    assert!(wrong.contains("too high") && !wrong.contains("1521"), "{wrong}");
    run(&home, "2098/3 2 7", 2);
    run(&home, "2098/3 1 1521 --input other.txt", 2);
}
