//! # It Hangs in the Balance
//!
//! Packages must be split into three groups of equal weight, or four in part two. The first group is to
//! have as few packages as it can, and then the least product of weights, which the puzzle calls its
//! quantum entanglement. That product is the answer.
//!
//! The [`plain`] solution tries every combination of one package, then of two, and so on. It looks at
//! about 600,000 for an official input.
//!
//! We go up by size too, but find the groups by [backtracking], heaviest package first. When even the
//! heaviest packages that are left cannot make up the weight, we turn back at once.
//!
//! A group of the right weight is not enough, because the rest must split evenly too. Official inputs
//! let a program forget that, but other inputs do not. Here each of three groups has to weigh 18:
//!
//! ```text
//! packages: 12 10 10 7 5 4 3 2 1
//!
//! first group   product   the rest
//! 12 5 1          60      10 10 7 4 3 2, where nothing adds up to 18
//! 10 7 1          70      12 4 2 and 10 5 3
//! ```
//!
//! So we take the groups in order of their products, and accept the first whose rest splits. That is
//! the same question again with one group fewer, so one recursive function answers both. It is a case of
//! [multiway number partitioning], for which no method is known that is always quick. Forty packages
//! take about 30 times as long as the official 28.
//!
//! ## House rules
//!
//! There are up to 1,000 packages. A weight is at least 1 and fits 32 bits, and weights may repeat. A
//! product fits 128 bits. A part in which the packages cannot be split has no answer, and a very long
//! search goes past a work limit.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/24), by Eric Wastl.
//!
//! [backtracking]: https://en.wikipedia.org/wiki/Backtracking
//! [multiway number partitioning]: https://en.wikipedia.org/wiki/Multiway_number_partitioning

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, error_at, integer_in, lines};
use common::prelude::*;

/// The packages that have to be loaded.
#[derive(Clone, Debug)]
pub struct Sleigh {
    packages: Group,
}

/// The weights of some packages, heaviest first.
type Group = Vec<u64>;

/// How many groups each part asks for.
const GROUPS: [usize; 2] = [3, 4];

/// This limits the depth of the recursion.
const MAX_PACKAGES: usize = 1000;

/// How many weights a part may add up or copy.
const MAX_WORK: usize = 400_000_000;

impl Puzzle for Sleigh {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 24;
    const NAME: &str = "it-hangs-in-the-balance";
    const TITLE: &str = "It Hangs in the Balance";
    const SUMMARY: &str = "Split the packages into groups of equal weight";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("99").part_two("44")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let weight = integer_in(1_u32.., "a package weighs at least 1");
        let mut packages = parse::all(input, lines(weight.map(u64::from)))?;
        if let Some(extra) = input.lines().nth(MAX_PACKAGES) {
            bail!(error_at(input, extra, "there are more than 1000 packages"));
        }
        packages.sort_unstable_by(|a, b| b.cmp(a));
        Ok(Self { packages })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(entanglement(&self.balance(Part::One)?[0]).ok_or(Overflow)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(entanglement(&self.balance(Part::Two)?[0]).ok_or(Overflow)?.into())
    }
}

impl Sleigh {
    /// All the groups of a part, the best one first.
    fn balance(&self, part: Part) -> Result<Vec<Group>> {
        let count = GROUPS[part.index()];
        let groups = split(&self.packages, count, &mut budget())?;
        groups.with_context(|| format!("the packages do not split into {count} equal groups"))
    }
}

fn budget() -> Budget {
    Budget::new(MAX_WORK, || anyhow!("there are too many ways to group the packages"))
}

/// The packages in `count` groups of equal weight, with the best first group that there can be.
fn split(packages: &[u64], count: usize, budget: &mut Budget) -> Result<Option<Vec<Group>>> {
    let total: u64 = packages.iter().sum();
    if !total.is_multiple_of(count as u64) {
        return Ok(None);
    }
    if count == 1 {
        return Ok(Some(vec![packages.to_vec()]));
    }
    // The smallest group cannot have more than its share of the packages.
    for size in 1..=packages.len() / count {
        let mut groups = choose(packages, size, total / count as u64, budget)?;
        groups.sort_by_cached_key(|group| entanglement(group).unwrap_or(u128::MAX));
        for group in groups {
            budget.spend(packages.len())?;
            if let Some(others) = split(&without(packages, &group), count - 1, budget)? {
                return Ok(Some([vec![group], others].concat()));
            }
        }
    }
    Ok(None)
}

/// Every different group of `size` packages that has exactly this weight.
fn choose(packages: &[u64], size: usize, weight: u64, budget: &mut Budget) -> Result<Vec<Group>> {
    if size == 0 {
        return Ok(if weight == 0 { vec![Group::new()] } else { Vec::new() });
    }
    let mut groups = Vec::new();
    for (index, heaviest) in packages.windows(size).enumerate() {
        budget.spend(size)?;
        if heaviest.iter().sum::<u64>() < weight {
            break;
        }
        let first = heaviest[0];
        let is_repeat = index > 0 && packages[index - 1] == first;
        if first > weight || is_repeat {
            continue;
        }
        for mut group in choose(&packages[index + 1..], size - 1, weight - first, budget)? {
            budget.spend(20 + size)?;
            group.insert(0, first);
            groups.push(group);
        }
    }
    Ok(groups)
}

/// The packages that are not in the group. Both are in the same order.
fn without(packages: &[u64], group: &[u64]) -> Group {
    let mut taken = group.iter().peekable();
    packages.iter().filter(|weight| taken.next_if_eq(weight).is_none()).copied().collect()
}

/// The product of the weights, unless it overflows.
fn entanglement(group: &[u64]) -> Option<u128> {
    group.iter().try_fold(1_u128, |product, &weight| product.checked_mul(weight.into()))
}
