//! What the checks of every day do not reach.

use common::Entry;
use common::prelude::*;

use aoc2022_day01::Expedition;

#[test]
fn gaps_that_could_mean_two_things_are_refused() {
    // The second has been double-spaced twice.
    for input in ["1\n\n2\n\n\n3", "1\n\n\n\n2\n\n\n\n\n\n\n\n3"] {
        let reading = Entry::of::<Expedition>().read(input, &Settings::OFFICIAL);
        let error = reading.solver.err().expect(input).to_string();
        assert!(error.starts_with("the file may be double-spaced"), "{error}");
    }
}
