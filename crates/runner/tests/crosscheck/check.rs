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
        being_one_off_is_named_only_where_the_answer_counts_steps,
        a_wrong_choice_is_named_from_its_candidates,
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
        ((right + 2).to_string(), "too-high"),
        ("9".repeat(60), "too-high"),
        (format!("{right}.5"), "too-high"),
        ((right - 2).to_string(), "too-low"),
        (format!("-{right}7"), "too-low"),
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

    for (answer, words) in [
        (2 * two, "twice"),
        (one + two, "never reset"),
        (-two, "wrong way round"),
        (two / 10, "digit is lost"),
    ] {
        assert_hint(&check("6", 2, &sample(6, 3), &answer.to_string(), two), words);
    }
    // One fish of each of these timers comes to 1,401, 1,191 and 1,154.
    assert_hint(&check("6", 1, "1,2,3", "2345", 3746), "first item");
    assert_hint(&check("6", 1, "1,2,3", "2592", 3746), "last item");
    assert_hint(&check("2022/1", 1, "5\n\n6\n7", "5", 13), "last block");
    assert_hint(&check("2022/1", 1, "5\n\n678", "67", 678), "last character");
    assert_hint(&check("9", 1, "3997\n9999", "4", 12), "last column");
    assert_hint(&check("2023/1", 1, "1a2\n3b4", "80", 46), "last line is read twice");

    // A sensor that reaches 10 cells each way, from 4 rows above the row that is asked for.
    let sensor = "Sensor at x=0, y=1999996: closest beacon is at x=10, y=1999996";
    assert_hint(&check("2022/15", 1, sensor, "15", 13), "1999999 instead of 2000000");
    assert_hint(&check("2022/15", 1, sensor, "0", 13), "example's constants");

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

fn being_one_off_is_named_only_where_the_answer_counts_steps() {
    // The only end is 150 steps along a chain.
    let name = |step: u32| match step {
        0 => "AAA".to_owned(),
        150.. => "ZZZ".to_owned(),
        _ => format!("{step:03}"),
    };
    let nodes = (0..=150).map(|it| format!("{} = ({1}, {1})", name(it), name(it + 1)));
    let network = format!("L\n\n{}", common::text::unlines(nodes));
    for answer in ["149", "151"] {
        assert_hint(&check("2023/8", 1, &network, answer, 150), "one step too early or too late");
    }
    assert_eq!(check("2023/8", 1, &network, "152", 150)["hints"], json!([]));
    for answer in ["3745", "3747"] {
        assert_eq!(check("6", 1, "1,2,3", answer, 3746)["hints"], json!([]));
    }
}

fn a_wrong_choice_is_named_from_its_candidates() {
    let elves = "100\n\n200\n30\n\n400\n50\n\n110\n\n120";
    assert_hint(&check("2022/1", 1, elves, "230", 450), "another elf has more");
    assert_eq!(check("2022/1", 1, elves, "231", 450)["hints"], json!([]));

    // The example's two pairs of digits allow 9694 at the most.
    let monad = puzzle(24).examples[0].input;
    assert_hint(&check("24", 1, monad, "8583", 9694), "valid number");
    assert_eq!(check("24", 1, monad, "8584", 9694)["hints"], json!([]));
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
