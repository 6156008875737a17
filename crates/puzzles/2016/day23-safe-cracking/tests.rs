//! What the checks of every day do not reach.

use aoc2016_day23::Safe;
use common::{Budget, Part};

/// A multiplication runs twice, with a toggle before it and another after it.
#[test]
fn toggles_in_and_round_a_loop() {
    Budget::capped(2000, || {
        let mut ended = 0;
        for (before, after) in (0..=11).flat_map(|before| (-9..=2).map(move |it| (before, it))) {
            let multiply = "cpy 2 d\ncpy 3 c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5";
            let input = format!("cpy 2 b\ntgl {before}\n{multiply}\ntgl {after}\ndec b\njnz b -9");
            let plain = aoc2016_day23::plain::solve(&input, Part::One, &common::Settings::OFFICIAL);
            let [ours, _] = testkit::solve::<Safe>(&input);
            ended += usize::from(plain.is_ok());
            assert_eq!(ours, plain.ok().map(|answer| answer.to_string()), "{input}");
        }
        assert!(ended > 30, "only {ended} runs ended");
    });
}

#[test]
fn a_program_that_never_stops_is_refused() {
    let refusal = testkit::refusal::<Safe>("tgl 2\njnz 1 -1\ninc a", Part::Two, 1000);
    assert_eq!(refusal, "the program is still running after 50 million steps");
}

#[test]
fn there_is_no_output() {
    assert_eq!(testkit::error::<Safe>("tgl a\nout a"), "line 2, column 1: this day has no `out`");
}
