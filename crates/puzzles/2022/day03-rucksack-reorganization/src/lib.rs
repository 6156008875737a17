//! # Rucksack Reorganization
//!
//! Each line is a rucksack, and each letter an item with a priority. Part one adds up the priority
//! of the item that is in both halves of each rucksack. Part two does the same for the badge that
//! each group of three rucksacks has in common.
//!
//! Both are [intersections] of sets, which the [`plain`] solution finds by looking for every
//! letter.
//!
//! There are only 52 kinds of item, so a set of them fits one 64-bit word as a [bit array]. An
//! intersection is then `&`, and the one bit that is left names the item. Here is the rucksack
//! `abadbd`:
//!
//! ```text
//!         d c b a
//! aba     0 0 1 1
//! dbd     1 0 1 0
//! both    0 0 1 0    the shared item is b
//! ```
//!
//! ## House rules
//!
//! A rucksack has an even number of letters. A part has an answer only if each of its intersections
//! is exactly one kind of item, and part two needs whole groups.
//! An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/3), by Eric Wastl.
//!
//! [intersections]: https://en.wikipedia.org/wiki/Intersection_(set_theory)
//! [bit array]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, checked, end_of_line, lines, run};
use common::prelude::*;

/// The rucksacks.
#[derive(Clone, Debug)]
pub struct Luggage {
    /// The letters in each.
    rucksacks: Vec<Vec<u8>>,
}

/// A bit for each letter, at its ASCII code less 64.
type Items = u64;

impl Puzzle for Luggage {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 3;
    const NAME: &str = "rucksack-reorganization";
    const TITLE: &str = "Rucksack Reorganization";
    const SUMMARY: &str = "Find the item that is in both halves of each rucksack";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("157").part_two("70")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { rucksacks: parse::all(input, lines(rucksack))? })
    }

    fn part_one(&self) -> Result<Answer> {
        total(self.in_both_halves(), "the halves of rucksack")
    }

    fn part_two(&self) -> Result<Answer> {
        ensure!(
            self.rucksacks.len().is_multiple_of(3),
            "the last group has fewer than three elves"
        );
        total(self.badges(), "the rucksacks of group")
    }
}

impl Luggage {
    fn in_both_halves(&self) -> impl Iterator<Item = Items> {
        let halves = self.rucksacks.iter().map(|rucksack| rucksack.split_at(rucksack.len() / 2));
        halves.map(|(left, right)| items(left) & items(right))
    }

    fn badges(&self) -> impl Iterator<Item = Items> {
        self.rucksacks.as_chunks().0.iter().map(|[a, b, c]| items(a) & items(b) & items(c))
    }
}

/// The sum of the priorities of the one item in each set. `owners` names a set in an error.
fn total(sets: impl Iterator<Item = Items>, owners: &str) -> Result<Answer> {
    let mut sum = 0;
    for (number, items) in (1_usize..).zip(sets) {
        ensure!(
            items.is_power_of_two(),
            "{owners} {number} share {} kinds of item, and not one",
            items.count_ones()
        );
        sum += u64::from(priority(letter(items.trailing_zeros() as usize)));
    }
    Ok(sum.into())
}

fn priority(letter: u8) -> u8 {
    if letter.is_ascii_lowercase() { letter - b'a' + 1 } else { letter - b'A' + 27 }
}

fn letter(bit: usize) -> u8 {
    64 + bit as u8
}

fn items(letters: &[u8]) -> Items {
    letters.iter().fold(0, |items, letter| items | 1 << (letter % 64))
}

fn rucksack(input: &[u8]) -> Parsed<'_, Vec<u8>> {
    let letters = run("a letter", |it| it.is_ascii_alphabetic()).before(end_of_line);
    let is_even = |letters: &&[u8]| letters.len().is_multiple_of(2);
    checked(letters, "a rucksack has an even number of items", is_even).map(Vec::from).parse(input)
}
