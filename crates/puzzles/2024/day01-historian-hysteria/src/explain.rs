//! The working: the sorted pairs, and the numbers that are in both lists.

use common::prelude::*;

use crate::{Lists, Match};

impl Explain for Lists {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            out.line("The lists, each sorted:");
            let rows = self.pairs().map(|(left, right)| [left, right, left.abs_diff(right)]);
            out.table(["left", "right", "distance"], rows, 10);
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("The numbers that are in both lists:");
            let row =
                |it: Match| [it.id.into(), it.on_left as u128, it.on_right as u128, it.score()];
            out.table(
                ["number", "times left", "times right", "score"],
                self.matches().map(row),
                10,
            );
            Ok(())
        });
    }
}
