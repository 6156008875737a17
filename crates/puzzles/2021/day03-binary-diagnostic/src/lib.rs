//! # Binary Diagnostic
//!
//! The report is a list of binary words. Part one multiplies *gamma*, made of the commoner bit of
//! each column, by *epsilon*, made of the rarer. Part two sieves the words a column at a time,
//! keeping those with the commoner bit to find the oxygen rating, or the rarer to find the CO2
//! rating, and multiplies the two.
//!
//! The [`plain`] solution walks down a column of the list to count its ones, and copies the words
//! that it keeps into a new list.
//!
//! Every question here is about a column, so we store the report by columns: each is a **bitset**
//! of the words that have a 1 there, with one bit for each word. Counting a column is then counting
//! set bits, 64 words at a time. The words still in the sieve are such a set too, and an AND with
//! the column splits it. A rating needs no look-up at the end, since it is the bits that were kept.
//! Nothing in this depends on how wide the words are.
//!
//! ## House rules
//!
//! Words are of any one width, and repeated words each count. A column with as many ones as zeros
//! leaves part one without an answer. Epsilon is gamma's complement, even where a column has only
//! one kind of bit. When all the words in the sieve share a bit, all are kept.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/3), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, grid};
use common::prelude::*;

/// The diagnostic report.
#[derive(Clone, Debug)]
pub struct Report {
    /// How many words there are.
    words: usize,
    /// Row `c` is the report's column `c`. Of its `n` bytes, bit `w / n` of byte `w % n` comes from
    /// word `w`.
    columns: Grid<u8>,
}

/// How many words have each bit in some column.
#[derive(Clone, Copy, Debug)]
struct Tally {
    zeros: usize,
    ones: usize,
}

#[derive(Clone, Copy, Debug)]
enum Rating {
    Oxygen,
    Co2,
}

impl Puzzle for Report {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 3;
    const NAME: &str = "binary-diagnostic";
    const TITLE: &str = "Binary Diagnostic";
    const SUMMARY: &str = "Find the commonest and the rarest bits in a list of binary words";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("198").part_two("230")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let words = parse::all(input, grid("`0` or `1`", |byte| (byte == b'0') | (byte == b'1')))?;
        // The words are cut into eight blocks, and each block supplies one bit of every byte.
        let mut sets = Grid::new(words.width(), words.height().div_ceil(8), 0);
        for (bit, block) in words.cells().chunks(sets.cells().len()).enumerate() {
            for (set, digit) in sets.cells_mut().iter_mut().zip(block) {
                *set |= (digit & 1) << bit;
            }
        }
        Ok(Self { words: words.height(), columns: sets.transposed() })
    }

    fn part_one(&self) -> Result<Answer> {
        let gamma = self.gamma()?;
        let epsilon = gamma.iter().map(|bit| !bit);
        Ok(product(value(gamma.iter().copied()), value(epsilon))?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let rate = |rating| value(self.sieve(rating).map(|(_, bit)| bit));
        Ok(product(rate(Rating::Oxygen), rate(Rating::Co2))?.into())
    }
}

impl Report {
    /// The number of bits in a word.
    fn width(&self) -> usize {
        self.columns.height()
    }

    /// The tally of each column, over all the words.
    fn tallies(&self) -> impl Iterator<Item = Tally> {
        self.columns.rows().map(size).map(|ones| Tally { zeros: self.words - ones, ones })
    }

    /// The commoner bit of each column.
    fn gamma(&self) -> Result<Vec<bool>> {
        let commoner = |(Tally { zeros, ones }, column): (Tally, usize)| {
            ensure!(zeros != ones, "column {column} has as many ones as zeros");
            Ok(ones > zeros)
        };
        self.tallies().zip(1..).map(commoner).collect()
    }

    /// For each column, the tally of the words that reach it and the bit that is kept.
    fn sieve(&self, rating: Rating) -> impl Iterator<Item = (Tally, bool)> {
        self.sieve_by(move |tally| rating.keeps(tally))
    }

    /// A sieve in which `keeps` chooses the bit, from each column's tally in turn.
    fn sieve_by(
        &self,
        mut keeps: impl FnMut(Tally) -> bool,
    ) -> impl Iterator<Item = (Tally, bool)> {
        // Bits that stand for no word are in no column, so they are never counted.
        let mut remaining = vec![u8::MAX; self.columns.width()];
        let mut with_one = remaining.clone();
        let mut count = self.words;
        self.columns.rows().map(move |column| {
            for ((with_one, remaining), ones) in with_one.iter_mut().zip(&remaining).zip(column) {
                *with_one = remaining & ones;
            }
            let ones = size(&with_one);
            let tally = Tally { zeros: count - ones, ones };
            let bit = keeps(tally);
            if bit {
                std::mem::swap(&mut remaining, &mut with_one);
            } else {
                remaining.iter_mut().zip(column).for_each(|(remaining, ones)| *remaining &= !ones);
            }
            count = tally.of(bit);
            (tally, bit)
        })
    }
}

impl Tally {
    fn of(self, bit: bool) -> usize {
        if bit { self.ones } else { self.zeros }
    }

    /// Whether all the words have the same bit.
    fn is_unanimous(self) -> bool {
        self.zeros == 0 || self.ones == 0
    }
}

impl Rating {
    /// The bit that stays in the sieve. On a tie, that is 1 for oxygen and 0 for CO2.
    fn keeps(self, tally: Tally) -> bool {
        match self {
            Self::Co2 if !tally.is_unanimous() => tally.ones < tally.zeros,
            _ => tally.ones >= tally.zeros,
        }
    }
}

/// The number of words in a set.
fn size(set: &[u8]) -> usize {
    let (eights, rest) = set.as_chunks();
    let eights = eights.iter().map(|&eight| u64::from_ne_bytes(eight).count_ones() as usize);
    eights.sum::<usize>() + rest.iter().map(|byte| byte.count_ones() as usize).sum::<usize>()
}

/// The number with these bits, highest first, if it fits.
fn value(mut bits: impl Iterator<Item = bool>) -> Option<u128> {
    bits.try_fold(0_u128, |number, bit| Some(number.checked_mul(2)? | u128::from(bit)))
}

/// Zero times a number is zero, even if that number does not fit.
fn product(a: Option<u128>, b: Option<u128>) -> Result<u128, Overflow> {
    match (a, b) {
        (Some(0), _) | (_, Some(0)) => Ok(0),
        (Some(a), Some(b)) => a.checked_mul(b).ok_or(Overflow),
        _ => Err(Overflow),
    }
}
