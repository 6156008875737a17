//! # Mode Maze
//!
//! Each region of a cave is rocky, wet or narrow, by a formula that uses the regions above it and to
//! its left. Part one adds up the risk in the rectangle from the mouth to a target. Part two wants the
//! fastest way to the target, when each type of region rules out one of three tools, a step takes 1
//! minute, and a change of tool takes 7.
//!
//! Part one fills a table row by row, which is [dynamic programming].
//!
//! Part two is a shortest path in which a state is a place *and* a tool. The [`plain`] solution uses
//! [Dijkstra's algorithm], on a map so large that no sensible route could leave it.
//!
//! That explores far to the side of the target. The solver counts only the *delay* instead: the time
//! that a route loses against walking straight there with no change of tool.
//!
//! ```text
//! move               minutes   distance left   delay
//! step towards it          1              −1       0
//! step away from it        1              +1       2
//! change of tool           7               0       7
//! ```
//!
//! Every route takes the distance from the mouth to the target, plus its delay. So the least delay is
//! also the least time, and a search by delay leaves the wrong directions until last. This is one way
//! to write the [A* search algorithm]. Delays are small whole numbers, so the priority queue is just a
//! list of states for each delay, which is called a [bucket queue].
//!
//! The fastest route often goes dozens of columns past the target, so the table has no fixed size. It
//! grows whenever the search asks about a new region.
//!
//! An official target is near the left edge, and there `flood.rs` is faster still. For each tool it
//! keeps the regions that can be reached by now as a [bit array], and moves them all on a minute at once:
//!
//! ```text
//! reached with the torch             0 0 1 0 0 0 0 0
//! or one step from there             0 1 1 1 0 0 0 0
//! or with any tool 7 minutes ago     0 1 1 1 0 1 1 0
//! and the torch is allowed there     0 1 1 0 0 1 1 0
//! ```
//!
//! The flood allows for a delay of two fifths of the distance, a little more than official routes have,
//! and covers just the regions that such a route could visit. If it does not arrive in that time, the
//! search above takes over. Both the minutes and the two sides of the flood grow with the distance, so
//! a target three times as far away takes about 27 times the work.
//!
//! ## House rules
//!
//! The depth fits 32 bits, and the target's coordinates fit 16. Its rectangle may hold up to 10 million
//! regions. Part two has no answer if the mouth is wet, since the torch cannot be held there. It gives
//! up past a work limit, which a target five times as far as an official one stays within.
//!
//! The example is from [the puzzle](https://adventofcode.com/2018/day/22), by Eric Wastl.
//!
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm
//! [A* search algorithm]: https://en.wikipedia.org/wiki/A*_search_algorithm
//! [bucket queue]: https://en.wikipedia.org/wiki/Bucket_queue
//! [bit array]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod flood;
mod generate;
mod map;
mod mistakes;
pub mod plain;
mod search;

use common::parse::{self, checked, integer, newline};
use common::prelude::*;
use map::Map;
use search::moves;

/// What the scan of the cave says.
#[derive(Clone, Copy, Debug)]
pub struct Cave {
    depth: u32,
    target: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tool {
    Torch,
    ClimbingGear,
    Neither,
}

impl Puzzle for Cave {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 22;
    const NAME: &str = "mode-maze";
    const TITLE: &str = "Mode Maze";
    const SUMMARY: &str = "Work out a cave's terrain from its depth, and add up the risk";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("114").part_two("45")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let depth = integer.after("depth: ").before(newline);
        let target = (integer::<u16>.after("target: "), integer::<u16>.after(","));
        let target = target.map(|(x, y)| Vec2::new(x.into(), y.into()));
        let target = checked(target, "the target's rectangle has over 10 million regions", |it| {
            (it.x + 1) * (it.y + 1) <= 10_000_000
        });
        let (depth, target) = parse::all(input, (depth, target))?;
        Ok(Self { depth, target })
    }

    fn part_one(&self) -> Result<Answer> {
        let mut map = Map::new(*self);
        // The map grows most quickly in one go.
        map.erosion(self.target);
        Ok(self.rectangle().map(|place| map.region(place).risk()).sum::<u32>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        if let Some(minutes) = flood::fastest(*self) {
            return Ok(minutes.into());
        }
        let mut map = Map::new(*self);
        Ok(self.fastest(8_000_000, |state, _| moves(&mut map, state))?.into())
    }
}

impl Cave {
    /// The places from the mouth to the target, row by row.
    fn rectangle(self) -> impl Iterator<Item = Vec2> {
        (0..=self.target.y).flat_map(move |y| (0..=self.target.x).map(move |x| Vec2::new(x, y)))
    }
}
