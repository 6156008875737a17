//! The working: the first comparisons, the ways of the two chips, and what the outputs hold.

use std::fmt;

use common::prelude::*;
use common::text::{counted, join};

use crate::{Factory, Place, sorted};

impl Explain for Factory {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let comparisons = self.run(sorted)?.comparisons;
            let count = counted(comparisons.len(), "comparison");
            out.line(format_args!("The bots make {count}. This is one possible order:"));
            let rows = comparisons.iter().map(|(bot, [low, high])| {
                let [low_place, high_place] = self.rules[bot].map(|place| place.to_string());
                [bot.to_string(), low.to_string(), low_place, high.to_string(), high_place]
            });
            out.table(["bot", "low", "goes to", "high", "goes to"], rows, 10);
            for chip in self.wanted {
                let holders = comparisons.iter().filter(|(_, pair)| pair.contains(&chip));
                let bots: Vec<_> = holders.map(|(bot, _)| bot).collect();
                out.line(format_args!(
                    "Chip {chip} is compared by {}:",
                    counted(bots.len(), "bot")
                ));
                out.list(bots.chunks(20).map(|line| join(line, " ")), 3);
            }
            Ok(())
        });
        out.part(Part::Two, |out| {
            let log = self.run(sorted)?;
            let mut outputs = log.outputs.clone();
            outputs.sort_unstable();
            out.table(["output", "chip"], outputs.into_iter().map(<[u32; 2]>::from), 8);
            let chips = [log.chip_in(0)?, log.chip_in(1)?, log.chip_in(2)?];
            out.line(format_args!("{} = {}", join(chips, " × "), log.product()?));
            Ok(())
        });
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(number) => write!(f, "bot {number}"),
            Self::Output(number) => write!(f, "output {number}"),
        }
    }
}
