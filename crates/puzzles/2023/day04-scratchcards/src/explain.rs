//! The working: each card's matches, with its points or its copies.

use common::prelude::*;

use crate::{Scratchcards, copies, points};

impl Explain for Scratchcards {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let matches = self.matches();
        for (part, what) in [(Part::One, "points"), (Part::Two, "instances")] {
            out.part(part, |out| {
                let values = if part == Part::One { points(matches)? } else { copies(matches)? };
                let rows = (1..).zip(matches).zip(values);
                let rows = rows.map(|((card, &count), value)| [card, count as u128, value]);
                out.table(["card", "matches", what], rows, 20);
                Ok(())
            });
        }
    }
}
