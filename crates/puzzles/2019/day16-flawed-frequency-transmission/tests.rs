//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;

use aoc2019_day16::Signal;

/// Twelve digits, whose offset may be anywhere in three copies of them, or just past the end.
fn short_signal(rng: &mut Rng) -> String {
    format!("{:07}{}", rng.below(31), join((0..5).map(|_| rng.below(10)), ""))
}

#[test]
fn offsets_in_either_half_after_any_number_of_phases() {
    for phases in [1, 2, 7, 26] {
        let settings = [("phases", phases), ("repeats", 3)];
        testkit::agrees_with_plain_under::<Signal>(&settings, 40, short_signal);
    }
}

#[test]
fn a_tail_that_goes_round_the_signal_many_times() {
    let signal = |rng: &mut Rng| format!("{:07}{}", rng.range(100..=120), rng.below(10));
    testkit::agrees_with_plain_under::<Signal>(&[("phases", 4), ("repeats", 25)], 10, signal);
}

#[test]
fn a_signal_needs_eight_digits() {
    let error = testkit::error::<Signal>("1234567");
    assert_eq!(error, "line 1, column 1: a signal has at least eight digits");
}

#[test]
fn too_much_work_is_refused() {
    let refusal = |input: &str, part| testkit::refusal::<Signal>(input, part, 1000);
    assert_eq!(refusal("12345678", Part::One), "there are too many digits to transform");
    assert_eq!(refusal("00000001", Part::Two), "there are too many digits to transform");
    let long = "1".repeat(2001);
    assert_eq!(refusal(&long, Part::Two), "the repeated signal has over 20 million digits");
}
