//! The working: the verdict on each ID in stock, and the merged ranges.

use common::prelude::*;
use common::text::counted;

use crate::{Database, Range};

impl Explain for Database {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (ranges, stock) =
            (counted(self.ranges.len(), "range"), counted(self.stock.len(), "ID"));
        out.line(format_args!("{ranges}, and {stock} in stock."));

        out.part(Part::One, |out| {
            let verdict = |id| if self.is_fresh(id) { "fresh" } else { "spoiled" };
            out.list(self.stock.iter().map(|&id| format!("{id} is {}", verdict(id))), 15);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let merged = self.fresh();
            out.line(format_args!(
                "Merging those that overlap or touch leaves {}:",
                counted(merged.len(), "range")
            ));
            let row =
                |it: &Range| [it.first.to_string(), it.last.to_string(), it.len().to_string()];
            out.table(["first", "last", "IDs"], merged.iter().map(row), 20);
            Ok(())
        });
    }
}
