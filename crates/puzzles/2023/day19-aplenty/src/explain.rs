//! The working: each part's way through the workflows, and the batches that are accepted.

use common::prelude::*;
use common::text::join;

use crate::{ACCEPT, CATEGORIES, START, System, budget, sum, volume};

impl Explain for System {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            // Only parts that all find a verdict are followed.
            self.part_one()?;
            let rows = self.parts.iter().map(|part| {
                let mut way = vec![START];
                let end = self.sort(part, &mut budget(), |next| way.push(next));
                let adds = if matches!(end, Ok(ACCEPT)) { sum(part) } else { 0 };
                let ratings =
                    CATEGORIES.iter().zip(part).map(|(letter, it)| format!("{letter}={it}"));
                let way = way.into_iter().map(|workflow| self.names.name(workflow));
                [join(ratings, ","), adds.to_string(), join(way, " → ")]
            });
            out.table(["part", "adds", "way"], rows, 15);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (mut shown, mut count, most) = (Vec::new(), 0, out.limit(20).min(100_000));
            self.each_accepted(|batch| {
                count += 1;
                if count <= most {
                    let [x, m, a, s] = batch.map(|ratings| ratings.to_string());
                    shown.push([x, m, a, s, volume(batch).to_string()]);
                }
            })?;
            out.line(format_args!(
                "{} of the {count} accepted batches, both ends included:",
                shown.len()
            ));
            out.table(["x", "m", "a", "s", "parts"], shown, most);
            Ok(())
        });
    }
}
