//! The working: each number in decimal, and the digits of the sum from the right.

use common::prelude::*;

use crate::{Fuel, places, snafu, symbol};

impl Explain for Fuel {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let rows = self.amounts.iter().map(|&amount| [snafu(amount), amount.to_string()]);
        out.table(["SNAFU", "decimal"], rows, 15);
        out.part(Part::One, |out| {
            let total = self.total()?;
            out.line(format_args!("The sum is {total}. Its digits, from the right:"));
            let mut left = total;
            let rows = places(total).map(|(fives, digit)| {
                let number = std::mem::replace(&mut left, fives);
                [number.to_string(), fives.to_string(), digit.to_string(), symbol(digit).into()]
            });
            out.table(["number", "fives", "ones", "digit"], rows, 25);
            Ok(())
        });
    }
}
