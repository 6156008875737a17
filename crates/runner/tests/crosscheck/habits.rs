//! Programs as people write them get the right verdict with no flags.

use libtest_mimic::Trial;
use serde_json::json;

use crate::home::{Home, assert_note, assert_verdict, puzzle, report, sample, text};
use crate::mistakes::depths;

pub fn all() -> Vec<Trial> {
    trials![
        the_part_that_is_solved_is_found_out,
        a_wrong_part_is_not_taken_for_an_unsolved_one,
        a_wrong_program_never_agrees,
        the_flag_that_settles_a_doubt_is_named,
        the_way_that_the_input_is_read_is_found_out,
        an_example_file_is_left_alone_whatever_it_is_called,
        being_right_on_the_users_input_is_said_first,
        an_example_file_that_the_program_tests_itself_on_is_left_alone,
        the_file_that_the_program_opens_is_tried_first_and_shrunk,
        slowness_is_blamed_on_the_right_input,
        a_program_may_assert_its_own_answer,
        a_program_gets_the_line_endings_of_its_own_file,
        a_pasted_input_is_seen_at_once,
        a_fault_that_real_inputs_escape_is_said_to_be_one,
        failing_the_example_is_not_called_harmless,
    ]
}

fn the_part_that_is_solved_is_found_out() {
    for (program, part) in [
        ("one_part 1", 1),
        ("one_part 2", 2),
        ("ends_with_a_constant", 1),
        ("prints Part_1:_<1>|Part_2:_0", 1),
        ("prints 7|<far>|<1>", 1),
        ("writes_part_two_to_a_file", 1),
    ] {
        let report = Home::new().check("7 --seconds 0.05", program);
        assert_verdict(&report, "agrees");
        assert_eq!(report["parts"], json!([part]), "{program}");
        assert_note(&report, &format!("part {part} alone"));
    }
}

fn a_wrong_part_is_not_taken_for_an_unsolved_one() {
    for program in ["bare_and_always_one_out", "part_two_doubled"] {
        let report = Home::new().check("7", program);
        assert_verdict(&report, "wrong");
        assert_eq!(report["part"], 2, "{report:#}");
    }
    assert_verdict(&Home::new().check("7", "gives_up_after_part_one"), "crashed");
}

fn a_wrong_program_never_agrees() {
    for (layout, verdict, part) in [
        ("costs_[<2>,_<2~>]|Part_1:_<1>|Part_2:_<2~>", "wrong", 2),
        ("Part_1:_<2>|Part_2:_<1>", "wrong", 1),
        ("<far>|<2>", "wrong", 1),
        ("<1>|<far>", "wrong", 2),
        ("<1>|costs_[<2>,_<2~>]", "unreadable", 2),
    ] {
        let report = Home::new().check("7 --seconds 0", &format!("prints {layout}"));
        assert_verdict(&report, verdict);
        let message = text(&report, "message");
        assert!(message.contains(&format!("part {part}")), "{report:#}");
        assert_eq!(message.contains("--regex"), verdict == "unreadable", "{report:#}");
    }
}

fn the_flag_that_settles_a_doubt_is_named() {
    for program in ["part_two_under_the_old_label", "then_a_position_and_a_time"] {
        let output = Home::new().run("7 --seconds 0", program);
        assert_eq!(output.status.code(), Some(1));
        let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(all.contains("add --part 2"), "{all}");
        assert_verdict(&Home::new().check("7 --seconds 0.05 --part 2", program), "agrees");
    }
}

fn the_way_that_the_input_is_read_is_found_out() {
    let home = Home::new();
    home.write("day/mine.py", "lines = open(\"data/sonar.dat\")");
    home.write("day/mine.js", "require('./readInput')");
    home.write("day/readInput.js", "input.txt");
    for (program, reads, file) in [
        ("loads_a_module mine.js", "file", Some("input.txt")),
        ("needs_an_argument", "argument", None),
        ("names_the_missing_file", "file", Some("../puzzles/first")),
        ("opens_what_its_source_names mine.py", "file", Some("data/sonar.dat")),
        ("depths_compared_as_text right", "stdin", None),
    ] {
        let report = report(&home.run_in("day", "1 --seconds 0 --json", program));
        assert_verdict(&report, "agrees");
        assert_eq!(report["reads"], reads, "{report:#}");
        assert_eq!(report["file"].as_str().map(|it| it.replace('\\', "/")).as_deref(), file);
    }
}

