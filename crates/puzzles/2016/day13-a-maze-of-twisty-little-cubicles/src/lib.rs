//! # A Maze of Twisty Little Cubicles
//!
//! A formula and the input, a favourite number, say which locations of an office are walls. We start at
//! 1,1. Part one wants the fewest steps to 31,39, and part two counts the locations within 50 steps.
//!
//! The office has no right or bottom edge, so we store no map. We ask the formula about a location when
//! we come to it: it is a wall if the result has an odd number of 1 bits, its [population count].
//!
//! Both parts are a [breadth-first search], which visits the locations in order of their distance. Part
//! one stops it at the goal, and part two at the first location that is too far. These are the distances
//! up to 9 in the example, where `G` is its goal, 11 steps away:
//!
//! ```text
//! 2#.####.##
//! 10#45#...#
//! #1234##...
//! ###4#.###.
//! .##56#.G#.
//! ..##789.#.
//! #...##.###
//! ```
//!
//! ## House rules
//!
//! The favourite number fits 32 bits. The start counts as visited even if the formula makes it a wall,
//! as it does for some official inputs. A part may visit 2 million locations. The settings `x` and `y`
//! are the goal, and `steps` is the distance in part two.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/13), by Eric Wastl.
//!
//! [population count]: https://en.wikipedia.org/wiki/Hamming_weight
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, integer};
use common::prelude::*;
use common::search::breadth_first;

/// The favourite number, and what the two parts ask.
#[derive(Clone, Copy, Debug)]
pub struct Office {
    favourite: u32,
    start: Vec2,
    goal: Vec2,
    steps: usize,
}

/// A location, and the fewest steps to it.
type Visit = (Vec2, usize);

const GOAL_X: Setting = Setting::new("x", 31, 0..=10_000, "the column of the goal");
const GOAL_Y: Setting = Setting::new("y", 39, 0..=10_000, "the row of the goal");
const STEPS: Setting = Setting::new("steps", 50, 0..=1_000_000, "a limit that part one ignores");

/// This also keeps the coordinates small enough for the formula.
const MAX_VISITS: usize = 2_000_000;

impl Puzzle for Office {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 13;
    const NAME: &str = "a-maze-of-twisty-little-cubicles";
    const TITLE: &str = "A Maze of Twisty Little Cubicles";
    const SUMMARY: &str = "Find the shortest way through a maze whose walls come from a formula";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .set(&[("x", 7), ("y", 4)])
        .part_one("11")
        .part_two("151")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[GOAL_X, GOAL_Y, STEPS];
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        Ok(Self {
            favourite: parse::all(input, integer)?,
            start: Vec2::new(1, 1),
            goal: Vec2::new(settings.get(GOAL_X)?, settings.get(GOAL_Y)?),
            steps: settings.get(STEPS)?,
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.steps_to_goal(Self::is_open)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.within_reach(Self::is_open)?.len().into())
    }
}

/// Says where one can walk. A classic mistake has its own.
type Rule = fn(&Office, Vec2) -> bool;

impl Office {
    fn is_open(&self, location: Vec2) -> bool {
        location.x >= 0 && location.y >= 0 && self.has_even_bits(location)
    }

    fn has_even_bits(&self, Vec2 { x, y }: Vec2) -> bool {
        let sum = x * x + 3 * x + 2 * x * y + y + y * y + i64::from(self.favourite);
        sum.count_ones().is_multiple_of(2)
    }

    /// Every location that can be reached, nearest first.
    fn visits(&self, is_open: Rule) -> impl Iterator<Item = Visit> {
        breadth_first([self.start], move |location| {
            location.neighbours().into_iter().filter(move |&next| is_open(self, next))
        })
    }

    fn steps_to_goal(&self, is_open: Rule) -> Result<usize> {
        let mut budget = budget();
        for (location, steps) in self.visits(is_open) {
            budget.spend(1)?;
            if location == self.goal {
                return Ok(steps);
            }
        }
        bail!("there is no way to {},{}", self.goal.x, self.goal.y)
    }

    fn within_reach(&self, is_open: Rule) -> Result<Vec<Visit>> {
        let mut budget = budget();
        let near = self.visits(is_open).take_while(|&(_, steps)| steps <= self.steps);
        near.map(|visit| budget.spend(1).map(|()| visit)).collect()
    }
}

fn budget() -> Budget {
    Budget::new(MAX_VISITS, || anyhow!("the search has visited 2 million locations"))
}
