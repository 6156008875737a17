//! The working: the circle after each round, and the three coordinates.

use common::prelude::*;
use common::text::join;

use crate::{File, KEY, coordinates};

impl Explain for File {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let count = self.numbers.len();
        let distinct = self.numbers.iter().collect::<FastSet<_>>().len();
        out.line(format_args!(
            "Numbers: {count}. Different values: {distinct}. Circles are read from the 0."
        ));
        for (part, (key, rounds)) in Part::BOTH.into_iter().zip([(1, 1), (KEY, 10)]) {
            out.part(part, |out| {
                let shown = out.limit(if part == Part::One { 14 } else { 7 });
                for round in 1..=rounds {
                    let circle = self.mixed(key, round);
                    let from_zero = circle.iter().cycle().skip_while(|&&number| number != 0);
                    let numbers = from_zero.map(|&number| i128::from(number) * i128::from(key));
                    let start = join(numbers.take(shown.min(count)), " ");
                    let more = if count > shown { " …" } else { "" };
                    out.line(format_args!("round {round:2}: {start}{more}"));
                }
                let found = coordinates(&self.mixed(key, rounds), key);
                let sum: i128 = found.iter().sum();
                out.line(format_args!("1000th, 2000th and 3000th: {} = {sum}", join(found, " + ")));
                Ok(())
            });
        }
    }
}
