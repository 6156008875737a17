//! Day 6 against a plain solution, and its edge cases.

use std::collections::BTreeMap;

use aoc2021_day06::School;
use common::text::join;
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, sample, seeded, solve};

/// Ticks every timer every day, with fish grouped by their timer.
fn plain(input: &str) -> Answers {
    let after = |days: usize| {
        let mut groups: Vec<(u8, u128)> =
            input.split(',').map(|timer| (timer.trim().parse().unwrap(), 1)).collect();
        for _ in 0..days {
            let mut next = BTreeMap::new();
            for (timer, fish) in groups {
                let timers: &[u8] = if timer == 0 { &[6, 8] } else { &[timer - 1] };
                for &timer in timers {
                    *next.entry(timer).or_insert(0) += fish;
                }
            }
            groups = next.into_iter().collect();
        }
        groups.iter().map(|(_, fish)| fish).sum::<u128>()
    };
    answers(Some(after(80)), Some(after(256)))
}

/// Schools with every timer, written tightly or with spaces and leading zeros here and there.
fn any_school() -> impl Strategy<Value = String> {
    let padding = prop_oneof![8 => Just(""), 1 => Just(" "), 1 => Just("0")];
    vec((padding, 0..=8), 1..40).prop_map(|fish| {
        join(fish.into_iter().map(|(padding, timer)| format!("{padding}{timer}")), ",")
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_methods_agree(input in prop_oneof![any_school(), generated::<School>(2.0)]) {
        prop_assert_eq!(solve::<School>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<School>();
    assert_eq!(solve::<School>(&input), plain(&input));
}

#[test]
fn bad_timers_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("3,9,1", "line 1, column 3: a timer is 0 to 8"),
        ("3,12,1", "line 1, column 3: a timer is 0 to 8"),
        ("3,-1", "line 1, column 3: expected a number, found `-`"),
        ("3,4,", "line 1, column 5: expected a number, found the end of the input"),
        ("3,4\n5", "line 2, column 1: expected the end of the input, found `5`"),
    ] {
        assert_eq!(error::<School>(input), message);
    }
}
