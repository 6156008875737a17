//! The classic mistakes.

use std::iter::successors;

use common::prelude::*;

use crate::{Fuel, snafu};

pub(crate) fn all() -> Vec<Mistake<Fuel>> {
    vec![
        Mistake::in_one("the sum is left in decimal", |fuel| Ok(fuel.total()?.to_string().into())),
        Mistake::in_one("a carry out of the leftmost place is lost", |fuel| {
            let total = fuel.total()?;
            let digits = snafu(total);
            let places = total.checked_ilog(5).map_or(digits.len(), |log| log as usize + 1);
            Ok(digits[digits.len() - places..].into())
        }),
        Mistake::in_one("3 and 4 are written as `=` and `-`, but nothing is carried", |fuel| {
            Ok(base_five(fuel.total()?, b"012=-"))
        }),
        Mistake::in_one("the sum is written in ordinary base 5", |fuel| {
            Ok(base_five(fuel.total()?, b"01234"))
        }),
        Mistake::in_one("the digits are written from right to left", |fuel| {
            Ok(snafu(fuel.total()?).chars().rev().collect::<String>().into())
        }),
        Mistake::in_one("the sum wraps round in a 32-bit integer before it is converted", |fuel| {
            Ok(snafu((fuel.total()? as i32).into()).into())
        }),
    ]
}

fn base_five(number: i128, symbols: &[u8]) -> Answer {
    let fifths = successors(Some(number.unsigned_abs()), |&it| (it >= 5).then_some(it / 5));
    let digits: Vec<_> = fifths.map(|it| char::from(symbols[(it % 5) as usize])).collect();
    digits.iter().rev().collect::<String>().into()
}
