//! The classic mistakes.

use common::prelude::*;

use crate::{Chip, Factory, sorted};

const AS_TEXT: &str = "chips are compared as text, so that 7 is higher than 61";

pub(crate) fn all() -> Vec<Mistake<Factory>> {
    vec![
        Mistake::in_one(AS_TEXT, |factory| {
            let [low, high] = factory.wanted;
            Ok(factory.run(as_text)?.bot_comparing(as_text(low, high))?.into())
        }),
        Mistake::in_two(AS_TEXT, |factory| Ok(factory.run(as_text)?.product()?.into())),
        Mistake::in_two("the low and the high chip are swapped", |factory| {
            Ok(factory.run(high_first)?.product()?.into())
        }),
        Mistake::in_two("the three chips are added, and not multiplied", |factory| {
            let log = factory.run(sorted)?;
            let chips = [log.chip_in(0)?, log.chip_in(1)?, log.chip_in(2)?];
            Ok(chips.map(u64::from).iter().sum::<u64>().into())
        }),
    ]
}

fn as_text(first: Chip, second: Chip) -> [Chip; 2] {
    if first.to_string() < second.to_string() { [first, second] } else { [second, first] }
}

fn high_first(first: Chip, second: Chip) -> [Chip; 2] {
    let [low, high] = sorted(first, second);
    [high, low]
}
