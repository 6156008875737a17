//! Day 2 against a plain solution, and its edge cases.

use aoc2021_day02::Dive;
use common::Puzzle;
use common::text::unlines;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// Steers two submarines, one for each part.
fn plain(input: &str) -> Answers {
    let (mut position, mut first_depth, mut aim, mut second_depth) = (0, 0, 0, 0);
    for line in input.lines() {
        let (word, amount) = line.split_once(' ').unwrap();
        let amount: i128 = amount.trim().parse().unwrap();
        match word {
            "down" => (first_depth, aim) = (first_depth + amount, aim + amount),
            "up" => (first_depth, aim) = (first_depth - amount, aim - amount),
            _ => (position, second_depth) = (position + amount, second_depth + aim * amount),
        }
    }
    answers(Some(position * first_depth), Some(position * second_depth))
}

/// Courses that may leave the water, with amounts and spacing that can be packed or cannot.
fn any_course() -> impl Strategy<Value = String> {
    let shapes = vec![(9, " "), (9, " "), (10, " "), (9, "  "), (u32::MAX, " ")];
    select(shapes).prop_flat_map(|(most, gap)| {
        let command = (select(vec!["forward", "down", "up"]), 0..=most);
        let line = command.prop_map(move |(word, amount)| format!("{word}{gap}{amount}"));
        vec(line, 1..50).prop_map(unlines)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_plain_solution_agrees(
        input in prop_oneof![3 => any_course(), 1 => generated::<Dive>(1.0)]
    ) {
        prop_assert_eq!(solve::<Dive>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Dive>();
    assert_eq!(solve::<Dive>(&input), plain(&input));
}

#[test]
fn each_part_is_exact_to_128_bits_and_overflows_by_itself() {
    let course = |down: u32, up: u32, forward: u32| {
        let [down, up, forward] = [down, up, forward].map(|bits| (1_u128 << bits) - 1);
        solve::<Dive>(&format!("down {down}\nup {up}\nforward {forward}"))
    };
    let (widest, none) = (u128::from(u64::MAX).pow(2), None::<u8>);
    assert_eq!(course(64, 0, 64), answers(Some(widest), none));
    assert_eq!(course(0, 127, 1), answers(Some(-i128::MAX), Some(-i128::MAX)));
    assert_eq!(course(0, 64, 64), answers(none, none));
    let late_turn = format!("forward {0}\ndown {0}", 1_u128 << 100);
    assert_eq!(solve::<Dive>(&late_turn), answers(none, Some(0)));
}

#[test]
fn a_stray_byte_anywhere_in_an_official_course_is_noticed() {
    let input = testkit::generate::<Dive>(1, 0.02);
    for (place, stray) in (0..input.len()).flat_map(|place| [(place, ":"), (place, "\0")]) {
        let mut damaged = input.clone();
        damaged.replace_range(place..=place, stray);
        assert!(error::<Dive>(&damaged).starts_with("line "), "{damaged}");
    }
}

#[test]
fn bad_commands_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("up 1\nback 2", "line 2, column 1: expected `forward`, `down` or `up`, found `b`"),
        ("up1", "line 1, column 3: expected a space, found `1`"),
        ("up -1", "line 1, column 4: expected a number, found `-`"),
        ("up 1 up 1", "line 1, column 5: expected the end of the line, found a space"),
        ("up 1\n\nup 1", "line 3, column 1: expected the end of the input, found `u`"),
    ] {
        assert_eq!(error::<Dive>(input), message);
    }
}

#[test]
fn each_promise_is_checked() {
    assert!(parsed::<Dive>("down 1\nforward 9\nup 1").keeps_promises().is_ok());
    let steep = "down 9\nforward 9\n".repeat(400) + "up 1";
    for input in ["down 10\nforward 1\nup 1", "up 1\ndown 1\nforward 1", "down 1\nup 1", &steep] {
        assert!(parsed::<Dive>(input).keeps_promises().is_err(), "{input}");
    }
}
