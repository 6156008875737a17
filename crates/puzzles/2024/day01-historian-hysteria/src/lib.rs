//! # Historian Hysteria
//!
//! Two lists of numbers stand side by side. Part one pairs them off, smallest with smallest, and
//! adds up the distances. Part two adds each left number once for every time that it is on the
//! right.
//!
//! For part two, the [`plain`] solution searches the whole right list for every left number.
//!
//! But part one has to sort both lists anyway, and sorting puts equal numbers together. So one pass
//! along both lists finds all the matches, as in a [merge join]: our place in the right list only
//! ever moves forwards. This is also called the two-pointer technique.
//!
//! ```text
//! left    2 | 5 5   | 8
//! right   1 | 5 5 5 | 7 9      5 scores 5 × 2 × 3 = 30, and the rest 0
//! ```
//!
//! ## House rules
//!
//! Numbers are not negative, and fit 64 bits. Either list may repeat a number.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/1), by Eric Wastl.
//!
//! [merge join]: https://en.wikipedia.org/wiki/Sort-merge_join

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, gap, integer, lines};
use common::prelude::*;

/// The location IDs, a left one and a right one on each line.
#[derive(Clone, Debug)]
pub struct Lists {
    lines: Vec<(u64, u64)>,
    sorted: Shared<[Vec<u64>; 2]>,
}

impl Puzzle for Lists {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 1;
    const NAME: &str = "historian-hysteria";
    const TITLE: &str = "Historian Hysteria";
    const SUMMARY: &str = "Compare two lists of numbers";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("11").part_two("31")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let lines = parse::all(input, lines((integer, integer.after(gap))))?;
        Ok(Self { lines, sorted: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.pairs().map(|(left, right)| u128::from(left.abs_diff(right))).sum::<u128>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.matches().map(|it| it.score()).sum::<u128>().into())
    }
}

/// A number, and how often it is in each list.
struct Match {
    id: u64,
    on_left: usize,
    on_right: usize,
}

impl Match {
    fn score(&self) -> u128 {
        u128::from(self.id) * self.on_left as u128 * self.on_right as u128
    }
}

impl Lists {
    /// The smallest of each list, then the next smallest, and so on.
    fn pairs(&self) -> impl Iterator<Item = (u64, u64)> {
        let [left, right] = self.sorted();
        left.iter().copied().zip(right.iter().copied())
    }

    /// The numbers that are in both lists, smallest first.
    fn matches(&self) -> impl Iterator<Item = Match> {
        let [left, right] = self.sorted();
        let mut place = 0;
        left.chunk_by(u64::eq).filter_map(move |equals| {
            let id = equals[0];
            place += right[place..].iter().take_while(|&&other| other < id).count();
            let on_right = right[place..].iter().take_while(|&&other| other == id).count();
            (on_right > 0).then_some(Match { id, on_left: equals.len(), on_right })
        })
    }

    fn sorted(&self) -> &[Vec<u64>; 2] {
        self.sorted.get_or_init(|| {
            let (mut left, mut right): (Vec<_>, Vec<_>) = self.lines.iter().copied().unzip();
            left.sort_unstable();
            right.sort_unstable();
            [left, right]
        })
    }
}
