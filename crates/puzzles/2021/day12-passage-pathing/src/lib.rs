//! # Passage Pathing
//!
//! Tunnels join big caves and small ones. Part one counts the paths from `start` to `end` that
//! enter no small cave twice. Part two has one *spare visit*: a single small cave may be entered
//! twice.
//!
//! The [`plain`] solution walks every path. Two observations save that.
//!
//! A big cave remembers nothing, so it is only a way of getting from one small cave to another, or
//! back to the same one. `Hops` counts those ways, and the big caves disappear.
//!
//! And how a path may go on depends only on where it is, which small caves it has seen, and whether
//! it still has the spare visit; not on the order in which it saw them. So the search in `memo.rs`
//! uses **memoisation**: it counts the ways on from each such state once. An official map has about
//! seven small caves, and its hundred thousand paths pass through under a thousand states.
//!
//! A set holds 128 small caves. On a map with more, the paths are counted one by one, by the
//! **backtracking** in `walk.rs` that also lists them for the explanation.
//!
//! ## House rules
//!
//! A name is all capitals or all small letters, of any length. A path is its list of caves, so a
//! tunnel that is listed twice counts once. There is no answer if two big caves are side by side,
//! or if `start` or `end` is missing. If they are merely not connected, the answer is 0.
//!
//! No method counts paths quickly on every map. Each part gives up after [`MOST_WORK`] steps, or
//! with [`MOST_STATES`] states in memory. That allows 14 small caves, besides `start` and `end`,
//! that are all joined to each other; up to 128 that are thinly joined; and any number if the paths
//! are few. An input may be up to 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/12), by Eric Wastl.

mod explain;
mod generate;
mod memo;
pub mod plain;
mod read;
mod walk;

use std::ops::{ControlFlow, Range};

use common::prelude::*;

/// The most steps that one part may take. A step is about one look at a tunnel or a cave.
pub const MOST_WORK: usize = 800_000_000;

/// The most states of a path that one part may remember.
pub const MOST_STATES: usize = 3_000_000;

/// A map of caves.
#[derive(Clone, Debug)]
pub struct Caves {
    text: String,
    /// Where each cave's name is in the text. The small caves come first.
    names: Vec<Range<u32>>,
    /// The number of small caves, with `start` and `end`.
    small: usize,
    /// One for each line.
    tunnels: Vec<[Cave; 2]>,
    /// The answer to each part.
    counts: [Shared<u128>; 2],
}

/// An index into the names.
type Cave = u32;

const START: Cave = 0;
const END: Cave = 1;

/// A set of small caves, one bit to each.
type Set = u128;

impl Puzzle for Caves {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 12;
    const NAME: &str = "passage-pathing";
    const TITLE: &str = "Passage Pathing";
    const SUMMARY: &str = "Count the paths through a system of big and small caves";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("10").part_two("36")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        read::caves(input)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.paths(Part::One)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.paths(Part::Two)?.into())
    }
}

impl Caves {
    /// Counts the paths for one part.
    fn count_paths(&self, part: Part) -> Result<u128> {
        self.check()?;

        let (spare, mut budget) = (part == Part::Two, budget(MOST_WORK));
        if self.small <= Set::BITS as usize {
            return memo::count(&Hops::new(self), spare, budget);
        }
        let mut paths = 0;
        walk::Tunnels::new(self).each_path(spare, &mut budget, |_| {
            paths += 1;
            ControlFlow::Continue(())
        })?;
        Ok(paths)
    }

    fn paths(&self, part: Part) -> Result<u128> {
        if part == Part::Two {
            // Part two has the same paths and more, so it is refused whenever part one is.
            self.paths(Part::One)?;
        }
        self.counts[part.index()].get(|| self.count_paths(part)).copied()
    }

    /// Refuses a map on which the question makes no sense.
    fn check(&self) -> Result<()> {
        let is_endless = |tunnel: &[Cave; 2]| tunnel.iter().all(|&cave| self.is_big(cave));
        if let Some(index) = self.tunnels.iter().position(is_endless) {
            let [a, b] = self.tunnels[index].map(|cave| self.name(cave));
            bail!(
                "line {} joins two big caves, {a:.20} and {b:.20}, so paths need never end",
                index + 1
            );
        }
        for (cave, name) in [(START, "start"), (END, "end")] {
            ensure!(!self.name(cave).is_empty(), "no cave is called `{name}`");
        }
        Ok(())
    }

    fn is_big(&self, cave: Cave) -> bool {
        cave as usize >= self.small
    }

    fn name(&self, cave: Cave) -> &str {
        let Range { start, end } = self.names[cave as usize];
        &self.text[start as usize..end as usize]
    }
}

/// For each two small caves, the ways from one to the other: by a tunnel, or through one big cave.
struct Hops(Grid<u32>);

impl Hops {
    /// The small caves must fit in a [`Set`], and no two big caves may be side by side.
    fn new(caves: &Caves) -> Self {
        let mut ways = Grid::new(caves.small, caves.small, 0);
        let mut round_big: Vec<Set> = vec![0; caves.names.len() - caves.small];
        for &[a, b] in &caves.tunnels {
            let (small, other) = (a.min(b) as usize, a.max(b) as usize);
            if let Some(big) = other.checked_sub(caves.small) {
                round_big[big] |= 1 << small;
            } else {
                ways.row_mut(small)[other] = 1;
                ways.row_mut(other)[small] = 1;
            }
        }
        for neighbours in round_big {
            for from in members(neighbours) {
                let row = ways.row_mut(from);
                members(neighbours).for_each(|to| row[to] += 1);
            }
        }
        Self(ways)
    }

    /// The ways from one small cave to each.
    fn from(&self, cave: usize) -> &[u32] {
        self.0.row(cave)
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

fn budget(steps: usize) -> Budget {
    Budget::new(steps, || anyhow!("there are too many paths to count within the limit on work"))
}
