//! The working: the first hashes, and those that start with zeros.

use common::prelude::*;

use crate::{Mine, is_coin};

const HEADINGS: [&str; 2] = ["message", "hash"];

impl Explain for Mine {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let row = |number: u32| {
            let message = format!("{}{number}", self.key);
            let hash = md5::hex(&message);
            [message, hash]
        };
        out.part(Part::One, |out| {
            out.line("The first numbers:");
            out.table(HEADINGS, (1..=3).map(row), 3);
            let number = self.first_with(self.zeros)?.number;
            out.line(format_args!("The first hash that starts with {}:", "0".repeat(self.zeros)));
            out.table(HEADINGS, [row(number)], 1);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let coins = self.coins()?.iter().filter(|hit| is_coin(hit, self.zeros));
            let mut numbers: Vec<_> = coins.map(|hit| hit.number).collect();
            let last = numbers.pop();
            if !numbers.is_empty() {
                out.line("These hashes are one zero short:");
                out.table(HEADINGS, numbers.into_iter().map(row), 10);
            }
            let prefix = "0".repeat(self.zeros + 1);
            out.line(format_args!("The first hash that starts with {prefix}:"));
            out.table(HEADINGS, last.map(row), 1);
            Ok(())
        });
    }
}
