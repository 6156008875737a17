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
//! We make each word a number instead. A column is then a [bit mask], and the word that is
//! left at the end is the rating itself. Here is the oxygen sieve on five words:
//!
//! ```text
//! words left              mask   zeros   ones   kept
//! 011 100 101 110 001     100        2      3      1
//! 100 101 110             010        2      1      0
//! 100 101                 001        1      1      1     a tie
//! 101
//! ```
//!
//! ## House rules
//!
//! Words are of any one width up to 128 bits. Repeats each count. A column with as many ones as
//! zeros leaves part one without an answer. Epsilon is gamma's complement, even where a column has
//! only one kind of bit. When all the words in the sieve share a bit, all are kept. An input may be
//! up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/3), by Eric Wastl.
//!
//! [bit mask]: https://en.wikipedia.org/wiki/Mask_(computing)

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, grid};
use common::prelude::*;

/// The diagnostic report.
#[derive(Clone, Debug)]
pub struct Report {
    words: Vec<u128>,
    /// The number of bits in a word.
    width: usize,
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
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let bits = parse::all(input, grid("`0` or `1`", among(b"01")))?;
        ensure!(bits.width() <= 128, "the limit for a word is 128 bits");
        Ok(Self { words: bits.rows().map(number).collect(), width: bits.width() })
    }

    fn part_one(&self) -> Result<Answer> {
        let gamma = self.gamma()?;
        product(gamma, self.complement(gamma))
    }

    fn part_two(&self) -> Result<Answer> {
        let rate = |rating: Rating| self.sieve(|_, tally| rating.keeps(tally));
        product(rate(Rating::Oxygen), rate(Rating::Co2))
    }
}

impl Report {
    /// The mask of each column, from the left.
    fn columns(&self) -> impl Iterator<Item = u128> {
        (0..self.width).rev().map(|place| 1 << place)
    }

    /// The commoner bit of each column.
    fn gamma(&self) -> Result<u128> {
        let mut gamma = 0;
        for (number, column) in (1..).zip(self.columns()) {
            let Tally { zeros, ones } = Tally::new(&self.words, column);
            ensure!(zeros != ones, "column {number} has as many ones as zeros");
            gamma |= if ones > zeros { column } else { 0 };
        }
        Ok(gamma)
    }

    fn complement(&self, word: u128) -> u128 {
        self.columns().sum::<u128>() - word
    }

    /// The word that is left if `keeps` chooses a bit for each column in which the words differ.
    fn sieve(&self, mut keeps: impl FnMut(u128, Tally) -> bool) -> u128 {
        let mut words = self.words.clone();
        for column in self.columns() {
            let tally = Tally::new(&words, column);
            if tally.zeros > 0 && tally.ones > 0 {
                let bit = keeps(column, tally);
                words.retain(|word| (word & column != 0) == bit);
            }
        }
        words[0]
    }
}

impl Tally {
    fn new(words: &[u128], column: u128) -> Self {
        let ones = words.iter().filter(|&word| word & column != 0).count();
        Self { zeros: words.len() - ones, ones }
    }
}

impl Rating {
    /// The bit that stays in the sieve. On a tie, that is 1 for oxygen and 0 for CO2.
    fn keeps(self, Tally { zeros, ones }: Tally) -> bool {
        match self {
            Self::Oxygen => ones >= zeros,
            Self::Co2 => ones < zeros,
        }
    }
}

/// The number with these binary digits.
fn number(digits: &[u8]) -> u128 {
    digits.iter().fold(0, |number, &digit| number << 1 | u128::from(digit == b'1'))
}

fn product(a: u128, b: u128) -> Result<Answer> {
    Ok(a.checked_mul(b).ok_or(Overflow)?.into())
}
