//! What the checks of every day do not reach.

use aoc2016_day25::Antenna;
use common::Part;

#[test]
fn any_small_product() {
    testkit::agrees_with_plain::<Antenna>(30, |rng| {
        let factors = format!("cpy {} c\ncpy {} b", rng.range(1..=7), rng.range(1..=9));
        include_str!("example.txt").replacen("cpy 2 c\ncpy 3 b", &factors, 1)
    });
}

#[test]
fn what_cannot_be_proved_is_refused() {
    let always_wrong = "out 1";
    let falls_silent = "out 0\nout 1\njnz 1 0";
    let never_repeats = "out 0\nout 1\ninc b\njnz 1 -3";
    for input in [always_wrong, falls_silent, never_repeats] {
        let refusal = testkit::refusal::<Antenna>(input, Part::One, 1000);
        assert_eq!(refusal, "no start is proved to give a clock signal within 50 million steps");
    }
}

#[test]
fn a_program_needs_an_out_and_cannot_toggle() {
    let refusal = testkit::refusal::<Antenna>("inc a", Part::One, 1000);
    assert_eq!(refusal, "the program has no `out`, so it sends nothing");
    let error = testkit::error::<Antenna>("out a\ntgl a");
    assert_eq!(error, "line 2, column 1: this day has no `tgl`");
}