fn an_example_file_that_the_program_tests_itself_on_is_left_alone() {
    let home = Home::new();
    home.write("test.txt", puzzle(1).examples[0].input);
    home.write("real.txt", &sample(1, 5));
    let report = home.check("1 --seconds 0", "tests_itself_first");
    assert_verdict(&report, "agrees");
    assert_eq!(report["file"], "real.txt");
    assert!(text(&report, "message").contains("is right on real.txt"), "{report:#}");
    assert!(report["thin"] == true && text(&report, "message").contains("thin"), "{report:#}");
}

fn an_example_file_is_left_alone_whatever_it_is_called() {
    let home = Home::new();
    home.write("a.txt", "1\n2\n3\n4\n5\n");
    home.write("b.txt", &sample(1, 5));
    for (source, reads) in [("b.txt", "file"), ("-", "stdin")] {
        let report = home.check("1 --seconds 0", &format!("tests_itself_on_a {source}"));
        assert_verdict(&report, "agrees");
        assert_eq!(report["reads"], reads, "{report:#}");
    }
}

fn being_right_on_the_users_input_is_said_first() {
    let home = Home::new();
    home.write("inputs/2021/day01/input.txt", &sample(1, 5));
    let output = String::from_utf8(home.run("1", "wrong_when_short").stdout).unwrap();
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines[0], "2021 day 1: Sonar Sweep");
    assert!(lines[1].contains("is right on inputs") && lines[2].contains("wrong"), "{output}");
}

fn the_file_that_the_program_opens_is_tried_first_and_shrunk() {
    let home = Home::new();
    home.write("data/01", &format!("{}1234567\n", sample(1, 5)));
    home.write("day/mine.py", "");
    let output = String::from_utf8(home.run_in("day", "1", "wrong_past_a_million").stdout).unwrap();
    assert!(output.contains("01 of 2001 lines"), "{output}");
    let shown = output.split("\n\n").nth(1).unwrap();
    assert!(shown.lines().count() < 10, "{output}");
}

fn slowness_is_blamed_on_the_right_input() {
    let home = Home::new();
    home.write("input.txt", &sample(1, 5));
    let report = home.check("1 --seconds 0 --timeout 0.5", "slow_when_long");
    assert_verdict(&report, "timed-out");
    assert_note(&report, "on input.txt");
    assert!(text(&report, "input").lines().count() > 1000);
    assert!(text(&report, "message").contains("right on small inputs, but too slow"), "{report:#}");
    assert!(report["too_slow"] == true && report["saved"].is_null(), "{report:#}");

    std::fs::remove_file(home.0.path().join("input.txt")).unwrap();
    let report = home.check("1 --timeout 0.5", "slow_when_long");
    assert!(report["verdict"] == "timed-out" && report["too_slow"] == true, "{report:#}");
}

fn a_program_may_assert_its_own_answer() {
    let (home, input) = (Home::new(), sample(1, 5));
    home.write("input.txt", &input);
    home.write("mine.py", &format!("assert answer == {}", depths(&input, false)[0]));
    for program in ["asserts_its_answer mine.py", "prints_and_then_asserts"] {
        let report = home.check("1 --seconds 0", program);
        assert_verdict(&report, "agrees");
        assert_note(&report, "assert");
    }
}

fn a_program_gets_the_line_endings_of_its_own_file() {
    let home = Home::new();
    home.write("input.txt", &sample(1, 5).replace('\n', "\r\n"));
    assert_verdict(&home.check("1 --seconds 0", "splits_at_crlf"), "agrees");
    home.write("input.txt", sample(1, 5).trim_end());
    let report = home.check("1 --seconds 0", "hangs_on_a_final_newline");
    assert!(report["agrees"] == true && report["fails_example"] == false, "{report:#}");
}

fn a_pasted_input_is_seen_at_once() {
    let report = Home::new().check("7", "pasted");
    assert_verdict(&report, "ignores-input");
    assert_eq!(report["cases"], 2);
}

fn a_fault_that_real_inputs_escape_is_said_to_be_one() {
    let report = Home::new().check("1", "wrong_when_short");
    assert_verdict(&report, "wrong");
    assert_eq!(report["at_official_size"], false);
}

fn failing_the_example_is_not_called_harmless() {
    for (day, program) in [(3, "needs_12_bits"), (1, "needs_2000_lines right")] {
        let report = Home::new().check(&format!("{day} --seconds 0"), program);
        assert_eq!(report["fails_example"], true, "{report:#}");
        assert!(text(&report, "message").contains("fails the puzzle's own example"));
        assert!(!report.to_string().contains("harmless"), "{report:#}");
    }
}
