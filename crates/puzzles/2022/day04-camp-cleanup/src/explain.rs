//! The working: what each pair shares.

use common::Interval;
use common::prelude::*;

use crate::{Assignments, is_nested};

impl Explain for Assignments {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let text = |it: Interval| {
            if it.is_empty() { "nothing".into() } else { format!("{}-{}", it.first, it.last) }
        };
        let rows = (1_usize..).zip(&self.pairs).map(|(line, &(a, b))| {
            let nested = if is_nested(a, b) { "yes" } else { "no" };
            [line.to_string(), text(a), text(b), text(a.intersection(b)), nested.into()]
        });
        out.table(["line", "first", "second", "shared", "one inside the other"], rows, 20);
        out.part(Part::One, |out| {
            out.line("Count the pairs with one range inside the other.");
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("Count the pairs that share any section.");
            Ok(())
        });
    }
}
