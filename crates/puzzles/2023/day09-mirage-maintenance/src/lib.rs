//! # Mirage Maintenance
//!
//! Each line is the history of a value. Taking differences between neighbours again and again ends
//! in a row of zeros, and from there each row can be extended by a step. Part one adds up the next
//! value of every history, and part two the value before its first.
//!
//! The [`plain`] solution builds that table of [finite differences]. Here it is for `2 3 7`, with
//! the new values in brackets, and beside it the same table in letters:
//!
//! ```text
//! 2   3   7  (14)       a     b     c     (d)
//!   1   4  (7)            b−a   c−b   (d−c)
//!     3  (3)               c−2b+a  (d−2c+b)
//!      (0)                   (d−3c+3b−a)
//! ```
//!
//! The rows below a row of zeros are zero too, so the very bottom of the table is always 0. Here
//! that says `d = 3c − 3b + a`, and indeed 21 − 9 + 2 = 14. The weights are [binomial coefficients]
//! with alternating signs, so one row of [Pascal's triangle] replaces the whole table. Part two is
//! the same with the history reversed.
//!
//! ## House rules
//!
//! Values fit 64 bits with their sign. If a history's differences come down to a single value
//! without all being zero, that row is taken to be constant. A history may have any length, but its
//! 60th differences, if it has any, must be zero. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/9), by Eric Wastl.
//!
//! [finite differences]: https://en.wikipedia.org/wiki/Finite_difference
//! [binomial coefficients]: https://en.wikipedia.org/wiki/Binomial_coefficient
//! [Pascal's triangle]: https://en.wikipedia.org/wiki/Pascal%27s_triangle

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Rows;
use common::parse::{self, error_at, integer, rows};
use common::prelude::*;

/// The histories.
#[derive(Clone, Debug)]
pub struct Report {
    histories: Rows<i64>,
}

/// The most values that a prediction uses. Their weights add up to less than 2⁶⁰, so it fits 128 bits.
const MAX_VALUES: usize = 60;

impl Puzzle for Report {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 9;
    const NAME: &str = "mirage-maintenance";
    const TITLE: &str = "Mirage Maintenance";
    const SUMMARY: &str = "Predict the next value of each sequence from its differences";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("114").part_two("2")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let histories = parse::all(input, rows(" ", integer))?;
        let too_wild = histories.iter().position(|history| !comes_to_zeros(history));
        if let Some(line) = too_wild.and_then(|index| input.lines().nth(index)) {
            bail!(error_at(input, line, "after 60 rows, the differences are still not all zero"));
        }
        Ok(Self { histories })
    }

    fn part_one(&self) -> Result<Answer> {
        total(self.histories.iter().map(|history| history.iter().rev()))
    }

    fn part_two(&self) -> Result<Answer> {
        total(self.histories.iter().map(<[i64]>::iter))
    }
}

/// The sum of the predictions. Each history is given from the end that is to be extended.
fn total<'a>(histories: impl Iterator<Item: ExactSizeIterator<Item = &'a i64>>) -> Result<Answer> {
    let mut total = 0_i128;
    let mut row = Vec::new();
    for values in histories {
        let values = values.take(MAX_VALUES);
        if row.len() != values.len() {
            row = weights(values.len());
        }
        total = total.checked_add(predict(values, &row)).or_overflow()?;
    }
    Ok(total.into())
}

/// Whether the 60th differences are all zero, which is when every 60 values in a row predict the one
/// before them. A prediction from more than 60 would then be no different.
fn comes_to_zeros(history: &[i64]) -> bool {
    history.len() <= MAX_VALUES || {
        let row = weights(MAX_VALUES);
        history.windows(1 + MAX_VALUES).all(|run| predict(run[1..].iter(), &row) == run[0].into())
    }
}

fn predict<'a>(values: impl Iterator<Item = &'a i64>, weights: &[i64]) -> i128 {
    values.zip(weights).map(|(&value, &weight)| i128::from(value) * i128::from(weight)).sum()
}

/// The weight of each value of a history, nearest first: `C(n, 1)`, `−C(n, 2)`, `C(n, 3)` and so on.
fn weights(length: usize) -> Vec<i64> {
    let n = length as i64;
    let mut weight = -1;
    let next = |k| {
        weight = -weight * (n + 1 - k) / k;
        weight
    };
    (1..=n).map(next).collect()
}
