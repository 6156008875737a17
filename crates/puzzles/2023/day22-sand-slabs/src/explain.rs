//! The working: where each brick comes to rest, and how many fall without it.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Brick, Snapshot};

impl Explain for Snapshot {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}, lowest first.", counted(self.bricks.len(), "brick")));
        out.part(Part::One, |out| {
            let falling = self.falling()?;
            let row = |line: usize| {
                let Brick { low, high } = self.bricks[line - 1];
                let corners = format!("{}~{}", join(low, ","), join(high, ","));
                let bottom = self.pile().map_or(0, |pile| pile[line].top - (high[2] - low[2]));
                let verdict = if falling[line] == 0 { "yes" } else { "no" };
                [line.to_string(), corners, bottom.to_string(), verdict.to_owned()]
            };
            let headings = ["line", "brick", "rests at z", "safe to take out"];
            out.table(headings, self.lowest_first().into_iter().map(row), 20);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let falling = self.falling()?;
            let rows = self.lowest_first().into_iter().map(|line| [line, falling[line]]);
            out.table(["line", "others that fall without it"], rows, 20);
            Ok(())
        });
    }
}

impl Snapshot {
    /// The lines of the bricks, in an order in which they can land.
    pub(crate) fn lowest_first(&self) -> Vec<usize> {
        let mut lines: Vec<_> = (1..=self.bricks.len()).collect();
        lines.sort_by_key(|line| self.bricks[line - 1].low[2]);
        lines
    }

    /// How many others fall without each brick of the pile: its descendants in the tree.
    pub(crate) fn falling(&self) -> Result<Vec<usize>> {
        let pile = self.pile()?;
        let mut falling = vec![0; pile.len()];
        for line in self.lowest_first().into_iter().rev() {
            falling[pile[line].parent] += falling[line] + 1;
        }
        Ok(falling)
    }
}
