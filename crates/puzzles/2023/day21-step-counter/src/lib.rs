//! # Step Counter
//!
//! An elf walks among the rocks of a garden. Part one counts the plots where he can be after
//! exactly 64 steps. In part two the map repeats in every direction, and he takes 26,501,365.
//!
//! The [`plain`] solution keeps the set of places where he can be, step after step. But he can
//! waste two steps by going there and back. So a plot counts if its distance is at most the number
//! of steps, and the steps left over are even. A [breadth-first search] finds the distances, and
//! that is enough for any short walk.
//!
//! The long walk is easy in official gardens, because they have no rock in the start's row or
//! column. As the map repeats, these become a lattice of clear roads, with the same *block* of
//! plots in every square. Nothing is quicker than a road, so the best way into a block is through
//! its corner nearest the start. Take a plot that is 4 steps away, on a map of side 5. These are
//! the distances to its copies in the blocks further right and down:
//!
//! ```text
//!  4   9  14  19      One copy is 4 away, two are 9, three are 14,
//!  9  14  19          and four are 19. A walk of 20 steps can end on
//! 14  19              those at 4 and 14, which makes 1 + 3 copies.
//! 19
//! ```
//!
//! So we measure only the four blocks round the start, and count the copies of each plot as an
//! [arithmetic series].
//!
//! In any other garden the distances repeat too, but further out, and the quickest ways may run on
//! a slant. There we search the maps round the start, and guess a pattern: far enough out, each
//! further map in some direction adds the same number of steps. We then try to prove the pattern,
//! and search further if that fails. `pattern.rs` has the details.
//!
//! ## House rules
//!
//! In part one the elf stays on the map. If he cannot move at all, no plot counts. An `O`, as in
//! the puzzle's drawings, is a plot. The settings `steps` and `long-steps` are the lengths of the
//! two walks.
//!
//! An input is at most 8 MiB. Without clear roads, a walk of over 2,500 steps is refused past a
//! work limit. The limit is enough for small gardens, and for those of the official size that have
//! some clear row and column, such as the border. With rocks in every row, it seldom is.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/21), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [arithmetic series]: https://en.wikipedia.org/wiki/Arithmetic_progression

mod blocks;
mod explain;
mod generate;
mod mistakes;
mod pattern;
pub mod plain;
#[cfg(test)]
mod tests;
mod window;

use common::parse::{self, among, error_at, grid, only_cell};
use common::prelude::*;
use pattern::Pattern;
use window::{Cross, Reach, Window};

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
}

impl Puzzle for Garden {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 21;
    const NAME: &str = "step-counter";
    const TITLE: &str = "Step Counter";
    const SUMMARY: &str = "Count the garden plots where a walk can end";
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
        let start = only_cell(input, &map, "`S`", among(b"S"))?;
        let steps = [settings.get(STEPS)?, settings.get(LONG_STEPS)?];
        Ok(Self { is_plot: map.map(|&cell| cell != b'#'), start, steps })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(ends(&window::rings_on_map(self, self.steps[0]), self.steps[0]).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let steps = self.steps[1];
        let ends = match blocks::rings(self) {
            Ok(rings) => self.ends_in_copies(&rings, steps),
            Err(_) if steps <= SHORT_WALK => self.ends_by_search(steps)?,
            Err(_) => self.ends_by_pattern(steps)?,
        };
        Ok(ends.into())
    }
}

impl Garden {
    fn has_clear_roads(&self) -> bool {
        let Point { x, y } = self.start;
        self.is_plot.width() == self.is_plot.height()
            && self.is_plot.rows().zip(self.is_plot.row(y)).all(|(row, &plot)| plot && row[x])
    }

    /// The ends of a walk in a garden with clear roads, given the rings of its four blocks.
    fn ends_in_copies(&self, rings: &[u32], steps: usize) -> u64 {
        let side = self.is_plot.width();
        // The roads through the start belong to no block. Every other plot on them counts.
        let mut ends = 4 * steps.div_ceil(2) as u64 + u64::from(steps.is_multiple_of(2));
        for (distance, &plots) in rings.iter().enumerate().take(steps + 1) {
            let spare = steps - distance;
            // There are `k + 1` copies `k` sides further on. They count if the steps left are even.
            let diagonals = (spare / side) as u64 + 1;
            let copies = match (side % 2, spare % 2) {
                (0, 0) => diagonals * (diagonals + 1) / 2, // 1 + 2 + 3 + …
                (0, _) => 0,
                (_, 0) => diagonals.div_ceil(2).pow(2), // 1 + 3 + 5 + …
                _ => (diagonals / 2) * (diagonals / 2 + 1), // 2 + 4 + 6 + …
            };
            ends += u64::from(plots) * copies;
        }
        ends
    }

    /// Searches as far as the walk can go.
    fn ends_by_search(&self, steps: usize) -> Result<u64> {
        let radius = i64::try_from(steps)?;
        Ok(ends(&Window::search(self, Vec2::new(radius, radius), &mut budget())?.rings, steps))
    }

    /// Searches further and further, until the distances follow a pattern.
    fn ends_by_pattern(&self, steps: usize) -> Result<u64> {
        let mut budget = budget();
        let mut reach = Reach { long: 1, short: 1 };
        loop {
            let cross = Cross::search(self, reach, &mut budget)?;
            // Rocks may shut the elf in.
            if cross.wide.steps_to_edge() >= steps as u64 {
                return Ok(ends(&cross.wide.rings, steps));
            }
            let flaw = match Pattern::guess(self, &cross) {
                Err(out_of_reach) => out_of_reach,
                Ok(pattern) => match pattern.flaw(&mut budget)? {
                    Some(flaw) => flaw,
                    None => return Ok(pattern.ends(steps as u64)),
                },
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

/// The plots where a walk can end, given how many lie at each distance.
fn ends(rings: &[u32], steps: usize) -> u64 {
    let is_stuck = steps > 0 && rings.len() == 1;
    let even_spare = rings.iter().take(steps + 1).skip(steps % 2).step_by(2);
    if is_stuck { 0 } else { even_spare.copied().map(u64::from).sum() }
}

fn budget() -> Budget {
    Budget::new(150_000_000, || {
        anyhow!("the distances fall into no pattern near enough to the start to search")
    })
}
