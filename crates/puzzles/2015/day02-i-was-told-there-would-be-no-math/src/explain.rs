//! The working: what each box needs, with a running total.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Present, Presents};

impl Explain for Presents {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let size = counted(self.presents.len(), "present");
        out.line(format_args!("The list has {size}. Each one's lengths are shown sorted."));
        out.part(Part::One, |out| {
            let headings = ["line", "lengths", "surface", "slack", "paper", "total so far"];
            let slack = |[short, middle, _]: [u128; 3]| short * middle;
            out.table(headings, rows(self, Present::paper, slack), 10);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let headings = ["line", "lengths", "way round", "bow", "ribbon", "total so far"];
            let bow = |lengths: [u128; 3]| lengths.iter().product();
            out.table(headings, rows(self, Present::ribbon, bow), 10);
            Ok(())
        });
    }
}

/// A row for each present. Its `amount` is shown in two pieces, of which `extra` is the second.
fn rows(
    presents: &Presents,
    amount: fn(Present) -> u128,
    extra: fn([u128; 3]) -> u128,
) -> impl Iterator<Item = [String; 6]> {
    let mut total = 0;
    (1_usize..).zip(&presents.presents).map(move |(line, &present)| {
        let amount = amount(present);
        let extra = extra(present.lengths());
        total += amount;
        [
            line.to_string(),
            join(present.lengths(), "x"),
            (amount - extra).to_string(),
            extra.to_string(),
            amount.to_string(),
            total.to_string(),
        ]
    })
}
