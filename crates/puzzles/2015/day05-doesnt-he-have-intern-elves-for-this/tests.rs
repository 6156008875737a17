//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2015_day05::Strings;

/// With few letters to choose from, repeats and overlaps are common.
#[test]
fn short_strings_of_few_letters() {
    testkit::agrees_with_plain::<Strings>(200, |rng| {
        let letters = *rng.pick(&["az", "abe", "acdxy", "iopqu"]);
        let string = |rng: &mut Rng| -> String {
            (0..rng.range(1..=9)).map(|_| char::from(*rng.pick(letters.as_bytes()))).collect()
        };
        unlines((0..3).map(|_| string(rng)))
    });
}

#[test]
fn capitals_are_refused() {
    assert!(testkit::error::<Strings>("abc\naBc").starts_with("line 2, column 2:"));
}
