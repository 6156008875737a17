//! # Step Counter
//!
//! An elf walks among the rocks of a garden. Part one counts the plots where he can be after exactly
//! 64 steps. In part two the map repeats in every direction, and he takes 26,501,365.
//!
//! The [`plain`] solution keeps the set of places where he can be, step after step. But he can waste
//! two steps by going there and back, so a plot counts if its distance is at most the steps and has
//! their **parity**. A **breadth-first search** finds those, and does for any short walk.
//!
//! The long walk is quickest with something that official gardens have: no rock in the
//! start's row or column. As the map repeats, these become a lattice of clear roads, with the same
//! *block* of plots in every square. No way beats a road, so each block is entered at its corner
//! nearest the start. Within a quadrant, then, all blocks are alike but for when he gets there:
//! 1 block at once, 2 after the length of a side, 3 after two sides, and so on. It is enough to
//! know the distances in one block, from each of its four corners. The copies of a plot that are in
//! reach add up as an **arithmetic series**, for any number of steps.
//!
//! Any other garden repeats too, but further out, and its quickest ways may run on a slant. So the
//! maps round the start are searched, and a pattern is **guessed and then proved**: far enough out,
//! each further map in some direction adds the same number of steps (see `pattern.rs`). The search
//! grows until the proof goes through.
//!
//! ## House rules
//!
//! In part one the elf stays on the map. If he cannot move at all, no plot counts. An `O`, as in the
//! puzzle's drawings, is a plot. The settings `steps` and `long-steps` are the lengths of the two walks.
//!
//! An input is at most 8 MiB. Without clear roads, a walk of over 2,500 steps is refused when the
//! searches come to 150 million cells. That is enough for small gardens, and for those of the official
//! size that have some clear row and column, such as the border. With rocks in every row, it seldom is.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/21), by Eric Wastl.

mod blocks;
mod explain;
mod generate;
mod mistakes;
mod pattern;
pub mod plain;
#[cfg(test)]
mod tests;
mod window;

use blocks::Quadrants;
use common::parse::{self, among, error_at, grid, only_cell};
use common::prelude::*;
use pattern::{Heading, Pattern};
use window::{Cross, Reach, Rings, Window};

const STEPS: Setting = Setting::new("steps", 64, 0..=1_000_000_000, "the steps of part one");
const LONG_STEPS: Setting =
    Setting::new("long-steps", 26_501_365, 0..=1_000_000_000, "the steps of part two");

/// The longest walk in the endless garden that is searched from end to end.
const SHORT_WALK: usize = 2500;

/// The map, and how far the elf walks.
#[derive(Clone, Debug)]
pub struct Garden {
    is_plot: Grid<bool>,
    start: Point,
    /// The steps of each part.
    steps: [usize; 2],
    quadrants: Shared<Quadrants>,
    searches: [Shared<Search>; 2],
}

/// What a search has found out about a walk.
#[derive(Clone, Debug)]
struct Search {
    ends: u64,
    /// As far as the walk goes, or the search did.
    rings: Rings,
    /// Those of the pattern that counted the rest, if one was needed.
    headings: Vec<Heading>,
}

