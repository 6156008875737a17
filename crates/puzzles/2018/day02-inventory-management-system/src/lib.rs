//! # Inventory Management System
//!
//! Each box has an ID of small letters. Part one counts the IDs that have some letter exactly twice and
//! those that have some letter exactly three times, and multiplies the two counts. Part two finds the
//! two IDs that differ in just one place, and wants the letters in their other places.
//!
//! Part one is a tally of each ID's letters. For part two, the [`plain`] solution compares every ID
//! with every other, which is about 31,000 pairs.
//!
//! But two IDs that differ in one place become *equal* when that place is hidden, and a [hash table]
//! finds equal things without comparing all the pairs. So we hide each place in turn, and put what is
//! left of every ID in a table:
//!
//! ```text
//! ID       first hidden   second hidden   third hidden
//! fghij    _ghij          f_hij           fg_ij
//! klmno    _lmno          k_mno           kl_no
//! fguij    _guij          f_uij           fg_ij    already there
//! ```
//!
//! Each place has a table of its own. Otherwise `ab` and `bc` would match, as both can be cut to `b`.
//!
//! ## House rules
//!
//! IDs may have any length, but only two of the same length can be a pair. Two equal IDs are not one.
//! Part two has no answer if there is no pair, or if several pairs leave different letters. It gives up
//! past a work limit, which only IDs of over a hundred letters can reach.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2018/day/2), by Eric Wastl.
//!
//! [hash table]: https://en.wikipedia.org/wiki/Hash_table

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, lines, run};
use common::prelude::*;

/// The IDs of the boxes.
#[derive(Clone, Debug)]
pub struct Warehouse {
    ids: Vec<String>,
}

/// Two IDs that differ only in one place, which is counted from 0.
#[derive(Clone, Copy, Debug)]
struct Pair<'a> {
    ids: [&'a str; 2],
    place: usize,
}

impl Puzzle for Warehouse {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 2;
    const NAME: &str = "inventory-management-system";
    const TITLE: &str = "Inventory Management System";
    const SUMMARY: &str = "Make a checksum from the repeated letters in box IDs";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("12"),
        Example::new(include_str!("../example2.txt")).part_two("fgij"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        parse::all(input, lines(run("a small letter", |byte| byte.is_ascii_lowercase())))?;
        Ok(Self { ids: input.split_whitespace().map(str::to_owned).collect() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok((self.ids_with(2) * self.ids_with(3)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.pair()?.common_letters().into())
    }
}

impl Warehouse {
    /// How many IDs have some letter exactly this many times.
    fn ids_with(&self, times: u32) -> u64 {
        self.ids.iter().filter(|id| tally(id).contains(&times)).count() as u64
    }

    /// The pair that part two wants.
    fn pair(&self) -> Result<Pair<'_>> {
        let pairs = self.pairs()?;
        let first = *pairs.first().context("no two IDs differ in exactly one place")?;
        ensure!(
            pairs.iter().all(|pair| pair.common_letters() == first.common_letters()),
            "several pairs of IDs differ in exactly one place, and they leave different letters"
        );
        Ok(first)
    }

    /// Each ID with the last one before it that is the same but for one place.
    fn pairs(&self) -> Result<Vec<Pair<'_>>> {
        let mut budget = Budget::new(500_000_000, || anyhow!("the IDs are too long"));
        let mut pairs = Vec::new();
        let mut seen = FastMap::default();
        for place in 0..self.ids.iter().map(String::len).max().unwrap_or(0) {
            seen.clear();
            for id in self.ids.iter().map(String::as_str) {
                budget.spend(id.len())?;
                if place < id.len()
                    && let Some(earlier) = seen.insert(around(id, place), id)
                    && earlier != id
                {
                    pairs.push(Pair { ids: [earlier, id], place });
                }
            }
        }
        Ok(pairs)
    }
}

impl Pair<'_> {
    fn common_letters(&self) -> String {
        around(self.ids[0], self.place).concat()
    }
}

/// How often each letter from `a` to `z` is in an ID.
fn tally(id: &str) -> [u32; 26] {
    let mut counts = [0; 26];
    for letter in id.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}

/// The letters before a place, and those after it.
fn around(id: &str, place: usize) -> [&str; 2] {
    [&id[..place], &id[place + 1..]]
}
