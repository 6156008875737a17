//! # Combo Breaker
//!
//! A card and a door each have a secret loop size, and publish 7 to that power, modulo 20201227.
//! The encryption key is either one's public key to the power of the other's loop size. This is the
//! [Diffie–Hellman key exchange], and we break it by finding a loop size: a discrete logarithm.
//!
//! The [`plain`] solution multiplies by 7 until the public key turns up, which can take 20 million
//! steps.
//!
//! [Baby-step giant-step] meets in the middle, in about 9,000. Take a stride whose square is at
//! least the modulus. The baby steps multiply the *key* by 7, and are kept in a table. The giant
//! steps go up the powers of 7 a stride at a time, so one of them must land in that table. Here the
//! modulus is 23, the stride 5 and the key 16:
//!
//! ```text
//! baby steps      0   1   2   3   4      giant steps    5  10  15
//! 16 × 7^steps   16  20   2  14   6      7^steps       17  13  14
//! ```
//!
//! Both reach 14. So 16 × 7³ is 7¹⁵, and the loop size is 15 − 3 = 12. The encryption key then
//! takes a few dozen multiplications, by [exponentiation by squaring].
//!
//! ## House rules
//!
//! There are two keys, each from 1 to 20201226. All of those are powers of 7, so every input has an
//! answer.
//!
//! The example is from [the puzzle](https://adventofcode.com/2020/day/25), by Eric Wastl.
//!
//! [Diffie–Hellman key exchange]: https://en.wikipedia.org/wiki/Diffie%E2%80%93Hellman_key_exchange
//! [Baby-step giant-step]: https://en.wikipedia.org/wiki/Baby-step_giant-step
//! [exponentiation by squaring]: https://en.wikipedia.org/wiki/Exponentiation_by_squaring

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::math::power_modulo;
use common::parse::{self, Parsed, integer_in, newline};
use common::prelude::*;

/// The two public keys.
#[derive(Clone, Copy, Debug)]
pub struct Handshake {
    card: u64,
    door: u64,
}

/// A prime below 2³², so the product of two remainders fits 64 bits.
const MODULUS: u64 = 20_201_227;
/// The number whose powers are the public keys.
const SUBJECT: u64 = 7;
/// The length of a giant step, and the number of baby steps.
const STRIDE: u64 = MODULUS.isqrt() + 1;

impl Puzzle for Handshake {
    const EVENT: Event = Event::Year(2020);
    const DAY: u8 = 25;
    const NAME: &str = "combo-breaker";
    const TITLE: &str = "Combo Breaker";
    const SUMMARY: &str = "Work out a door's encryption key from two public keys";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("14897079")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let (card, door) = parse::all(input, (key, key.after(newline)))?;
        Ok(Self { card, door })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(transform(self.door, loop_size(self.card)?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

/// The least loop size above 0 that gives this public key.
fn loop_size(key: u64) -> Result<u64> {
    let mut baby_steps = FastMap::default();
    let mut value = key;
    for steps in 0..STRIDE {
        baby_steps.insert(value, steps);
        value = value * SUBJECT % MODULUS;
    }

    let giant_step = transform(SUBJECT, STRIDE);
    let mut power = 1;
    for strides in 1..=STRIDE {
        power = power * giant_step % MODULUS;
        if let Some(steps) = baby_steps.get(&power) {
            return Ok(strides * STRIDE - steps);
        }
    }
    bail!("no loop size gives the key {key}")
}

/// The subject to the power of the loop size, modulo [`MODULUS`].
fn transform(subject: u64, loop_size: u64) -> u64 {
    power_modulo(subject, loop_size.into(), MODULUS)
}

fn key(input: &[u8]) -> Parsed<'_, u64> {
    integer_in(1..MODULUS, "a public key is from 1 to 20201226")(input)
}
