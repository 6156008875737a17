//! The working: how the two ranges of each pair lie.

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
        let pairs = || (1_usize..).zip(&self.pairs);
        out.part(Part::One, |out| {
            let rows = pairs().map(|(line, &(a, b))| {
                let nested = if is_nested(a, b) { "yes" } else { "no" };
                [line.to_string(), text(a), text(b), nested.into()]
            });
            out.table(["line", "first", "second", "one inside the other"], rows, 20);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let rows = pairs().map(|(line, &(a, b))| {
                [line.to_string(), text(a), text(b), text(a.intersection(b))]
            });
            out.table(["line", "first", "second", "shared"], rows, 20);
            Ok(())
        });
    }
}
