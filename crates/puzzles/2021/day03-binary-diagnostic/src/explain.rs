//! The working: each column's tally, for the whole report and for both sieves.

use common::prelude::*;
use common::text::counted;

use crate::{Rating, Report, Tally};

/// The most columns that are shown in a table.
const SHOWN: usize = 12;

impl Explain for Report {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{} of {}. Columns count from 1, on the left.",
            counted(self.words.len(), "word"),
            counted(self.width, "bit"),
        ));

        out.part(Part::One, |out| {
            let rows = self
                .columns()
                .map(|column| Tally::new(&self.words, column))
                .zip(1..)
                .map(|(tally, column)| [column, tally.zeros, tally.ones]);
            out.table(["column", "zeros", "ones"], rows, SHOWN);
            let gamma = self.gamma()?;
            let (gamma, epsilon) = (number(self, gamma), number(self, self.complement(gamma)));
            out.line(format_args!("gamma {gamma} × epsilon {epsilon} = {}", self.part_one()?));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let [oxygen, co2] =
                [(Rating::Oxygen, "oxygen"), (Rating::Co2, "CO2")].map(|(rating, name)| {
                    let mut rows = Vec::new();
                    let word = self.sieve(|mask, tally @ Tally { zeros, ones }| {
                        let column = self.width - mask.ilog2() as usize;
                        let bit = rating.keeps(tally);
                        rows.push([
                            column,
                            zeros,
                            ones,
                            bit.into(),
                            if bit { ones } else { zeros },
                        ]);
                        bit
                    });
                    let headings =
                        ["column", "zeros", "ones", &format!("{name} keeps"), "words left"];
                    out.table(headings, rows, SHOWN);
                    number(self, word)
                });
            out.line(format_args!("oxygen {oxygen} × CO2 {co2} = {}", self.part_two()?));
            Ok(())
        });
    }
}

/// A number in decimal, with its bits if they are few.
fn number(report: &Report, value: u128) -> String {
    match report.width {
        width @ ..=24 => format!("{value} ({value:0width$b})"),
        _ => value.to_string(),
    }
}
