//! The working: the circle after each round, and the three coordinates.

use common::prelude::*;
use common::text::join;

use crate::{File, RECIPES, coordinates, from_zero, mix};

impl Explain for File {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let count = self.numbers.len();
        let distinct = self.numbers.iter().collect::<FastSet<_>>().len();
        out.line(format_args!(
            "Numbers: {count}. Different values: {distinct}. Circles are read from the 0."
        ));
        for (part, (key, rounds)) in Part::BOTH.into_iter().zip(RECIPES) {
            out.part(part, |out| {
                let numbers = self.times(key);
                let after = |rounds| from_zero(&numbers, &mix(&numbers, rounds));
                let shown = out.limit(if part == Part::One { 14 } else { 7 });
                for round in 1..=rounds {
                    let start = join(after(round).iter().take(shown), " ");
                    let more = if count > shown { " …" } else { "" };
                    out.line(format_args!("round {round:2}: {start}{more}"));
                }
                let found = coordinates(&after(rounds));
                let sum: i128 = found.iter().sum();
                out.line(format_args!("1000th, 2000th and 3000th: {} = {sum}", join(found, " + ")));
                Ok(())
            });
        }
    }
}
