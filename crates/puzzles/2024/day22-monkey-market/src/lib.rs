//! # Monkey Market
//!
//! Each buyer has a secret number, which a fixed recipe changes 2,000 times. Part one adds up the
//! last secrets. In part two a secret's last digit is a price, and each buyer pays the price that
//! follows the first appearance of a chosen four price changes. Which four earn the most?
//!
//! The [`plain`] solution goes through each buyer's prices once, and adds each to a hash map under
//! the four changes before it, unless this buyer has had those already. That is the right idea, and
//! three things make it fast.
//!
//! First, the recipe is a [xorshift] generator. It only shifts and takes exclusive-ors, so each bit
//! of a secret makes its own contribution to any later one. We follow each of the 24 bits for 2,000
//! steps, and combine the results for any buyer. That settles part one:
//!
//! ```text
//! secret              after 2,000 steps
//!  2 = 0010           010110110011001000100101
//!  8 = 1000           000111001000100100010111
//! 10 = 1010           010001111011101100110010    the exclusive-or of both
//! ```
//!
//! Second, a [perfect hash] turns four changes into a *key* below 50,000, so that the map becomes
//! an array that fits the processor's cache. Each price is compared with the first of the five:
//!
//! ```text
//! prices              6  5  4  4  6
//! less the first        -1 -2 -2  0      three are negative
//! modulo 10              9  8  8  0      so the key is 39880
//! ```
//!
//! Last, [SIMD] instructions take 16 buyers through the day side by side, and threads share these
//! groups. Beside its bananas, each entry of the array has a bit for each buyer in the group who
//! has had those changes, so that only a first appearance counts.
//!
//! ## House rules
//!
//! A buyer has 2,001 prices, since the first secret gives one too. That secret may have up to 64
//! bits. Part two takes at most 500,000 buyers.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2024/day/22), by Eric Wastl.
//!
//! [xorshift]: https://en.wikipedia.org/wiki/Xorshift
//! [perfect hash]: https://en.wikipedia.org/wiki/Perfect_hash_function
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data

mod explain;
mod generate;
mod market;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, integer, lines};
use common::prelude::*;

/// The buyers in the market.
#[derive(Clone, Debug)]
pub struct Market {
    /// Each buyer's first secret.
    buyers: Vec<u64>,
}

/// How many new secrets a buyer makes.
const STEPS: usize = 2000;

/// Pruning keeps this many bits of a secret.
const BITS: usize = 24;
const MASK: u32 = (1 << BITS) - 1;

impl Puzzle for Market {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 22;
    const NAME: &str = "monkey-market";
    const TITLE: &str = "Monkey Market";
    const SUMMARY: &str = "Predict the secret numbers of the buyers in a market";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("37327623"),
        Example::new(include_str!("../example2.txt")).part_two("23"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { buyers: parse::all(input, lines(integer))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.secrets_after(STEPS).map(u64::from).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.earnings()?.into_iter().max().unwrap_or(0).into())
    }
}

impl Market {
    fn secrets_after(&self, steps: usize) -> impl Iterator<Item = u32> {
        let jump = jump(steps);
        self.buyers.iter().map(move |&first| jump(prune(first)))
    }

    /// The bananas that each sequence of changes earns, by its key.
    fn earnings(&self) -> Result<Vec<u32>> {
        let mut budget = Budget::new(500_000 * STEPS, || anyhow!("there are too many buyers"));
        budget.spend(self.buyers.len().saturating_mul(STEPS))?;
        Ok(market::earnings(&self.buyers))
    }
}

/// The recipe. It multiplies and divides only by powers of two, which is shifting.
fn next(mut secret: u32) -> u32 {
    secret = (secret ^ (secret << 6)) & MASK;
    secret ^= secret >> 5;
    (secret ^ (secret << 11)) & MASK
}

/// The bits of a first secret that have any effect on the later ones.
fn prune(first: u64) -> u32 {
    (first & u64::from(MASK)) as u32
}

/// Many steps of the recipe as one function, made from what becomes of each bit by itself.
fn jump(steps: usize) -> impl Fn(u32) -> u32 {
    let mut images: [u32; BITS] = std::array::from_fn(|bit| 1 << bit);
    for _ in 0..steps {
        for image in &mut images {
            *image = next(*image);
        }
    }
    move |secret| (0..BITS).fold(0, |sum, bit| sum ^ ((secret >> bit & 1) * images[bit]))
}
