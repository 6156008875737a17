//! The working: each column's tally, for the whole report and for both sieves.

use common::prelude::*;
use common::text::counted;

use crate::{Rating, Report, Tally, value};

/// The most columns that are shown in a table.
const SHOWN: usize = 12;

impl Explain for Report {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{} of {}. Columns count from 1, on the left.",
            counted(self.words, "word"),
            counted(self.width(), "bit"),
        ));

        out.part(Part::One, |out| {
            let rows =
                self.tallies().zip(1..).map(|(tally, column)| [column, tally.zeros, tally.ones]);
            out.table(["column", "zeros", "ones"], rows, SHOWN);
            let gamma = self.gamma()?;
            let epsilon: Vec<bool> = gamma.iter().map(|bit| !bit).collect();
            let (gamma, epsilon) = (number(&gamma), number(&epsilon));
            out.line(format_args!("gamma {gamma} × epsilon {epsilon} = {}", self.part_one()?));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let [oxygen, co2] =
                [(Rating::Oxygen, "oxygen"), (Rating::Co2, "CO2")].map(|(rating, name)| {
                    let steps =
                        self.sieve(rating).take_while(|(tally, _)| tally.zeros + tally.ones > 1);
                    let row = |((tally, bit), column): ((Tally, bool), usize)| {
                        [column, tally.zeros, tally.ones, usize::from(bit), tally.of(bit)]
                    };
                    let headings =
                        ["column", "zeros", "ones", &format!("{name} keeps"), "words left"];
                    out.table(headings, steps.zip(1..).map(row), SHOWN);
                    number(&self.sieve(rating).map(|(_, bit)| bit).collect::<Vec<_>>())
                });
            out.line(format_args!("oxygen {oxygen} × CO2 {co2} = {}", self.part_two()?));
            Ok(())
        });
    }
}

/// A number in decimal, with its bits if they are few.
fn number(bits: &[bool]) -> String {
    match (value(bits.iter().copied()), bits.len()) {
        (Some(value), width @ ..=24) => format!("{value} ({value:0width$b})"),
        (Some(value), _) => value.to_string(),
        (None, _) => "(past 128 bits)".to_owned(),
    }
}
