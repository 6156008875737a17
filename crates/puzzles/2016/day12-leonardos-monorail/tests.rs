//! What the checks of every day do not reach.

use aoc2016_day12::Monorail;
use common::Part;

#[test]
fn an_addition_that_never_ends_is_not_skipped() {
    for counter in [0, -1] {
        let input = format!("cpy {counter} b\ninc a\ndec b\njnz b -2");
        let refusal = testkit::refusal::<Monorail>(&input, Part::One, 1000);
        assert_eq!(refusal, "the program is still running after 50 million steps");
    }
}

#[test]
fn the_instructions_of_later_days_are_refused() {
    for input in ["inc a\ntgl a", "inc a\nout a"] {
        let error = testkit::error::<Monorail>(input);
        assert_eq!(error, "line 2, column 1: this day has no `tgl` or `out`");
    }
}
