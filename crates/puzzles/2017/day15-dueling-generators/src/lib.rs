//! # Dueling Generators
//!
//! Two generators each multiply their value by a fixed factor, modulo 2³¹ − 1. Part one counts how
//! many of 40 million pairs of values agree in their lowest 16 bits. In part two A offers only
//! multiples of 4 and B only multiples of 8, and 5 million pairs are judged.
//!
//! These are [Lehmer random number generators], and we have to work out every value. The [`plain`]
//! solution does that with the `%` operator.
//!
//! But 2³¹ − 1 is a [Mersenne prime], one less than a power of two, so a remainder needs no division.
//! The same trick works in decimal for 99. Each hundred leaves a remainder of 1, so we can add the
//! hundreds to the rest:
//!
//! ```text
//! number   hundreds + rest   remainder by 99
//!  1234     12 + 34 =  46    46
//!  5678     56 + 78 = 134    134 − 99 = 35
//! ```
//!
//! In binary, we add the bits above the lowest 31 to those 31, and take the modulus off at most once.
//!
//! Each value seems to need the one before it. But the value n steps ahead is this one times the n-th
//! power of the factor, and [exponentiation by squaring] finds that power quickly. So each core can jump
//! to a stretch of its own. For the same reason, a whole batch of values can be moved on at once. With
//! a factor of 3 and a modulus of 31, a batch of four is multiplied by 3⁴, which leaves 19:
//!
//! ```text
//! values 1 to 4     3    9   27   19
//! values 5 to 8    26   16   17   20     each is 19 times the one above
//! values 9 to 12   29   25   13    8
//! ```
//!
//! `lanes.rs` does this with vector instructions, 128 values to a batch. In part two we cannot jump
//! to the millionth offer, since we do not know how many values come before it. So part one also counts
//! the offers in each of its stretches. Those counts tell a core which stretch to jump to, and how many
//! offers to pass over there.
//!
//! ## House rules
//!
//! The starting values fit 64 bits, and are not judged themselves. A start of 0, or of any multiple of
//! the modulus, gives 0 for ever. The settings `pairs` and `pairs2` are the numbers of pairs in the
//! two parts.
//!
//! The example is from [the puzzle](https://adventofcode.com/2017/day/15), by Eric Wastl.
//!
//! [Lehmer random number generators]: https://en.wikipedia.org/wiki/Lehmer_random_number_generator
//! [Mersenne prime]: https://en.wikipedia.org/wiki/Mersenne_prime
//! [exponentiation by squaring]: https://en.wikipedia.org/wiki/Exponentiation_by_squaring

mod explain;
mod generate;
mod lanes;
mod mistakes;
pub mod plain;

use std::iter::repeat_with;

use common::parse::{self, integer, newline};
use common::prelude::*;

use crate::lanes::Survey;

/// The two generators, and how many pairs the judge looks at in each part.
#[derive(Clone, Debug)]
pub struct Duel {
    a: Generator,
    b: Generator,
    pairs: [usize; 2],
    survey: Shared<Survey>,
}

#[derive(Clone, Copy, Debug)]
struct Generator {
    /// Always below the modulus.
    value: u64,
    factor: u64,
}

/// A value from A, and one from B.
type Pair = (u64, u64);

const PAIRS: Setting =
    Setting::new("pairs", 40_000_000, 0..=100_000_000, "the pairs in part one").tested_at(5000);
const PAIRS_TWO: Setting =
    Setting::new("pairs2", 5_000_000, 0..=10_000_000, "a count that part one ignores")
        .tested_at(1000);

const MODULUS: u64 = (1 << 31) - 1;
const FACTOR_A: u64 = 16_807;
const FACTOR_B: u64 = 48_271;
/// In part two, A and B offer only the multiples of these.
const DIVISORS: [u16; 2] = [4, 8];

impl Puzzle for Duel {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 15;
    const NAME: &str = "dueling-generators";
    const TITLE: &str = "Dueling Generators";
    const SUMMARY: &str = "Count how often two random number generators agree in their low bits";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("588").part_two("309")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[PAIRS, PAIRS_TWO];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let first = integer::<u64>.after("Generator A starts with ");
        let second = integer::<u64>.after("Generator B starts with ");
        let (a, b) = parse::all(input, (first, second.after(newline)))?;
        Ok(Self {
            a: Generator { value: a % MODULUS, factor: FACTOR_A },
            b: Generator { value: b % MODULUS, factor: FACTOR_B },
            pairs: [settings.get(PAIRS)?, settings.get(PAIRS_TWO)?],
            survey: Shared::default(),
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.survey().matches.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(lanes::picky_matches([self.a, self.b], self.survey(), self.pairs[1]).into())
    }
}

impl Duel {
    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| lanes::survey([self.a, self.b], self.pairs[0]))
    }

    fn all_pairs(&self) -> impl Iterator<Item = Pair> {
        self.a.values().zip(self.b.values()).take(self.pairs[0])
    }

    fn picky_pairs(&self) -> impl Iterator<Item = Pair> {
        self.a.multiples(DIVISORS[0]).zip(self.b.multiples(DIVISORS[1])).take(self.pairs[1])
    }
}

impl Generator {
    /// Moves on to the next value, and returns it.
    fn step(&mut self) -> u64 {
        self.value = times(self.value, self.factor);
        self.value
    }

    /// The generator some steps later, by exponentiation by squaring.
    fn after(mut self, mut steps: usize) -> Self {
        let mut power = self.factor;
        while steps > 0 {
            if steps % 2 == 1 {
                self.value = times(self.value, power);
            }
            power = times(power, power);
            steps /= 2;
        }
        self
    }

    fn values(mut self) -> impl Iterator<Item = u64> {
        repeat_with(move || self.step())
    }

    /// These never run dry: a generator either stays at 0, or visits all of 1 to 2³¹ − 2 in a cycle.
    fn multiples(self, divisor: u16) -> impl Iterator<Item = u64> {
        self.values().filter(move |value| value.is_multiple_of(divisor.into()))
    }
}

/// The product of two numbers below the modulus, modulo that.
fn times(a: u64, b: u64) -> u64 {
    let product = a * b;
    let folded = (product >> 31) + (product & MODULUS);
    if folded < MODULUS { folded } else { folded - MODULUS }
}

fn is_match((a, b): Pair) -> bool {
    a & 0xffff == b & 0xffff
}
