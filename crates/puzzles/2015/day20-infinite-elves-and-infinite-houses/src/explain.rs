//! The working: the first houses, and the visitors of the house that is the answer.

use common::prelude::*;
use common::text::join;

use crate::{Elves, LAZY, Street, TIRELESS};

impl Explain for Street {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for (part, elves) in [(Part::One, TIRELESS), (Part::Two, LAZY)] {
            out.part(part, |out| {
                let first = (1..=12).map(|house| elves.presents(house));
                out.line(format_args!("Houses 1 to 12 get {}.", join(first, ", ")));

                let house = self.lowest_house(elves)?;
                let visitors = elves.visitors(house);
                let target = self.target;
                out.line(format_args!(
                    "The first to get {target} is house {house}. Its elves are:"
                ));
                out.list(visitors.chunks(14).map(|line| join(line, " ")), 24);
                out.line(format_args!(
                    "Their numbers add up to {}, and {} times that is {}.",
                    visitors.iter().sum::<u64>(),
                    elves.gift,
                    elves.presents(house),
                ));
                Ok(())
            });
        }
    }
}

impl Elves {
    pub(crate) fn presents(self, house: u64) -> u64 {
        self.gift * self.visitors(house).iter().sum::<u64>()
    }

    /// The elves that come to a house, in order.
    fn visitors(self, house: u64) -> Vec<u64> {
        let small = (1..=house.isqrt()).filter(|&elf| house.is_multiple_of(elf));
        let mut visitors: Vec<_> = small.flat_map(|elf| [elf, house / elf]).collect();
        visitors.retain(|elf| self.stops.is_none_or(|stops| house / elf <= stops));
        visitors.sort_unstable();
        visitors.dedup();
        visitors
    }
}
