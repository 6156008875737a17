//! The classic mistakes.

use common::prelude::*;

use crate::{Disc, EXTRA_SIZE, Sculpture, first_time};

const NO_FALL: &str =
    "every disc is checked at the moment of the press, as if the fall took no time";
const FROM_ZERO: &str = "the capsule reaches the first disc at once, and not after one second";

pub(crate) fn all() -> Vec<Mistake<Sculpture>> {
    vec![
        Mistake::in_one(NO_FALL, |sculpture| changed(&sculpture.discs, without_fall)),
        Mistake::in_two(NO_FALL, |sculpture| changed(&sculpture.with_extra_disc(), without_fall)),
        Mistake::in_one(FROM_ZERO, |sculpture| changed(&sculpture.discs, one_higher)),
        Mistake::in_two(FROM_ZERO, |sculpture| changed(&sculpture.with_extra_disc(), one_higher)),
        Mistake::in_one(
            "the time's remainder is taken to be start + number, and not minus that",
            |sculpture| changed(&sculpture.discs, negated),
        ),
        Mistake::in_two(
            "the new disc is reached at the same time as the one above it",
            |sculpture| {
                let mut discs = sculpture.discs.clone();
                discs.push(Disc { depth: discs.len() as u64, size: EXTRA_SIZE, start: 0 });
                first_time(&discs)
            },
        ),
    ]
}

/// The answer, if every disc is changed like this.
fn changed(discs: &[Disc], change: fn(Disc) -> Disc) -> Result<Answer> {
    first_time(&discs.iter().copied().map(change).collect::<Vec<_>>())
}

fn without_fall(disc: Disc) -> Disc {
    Disc { depth: 0, ..disc }
}

fn one_higher(disc: Disc) -> Disc {
    Disc { depth: disc.depth - 1, ..disc }
}

fn negated(disc: Disc) -> Disc {
    Disc { depth: 0, start: disc.good_times().remainder, ..disc }
}
