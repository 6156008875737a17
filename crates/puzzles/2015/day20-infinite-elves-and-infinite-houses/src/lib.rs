//! # Infinite Elves and Infinite Houses
//!
//! Elf number n visits every house whose number is a multiple of n, and leaves 10 × n presents. Part
//! one asks for the lowest house that gets at least some number of presents. In part two each elf
//! leaves 11 × n, but stops after 50 houses.
//!
//! The [`plain`] solution is a sieve: it lets each elf walk down the street. That is some 50 million
//! visits for an official input.
//!
//! But a house is visited by its divisors, and the [sum of the divisors] follows from the prime
//! factors. Each prime contributes the sum of its powers:
//!
//! ```text
//! house             sum of divisors                    sum ÷ house
//! 59                (1 + 59)                    =  60    1.02
//! 60 = 2² × 3 × 5   (1 + 2 + 4)(1 + 3)(1 + 5)   = 168    2.8
//! 64 = 2⁶           (1 + 2 + … + 64)            = 127    1.98
//! ```
//!
//! Only houses with many small factors do well. So we do not walk down the street. We build house
//! numbers from their primes, smallest prime first, and drop a number as soon as no more primes could
//! save it. This is [branch and bound].
//!
//! The bound comes from the last column. However often a prime p occurs, it multiplies that ratio by
//! less than p ÷ (p − 1). Say we want a sum of 160, we know that house 72 has it, and we have built
//! house 2. To beat 72, we can multiply by 35 at most. If the next prime is 5 or more, there is room
//! for two primes at most, and 5 and 7 would help most. So the sum stays below
//! 3 × 35 × 5/4 × 7/6, which is about 153, and we need not try any of those houses.
//!
//! In part two, elves that have stopped can only lower a house's sum, so the same bound holds. The
//! few houses that pass it get an exact count: the house is the k-th stop of elf number house ÷ k, for
//! each k up to 50 that divides it.
//!
//! ## House rules
//!
//! The target is from 1 to 10¹³. From about 10¹², part two goes past a work limit.
//!
//! [The puzzle](https://adventofcode.com/2015/day/20) is by Eric Wastl. The example is ours.
//!
//! [sum of the divisors]: https://en.wikipedia.org/wiki/Divisor_function
//! [branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer_in};
use common::prelude::*;

/// How many presents a house has to get.
#[derive(Clone, Copy, Debug)]
pub struct Street {
    target: u64,
}

/// How the elves work in one part.
#[derive(Clone, Copy, Debug)]
struct Elves {
    /// An elf leaves this many presents times its own number.
    gift: u64,
    /// How many houses an elf visits, if it ever stops.
    stops: Option<u64>,
}

/// A search for the lowest house whose visitors' numbers add up to `needed`.
struct Search {
    elves: Elves,
    needed: u64,
    /// The lowest such house so far.
    best: u64,
    budget: Budget,
}

const TIRELESS: Elves = Elves { gift: 10, stops: None };
const LAZY: Elves = Elves { gift: 11, stops: Some(50) };

/// This keeps every divisor sum far within 64 bits.
const MAX_TARGET: u64 = 10_u64.pow(13);

/// About how many divisions a part may take.
const MAX_WORK: usize = 500_000_000;

impl Puzzle for Street {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 20;
    const NAME: &str = "infinite-elves-and-infinite-houses";
    const TITLE: &str = "Infinite Elves and Infinite Houses";
    const SUMMARY: &str = "Find the first house to which the elves bring enough presents";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("8").part_two("6").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let target = integer_in(1..=MAX_TARGET, "the target is from 1 to 10¹³");
        Ok(Self { target: parse::all(input, target)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.lowest_house(TIRELESS)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.lowest_house(LAZY)?.into())
    }
}

impl Street {
    fn lowest_house(self, elves: Elves) -> Result<u64> {
        let budget = Budget::new(MAX_WORK, || anyhow!("there are too many houses to try"));
        let needed = self.target.div_ceil(elves.gift);
        // House number `needed` gets enough from the elf with that number alone.
        let mut search = Search { elves, needed, best: needed, budget };
        search.build(1, 1, 2)?;
        Ok(search.best)
    }
}

impl Search {
    /// Tries a house, and then its multiples by `prime` and larger primes. It has none of those yet.
    fn build(&mut self, house: u64, divisor_sum: u64, mut prime: u64) -> Result<()> {
        if divisor_sum >= self.needed && self.has_enough_visitors(house) {
            self.best = self.best.min(house);
            return Ok(());
        }
        loop {
            self.budget.spend(50 + prime.isqrt() as usize)?;
            let room = (self.best - 1) / house;
            if prime > room || divisor_sum * most_divisor_sum(room, prime) < self.needed {
                return Ok(());
            }
            let next = next_prime(prime);
            let mut multiple = house;
            let mut sum_of_powers = 1;
            while multiple <= (self.best - 1) / prime {
                multiple *= prime;
                sum_of_powers = 1 + prime * sum_of_powers;
                self.build(multiple, divisor_sum * sum_of_powers, next)?;
            }
            prime = next;
        }
    }

    /// Whether a house whose divisors add up to enough still has enough, once elves have stopped.
    fn has_enough_visitors(&self, house: u64) -> bool {
        let Some(stops) = self.elves.stops else { return true };
        let visitors =
            (1..=stops).filter(|&stop| house.is_multiple_of(stop)).map(|stop| house / stop);
        visitors.sum::<u64>() >= self.needed
    }
}

/// An upper bound on the divisor sum of any number up to `room` that has no factor below `prime`.
fn most_divisor_sum(room: u64, mut prime: u64) -> u64 {
    let mut bound = room;
    let mut left = room;
    while prime <= left {
        bound += bound.div_ceil(prime - 1);
        left /= prime;
        prime = next_prime(prime);
    }
    bound
}

/// The next prime after this one, by trial division.
fn next_prime(prime: u64) -> u64 {
    let has_factor = |number: u64| (2..=number.isqrt()).any(|factor| number.is_multiple_of(factor));
    let mut candidate = prime + 1;
    while has_factor(candidate) {
        candidate += 1;
    }
    candidate
}