impl Puzzle for Garden {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 21;
    const NAME: &str = "step-counter";
    const TITLE: &str = "Step Counter";
    const SUMMARY: &str = "Count the plots where a walk can end, in a garden that repeats for ever";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("16")
        .part_two("1594")
        .set(&[("steps", 6), ("long-steps", 50)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const SETTINGS: &[Setting] = &[STEPS, LONG_STEPS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let map = parse::all(input, grid("`.`, `#` or `S`", among(b".#SO")))?;
        if !input.contains('S')
            && let Some(mark) = input.find('O')
        {
            bail!(error_at(input, &input[mark..], "the map has no `S`; an `O` mark may hide it"));
        }
        Ok(Self {
            is_plot: map.map(|&cell| cell != b'#'),
            start: only_cell(input, &map, "`S`", among(b"S"))?,
            steps: [settings.get(STEPS)?, settings.get(LONG_STEPS)?],
            quadrants: Shared::default(),
            searches: Default::default(),
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.ends(Part::One)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.ends(Part::Two)?.into())
    }
}

impl Garden {
    /// The number of plots where a part's walk can end.
    fn ends(&self, part: Part) -> Result<u64> {
        if self.goes_by_blocks(part) {
            return Ok(self.quadrants()?.ends(self.steps[part.index()]));
        }
        Ok(self.search(part)?.ends)
    }

    /// Blocks repeat for ever, so they do for part one only if its walk is too short to leave the map.
    fn goes_by_blocks(&self, part: Part) -> bool {
        let (Point { x, y }, side) = (self.start, self.is_plot.width());
        side == self.is_plot.height()
            && self.is_plot.rows().zip(self.is_plot.row(y)).all(|(row, &plot)| plot && row[x])
            && (part == Part::Two || self.steps[0] <= x.min(y).min(side - 1 - x.max(y)))
            && self.quadrants().is_ok()
    }

    fn quadrants(&self) -> Result<&Quadrants> {
        self.quadrants.get(|| Quadrants::survey(self, blocks::plots_by_distance))
    }

    fn search(&self, part: Part) -> Result<&Search> {
        let steps = self.steps[part.index()];
        self.searches[part.index()].get(|| match part {
            Part::One => Ok(Search::of_whole_walk(window::rings_on_map(self, steps), steps)),
            Part::Two if steps <= SHORT_WALK => self.search_whole_walk(steps),
            Part::Two => self.search_for_pattern(steps),
        })
    }

    fn search_whole_walk(&self, steps: usize) -> Result<Search> {
        let radius = i64::try_from(steps)?;
        let window = Window::search(self, Vec2::new(radius, radius), &mut budget())?;
        Ok(Search::of_whole_walk(window.into_rings(steps as u64), steps))
    }

    fn search_for_pattern(&self, steps: usize) -> Result<Search> {
        let mut budget = budget();
        let mut reach = Reach { long: 1, short: 1 };
        let walk = steps as u64;
        loop {
            let cross = Cross::search(self, reach, &mut budget)?;
            // Rocks may shut the elf in.
            if cross.wide.steps_to_edge() >= walk {
                return Ok(Search::of_whole_walk(cross.wide.into_rings(walk), steps));
            }
            let flaw = match Pattern::guess(self, &cross) {
                Err(out_of_reach) => out_of_reach,
                Ok(pattern) => {
                    let Some(flaw) = pattern.flaw(&mut budget)? else {
                        let (ends, headings) = (pattern.ends(walk), pattern.headings);
                        return Ok(Search { ends, rings: cross.wide.into_rings(walk), headings });
                    };
                    flaw
                }
            };
            reach = pattern::wider(reach, flaw);
        }
    }

    fn size(&self) -> Vec2 {
        Point::new(self.is_plot.width(), self.is_plot.height()).into()
    }

    /// Where the start's copy is, this many maps across and down from the start.
    fn middle_of(&self, tile: Vec2) -> Vec2 {
        tile.zip(self.size(), |maps, side| maps * side)
    }

    /// The cell of the map that lies this far from the start in the endless garden.
    fn on_map(&self, place: Vec2) -> Point {
        let Vec2 { x, y } = (place + self.start.into()).zip(self.size(), i64::rem_euclid);
        Point::new(x as usize, y as usize)
    }
}

impl Search {
    fn of_whole_walk(rings: Rings, steps: usize) -> Self {
        let is_stuck = steps > 0 && rings.len() == 1;
        let ends = rings.iter().skip(steps % 2).step_by(2).map(|&plots| u64::from(plots)).sum();
        Self { ends: if is_stuck { 0 } else { ends }, rings, headings: Vec::new() }
    }
}

fn budget() -> Budget {
    Budget::new(150_000_000, || {
        anyhow!("the distances fall into no pattern near enough to the start to search")
    })
}
