//! The classic mistakes.

use common::prelude::*;

use crate::{Census, LETTERS, Polymer, STEPS, Tally, spread};

const ONCE: &str = "a pair that comes more than once in the template starts with a count of 1";
const TOO_LONG: &str = "one step too many is taken";
const TOO_SHORT: &str = "one step too few is taken";
const NO_LAST: &str = "only the first letter of each pair is counted, which misses the very last";
const NO_FIRST: &str =
    "only the second letter of each pair is counted, which misses the very first";
const TWICE: &str = "both letters of every pair are counted, so that most letters count twice";
const PAIRS: &str = "the commonest and the rarest pair are compared, and not single letters";

pub(crate) fn all() -> Vec<Mistake<Polymer>> {
    vec![
        Mistake::in_one(ONCE, |polymer| Ok(pairs_once(polymer, STEPS[0]))),
        Mistake::in_two(ONCE, |polymer| Ok(pairs_once(polymer, STEPS[1]))),
        Mistake::in_one(TOO_LONG, |polymer| Ok(spread(&polymer.tally(STEPS[0] + 1)).into())),
        Mistake::in_two(TOO_LONG, |polymer| Ok(spread(&polymer.tally(STEPS[1] + 1)).into())),
        Mistake::in_one(TOO_SHORT, |polymer| Ok(spread(&polymer.tally(STEPS[0] - 1)).into())),
        Mistake::in_two(TOO_SHORT, |polymer| Ok(spread(&polymer.tally(STEPS[1] - 1)).into())),
        Mistake::in_two("the 40 steps start from the polymer that part one left", |polymer| {
            Ok(spread(&polymer.tally(STEPS[0] + STEPS[1])).into())
        }),
        Mistake::in_one(NO_LAST, |polymer| Ok(by_places(polymer, STEPS[0], &[0]))),
        Mistake::in_two(NO_LAST, |polymer| Ok(by_places(polymer, STEPS[1], &[0]))),
        Mistake::in_one(NO_FIRST, |polymer| Ok(by_places(polymer, STEPS[0], &[1]))),
        Mistake::in_two(NO_FIRST, |polymer| Ok(by_places(polymer, STEPS[1], &[1]))),
        Mistake::in_one(TWICE, |polymer| Ok(by_places(polymer, STEPS[0], &[0, 1]))),
        Mistake::in_two(TWICE, |polymer| Ok(by_places(polymer, STEPS[1], &[0, 1]))),
        Mistake::in_two(
            PAIRS,
            |polymer| Ok(spread(grown(polymer, STEPS[1]).as_flattened()).into()),
        ),
    ]
}

fn grown(polymer: &Polymer, steps: usize) -> Census {
    let mut census = polymer.census();
    polymer.grow(&mut census, steps);
    census
}

fn pairs_once(polymer: &Polymer, steps: usize) -> Answer {
    let mut census = polymer.census().map(|row| row.map(|count| count.min(1)));
    polymer.grow(&mut census, steps);
    spread(&polymer.letters(&census)).into()
}

/// The answer if letters are counted only where they have these places in a pair.
fn by_places(polymer: &Polymer, steps: usize, places: &[usize]) -> Answer {
    let mut tally: Tally = [0; LETTERS];
    for (left, row) in grown(polymer, steps).iter().enumerate() {
        for (right, count) in row.iter().enumerate() {
            for &place in places {
                tally[[left, right][place]] += count;
            }
        }
    }
    spread(&tally).into()
}
