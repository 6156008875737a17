//! # Lobby
//!
//! Each line is a bank of batteries, one digit to a battery. Switching some of them on makes a
//! number out of their digits, in the order in which they stand. Both parts add up the largest
//! number that each bank can make: from two batteries in part one, and from twelve in part two.
//!
//! There are about 10¹⁵ ways to choose twelve batteries out of a hundred, so even the [`plain`]
//! solution does not try them all. It uses [dynamic programming], and keeps the best number of each
//! length while it reads along the bank.
//!
//! A [greedy algorithm] does less. Between numbers of one length, a larger first digit beats
//! anything that may follow it. So take the largest digit that leaves enough batteries after it for
//! the rest of the number. Among equals take the leftmost, which leaves every choice that the
//! others would. Then choose the next digit in the same way from what is left. Here three are
//! chosen from 382819:
//!
//! ```text
//! may choose from   take
//! [3 8 2 8] 1 9     the first 8
//!  . . [2 8 1] 9    8
//!  . . . . [1 9]    9, which makes 889
//! ```
//!
//! ## House rules
//!
//! Banks may differ in length, and a digit may be 0. A part has no answer if some bank has fewer
//! batteries than it needs. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/3), by Eric Wastl.
//!
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming
//! [greedy algorithm]: https://en.wikipedia.org/wiki/Greedy_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, lines, run};
use common::prelude::*;

/// The banks of batteries that power the escalator.
#[derive(Clone, Debug)]
pub struct Lobby {
    /// Each bank's digits, in ASCII.
    banks: Vec<Vec<u8>>,
}

/// How many batteries of a bank each part switches on.
const SWITCHED_ON: [usize; 2] = [2, 12];

impl Puzzle for Lobby {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 3;
    const NAME: &str = "lobby";
    const TITLE: &str = "Lobby";
    const SUMMARY: &str = "Pick the digits that make the largest number from each battery bank";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("357").part_two("3121910778619")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let bank = run("a digit", |byte| byte.is_ascii_digit()).map(<[u8]>::to_vec);
        Ok(Self { banks: parse::all(input, lines(bank))? })
    }

    fn part_one(&self) -> Result<Answer> {
        self.total(Part::One, first_largest)
    }

    fn part_two(&self) -> Result<Answer> {
        self.total(Part::Two, first_largest)
    }
}

impl Lobby {
    /// The joltage of all the banks, when `pick` makes each [choice](choices).
    fn total(&self, part: Part, pick: impl Fn(&[u8]) -> usize) -> Result<Answer> {
        let count = SWITCHED_ON[part.index()];
        let mut total = 0;
        for (number, bank) in (1_usize..).zip(&self.banks) {
            ensure!(bank.len() >= count, "bank {number} has fewer than {count} batteries");
            total += u128::from(joltage(bank, choices(bank, count, &pick)));
        }
        Ok(total.into())
    }
}

/// The places of `count` batteries in a bank that has at least so many. `pick` chooses each from
/// those that come after the last choice and leave room for the rest.
fn choices(
    bank: &[u8],
    count: usize,
    pick: impl Fn(&[u8]) -> usize,
) -> impl Iterator<Item = usize> {
    let mut start = 0;
    (0..count).rev().map(move |still_needed| {
        let place = start + pick(&bank[start..bank.len() - still_needed]);
        start = place + 1;
        place
    })
}

/// The place of the leftmost of the largest digits. Two simple passes are quicker than one that
/// tracks the place, since the compiler can vectorise the first.
fn first_largest(digits: &[u8]) -> usize {
    let largest = digits.iter().copied().fold(0, u8::max);
    digits.iter().take_while(|&&digit| digit < largest).count()
}

/// The number that the batteries in these places spell.
fn joltage(bank: &[u8], places: impl Iterator<Item = usize>) -> u64 {
    places.fold(0, |number, place| 10 * number + u64::from(bank[place] - b'0'))
}
