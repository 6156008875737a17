//! The working: where each brick comes to rest, and how many fall without it.

use common::prelude::*;
use common::text::{counted, join};

use crate::Snapshot;

impl Explain for Snapshot {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}, in the order in which they land:",
            counted(self.bricks.len(), "brick")
        ));
        if let Ok(pile) = self.pile() {
            let mut descendants = vec![0_usize; pile.len()];
            for index in (1..pile.len()).rev() {
                descendants[pile[index].parent] += descendants[index] + 1;
            }
            let rows = pile.iter().zip(descendants).skip(1).map(|(landed, falling)| {
                let brick = self.bricks[landed.line - 1];
                let corners = format!("{}~{}", join(brick.low, ","), join(brick.high, ","));
                let bottom = landed.top - (brick.high[2] - brick.low[2]);
                [landed.line.to_string(), corners, bottom.to_string(), falling.to_string()]
            });
            out.table(["line", "brick", "rests at z", "others that fall without it"], rows, 30);
        }
        out.part(Part::One, |out| {
            out.line("Count the bricks without which no other falls.");
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("Add up the last column.");
            Ok(())
        });
    }
}
