//! The working: the hash of each step, and the boxes at the end.

use common::prelude::*;
use common::text::join;

use crate::{Lens, Sequence, hash, power};

impl Explain for Sequence {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let row = |step: &str| [step.to_owned(), hash(step.as_bytes()).to_string()];
            let rows = self.text.split(',').map(str::trim_start).map(row);
            out.table(["step", "hash"], rows, 15);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let written = |lens: &Lens| {
                let label = self.labels.name(self.steps[lens.since].0);
                format!("[{label} {}]", lens.length)
            };
            let lenses = self.lenses()?;
            let rows = lenses.chunk_by(|a, b| a.in_box == b.in_box).map(|lenses| {
                let contents = join(lenses.iter().map(written), " ");
                [lenses[0].in_box.to_string(), power(lenses).to_string(), contents]
            });
            out.table(["box", "power", "lenses at the end, front first"], rows, 20);
            Ok(())
        });
    }
}
