//! # Calorie Counting
//!
//! Each elf lists the calories of its snacks, with a blank line before the next elf. Part one asks
//! for the largest total that an elf carries, and part two for the sum of the three largest.
//!
//! Sorting the totals would do, but that puts all of them in order to use three. A
//! [selection algorithm] such as [quickselect] only moves the largest ones to the front, in linear
//! time. In Rust it is [`select_nth_unstable_by`](slice::select_nth_unstable_by).
//!
//! ## House rules
//!
//! A snack's calories fit 64 bits. Elves with equal totals each take a place, and part two needs at
//! least three elves. An input may be up to 32 MiB.
//!
//! Pasting can double-space a file, so a file with a blank line after every number needs care. If
//! every gap is one blank line, each elf has a single snack. If the gaps are of one and three blank
//! lines, the file is double-spaced, and the extra lines are ignored. Gaps of one and two could
//! mean either, and are refused.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/1), by Eric Wastl.
//!
//! [selection algorithm]: https://en.wikipedia.org/wiki/Selection_algorithm
//! [quickselect]: https://en.wikipedia.org/wiki/Quickselect

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, Parsed, blocks, integer, lines};
use common::prelude::*;

/// The calories that each elf carries in all.
#[derive(Clone, Debug)]
pub struct Expedition {
    totals: Vec<u128>,
}

impl Puzzle for Expedition {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 1;
    const NAME: &str = "calorie-counting";
    const TITLE: &str = "Calorie Counting";
    const SUMMARY: &str = "Find the elf that carries the most calories";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("24000").part_two("45000")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let totals = parse::all(input, blocks(elf))?;
        ensure!(
            !may_be_double_spaced(input),
            "the file may be double-spaced, as a blank line follows every number and some gaps are \
             wider than others; leave one blank line between elves, and none between snacks"
        );
        Ok(Self { totals })
    }

    fn part_one(&self) -> Result<Answer> {
        sum_of_largest(&self.totals, 1)
    }

    fn part_two(&self) -> Result<Answer> {
        sum_of_largest(&self.totals, 3)
    }
}

fn sum_of_largest(totals: &[u128], count: usize) -> Result<Answer> {
    ensure!(totals.len() >= count, "there are fewer than {count} elves");
    let mut totals = totals.to_vec();
    totals.select_nth_unstable_by(count - 1, |a, b| b.cmp(a));
    Ok(totals[..count].iter().sum::<u128>().into())
}

/// Whether every gap between two numbers has a blank line, and some gaps have more than others.
fn may_be_double_spaced(input: &str) -> bool {
    let gaps = input.split(|c| c != '\n').map(str::len).filter(|&newlines| newlines > 0);
    gaps.clone().all(|newlines| newlines > 1) && gaps.clone().min() != gaps.max()
}

/// One elf's snacks, as their total.
fn elf(input: &[u8]) -> Parsed<'_, u128> {
    let mut total = 0;
    let (rest, _) = lines(integer.map(|calories: u64| total += u128::from(calories)))(input)?;
    Ok((rest, total))
}
