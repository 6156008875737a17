//! The working: a rule that each update breaks, and the order that it should have.

use common::prelude::*;
use common::text::join;

use crate::{Page, PrintQueue, middle};

impl Explain for PrintQueue {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let updates = || (1_usize..).zip(self.updates.iter().map(Vec::as_slice));
        out.part(Part::One, |out| {
            let row = |(number, update): (usize, &[Page])| {
                let verdict = match self.broken_rule(update) {
                    Some((first, second)) => format!("breaks {first}|{second}"),
                    None => format!("middle {}", middle(update)),
                };
                [number.to_string(), verdict, join(update, ",")]
            };
            out.table(["update", "verdict", "pages"], updates().map(row), 12);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let mut rows = Vec::new();
            for (number, update) in updates().filter(|(_, update)| !self.is_in_order(update)) {
                let pages = self.sorted(update)?;
                rows.push([number.to_string(), middle(&pages).to_string(), join(pages, ",")]);
            }
            out.table(["update", "middle", "put in order"], rows, 12);
            Ok(())
        });
    }
}

impl PrintQueue {
    fn broken_rule(&self, update: &[Page]) -> Option<(Page, Page)> {
        update.iter().enumerate().find_map(|(index, &page)| {
            let late = update[index..].iter().find(|&later| self.waits(page, 1 << later))?;
            Some((*late, page))
        })
    }
}
