//! The working: each part's way through the workflows, and the batches that are accepted.

use common::prelude::*;
use common::text::join;

use crate::{ACCEPT, Batch, CATEGORIES, EVERY_PART, Ratings, Rule, START, System, batch_of, size};

impl Explain for System {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            // This makes sure that no part goes round in a circle.
            self.part_one()?;
            let rows = self.parts.iter().map(|part| {
                let way = self.way(part);
                let adds = if way.ends_with(&[ACCEPT]) {
                    part.map(u128::from).iter().sum()
                } else {
                    0_u128
                };
                let ratings = CATEGORIES.map(|(letter, place)| format!("{letter}={}", part[place]));
                let way = way.into_iter().map(|workflow| self.names.name(workflow));
                [join(ratings, ","), adds.to_string(), join(way, " → ")]
            });
            out.table(["part", "adds", "way"], rows, 15);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let most = out.limit(20);
            let mut shown = Vec::new();
            let mut count = 0;
            self.sort([EVERY_PART], |batch| {
                count += 1;
                if count <= most.min(MAX_ROWS + 1) {
                    shown.push(batch.clone());
                }
            })?;
            ensure!(shown.len() <= MAX_ROWS, "the {count} accepted batches are too many to list");
            let row = |batch: &Batch| {
                let [x, m, a, s] =
                    batch.each_ref().map(|it| format!("{}..={}", it.start, it.end - 1));
                [x, m, a, s, size(batch).to_string()]
            };
            out.line(format_args!(
                "{} of the {count} accepted batches, both ends included:",
                shown.len()
            ));
            out.table(["x", "m", "a", "s", "parts"], shown.iter().map(row), most);
            Ok(())
        });
    }
}

/// A longer table would take too much memory.
const MAX_ROWS: usize = 500_000;

impl System {
    /// The workflows that a part goes through, and then its verdict.
    fn way(&self, part: &Ratings) -> Vec<usize> {
        let passes = |rule: &&Rule| rule.take_from(&mut batch_of(part)).is_some();
        let next = |&at: &usize| Some(self.workflows[at].iter().find(passes)?.target);
        std::iter::successors(Some(START), next).collect()
    }
}
