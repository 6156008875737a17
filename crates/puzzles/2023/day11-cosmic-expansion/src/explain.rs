//! The working: the empty lines, and how often pairs cross them.

use common::prelude::*;
use common::text::join;

use crate::{Crossings, GALAXY, Image};

impl Explain for Image {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["gold: galaxies; blue: the rows and columns that expand"; 2];

    fn working(&self, out: &mut Explanation) {
        let counts = self.counts();
        let galaxies = u128::from(counts[0].iter().sum::<u64>());
        out.line(format_args!(
            "galaxies: {galaxies}, pairs: {}",
            galaxies * galaxies.saturating_sub(1) / 2
        ));
        for (kind, counts) in ["columns", "rows"].into_iter().zip(counts) {
            let empty = join((0..counts.len()).filter(|&line| counts[line] == 0), ", ");
            let empty = if empty.is_empty() { "none" } else { &empty };
            out.line(format_args!("empty {kind}, counted from 0: {empty}"));
        }
        for (part, expansion) in [(Part::One, 2), (Part::Two, self.expansion)] {
            out.part(part, |out| {
                let Crossings { steps, empty } = self.crossings()?;
                out.line(format_args!(
                    "{steps} steps in the image + {empty} crossings of empty lines × {} extra = {}",
                    expansion - 1,
                    self.distances(expansion)?
                ));
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let [columns, rows] = self.counts();
        Ok(Some(Grid::from_fn(columns.len(), rows.len(), |at| match self.pixels[at] {
            GALAXY => Colour::GOLD,
            _ if columns[at.x] == 0 || rows[at.y] == 0 => Colour::SEA,
            _ => Colour::NIGHT,
        })))
    }
}
