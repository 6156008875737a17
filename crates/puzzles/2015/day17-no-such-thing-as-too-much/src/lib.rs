//! # No Such Thing as Too Much
//!
//! We have 150 litres of eggnog, and containers of various sizes. Part one counts the combinations
//! of containers that hold exactly that much. Part two counts only those with the fewest containers.
//!
//! The [`plain`] solution tries every subset. Twenty containers have about a million, and each
//! further container doubles that.
//!
//! But this is the [subset sum problem] with small numbers, which suits [dynamic programming]. We keep
//! a table of how many combinations there are for each number of containers and each volume. A new
//! container can join any combination so far, so every count is also added to the cell that is one
//! row down, and further right by the container's size. Here a container of 2 litres joins two
//! others, of 1 and 2:
//!
//! ```text
//!                before               after
//! litres         0 1 2 3 4 5          0 1 2 3 4 5
//! 0 containers   1 . . . . .          1 . . . . .
//! 1 container    . 1 1 . . .          . 1 2 . . .
//! 2 containers   . . . 1 . .          . . . 2 1 .
//! 3 containers   . . . . . .          . . . . . 1
//! ```
//!
//! We fill the rows from the bottom up, so that the new container never joins a combination that has
//! it already. In the end we read the column for 150 litres. Part one is its sum, and part two is
//! its first count above 0.
//!
//! Each container updates every row, and more containers need more rows, up to one for each litre. So
//! ten times the containers take about a hundred times as long.
//!
//! ## House rules
//!
//! A size is at least 1 and fits 32 bits. Containers of the same size are still different containers.
//! If no combination fits, part one is 0 and part two has no answer. Answers fit 128 bits, and tens of
//! thousands of containers go past a work limit. The setting `litres` is the amount of eggnog.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/17), by Eric Wastl.
//!
//! [subset sum problem]: https://en.wikipedia.org/wiki/Subset_sum_problem
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer_in, lines};
use common::prelude::*;

/// The sizes of the containers, and how much eggnog they have to hold.
#[derive(Clone, Debug)]
pub struct Kitchen {
    sizes: Vec<usize>,
    litres: usize,
    ways: Shared<Vec<Count>>,
}

/// A number of combinations. It stops at the greatest value, which stands for "too many".
type Count = u128;

const LITRES: Setting = Setting::new("litres", 150, 1..=1000, "how much eggnog there is");

/// How many cells of the table may be updated.
const MAX_WORK: usize = 500_000_000;

impl Puzzle for Kitchen {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 17;
    const NAME: &str = "no-such-thing-as-too-much";
    const TITLE: &str = "No Such Thing as Too Much";
    const SUMMARY: &str = "Count the combinations of containers that hold the eggnog exactly";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .set(&[("litres", 25)])
        .part_one("4")
        .part_two("3")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[LITRES];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let size = integer_in(1_u32.., "a container holds at least 1 litre");
        let sizes = parse::all(input, lines(size.map(|size| size as usize)))?;
        Ok(Self::new(sizes, settings.get(LITRES)?))
    }

    fn part_one(&self) -> Result<Answer> {
        exact(self.ways()?.iter().copied().fold(0, Count::saturating_add))
    }

    fn part_two(&self) -> Result<Answer> {
        exact(self.ways()?[self.fewest()?])
    }
}

impl Kitchen {
    fn new(sizes: Vec<usize>, litres: usize) -> Self {
        Self { sizes, litres, ways: Shared::default() }
    }

    /// For each number of containers, from 0, how many combinations hold the eggnog.
    fn ways(&self) -> Result<&Vec<Count>> {
        self.ways.get(|| count_ways(&self.sizes, self.litres))
    }

    /// The fewest containers that hold the eggnog.
    fn fewest(&self) -> Result<usize> {
        let fewest = self.ways()?.iter().position(|&count| count > 0);
        fewest.with_context(|| format!("no combination holds exactly {} litres", self.litres))
    }
}

fn count_ways(sizes: &[usize], litres: usize) -> Result<Vec<Count>> {
    let mut budget = Budget::new(MAX_WORK, || anyhow!("there are too many containers"));
    // Each container takes at least a litre, which bounds how many can be used.
    let most = sizes.len().min(litres);
    let mut table: Vec<Vec<Count>> = vec![vec![0; litres + 1]; most + 1];
    table[0][0] = 1;

    for &size in sizes {
        budget.spend(most * litres)?;
        for used in (1..=most).rev() {
            for volume in size..=litres {
                let joined = table[used - 1][volume - size];
                table[used][volume] = table[used][volume].saturating_add(joined);
            }
        }
    }
    Ok(table.iter().map(|row| row[litres]).collect())
}

fn exact(count: Count) -> Result<Answer> {
    ensure!(count < Count::MAX, Overflow);
    Ok(count.into())
}
