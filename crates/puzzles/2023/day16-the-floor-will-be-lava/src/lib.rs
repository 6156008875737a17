//! # The Floor Will Be Lava
//!
//! A beam of light bounces among mirrors and splitters. Part one counts the tiles that it energizes
//! when it enters at the top left, and part two finds the most for any way in from the edge.
//!
//! Beams can run in loops, so a [depth-first search] follows them and notes the directions in which
//! each tile has been entered. Light that enters a tile the same way again has nothing to add. The
//! [`plain`] solution runs that search afresh from each of the 440 entrances.
//!
//! But most beams either leave the grid soon, or run into one great web of splitters that all light
//! each other, as part one's beam does. So we leave part one's light on, follow each entrance's
//! beam only until it joins that light, and count its steps on to dark tiles. With the tiles that
//! were lit already, that is at least as many as the new beam would energize alone. It is an upper
//! bound for that entrance, and quick to find.
//!
//! The rest is [branch and bound]: try the entrances in the dark, highest bound first, until no
//! bound that is left can beat the best so far. In this grid, part one's beam energizes 10 tiles:
//!
//! ```text
//! \ . . .     entrance         bound   alone
//! | . / .     down column 2    14       6
//! \ . \ .     down column 3    13      13
//! / - \ |     the other 14     12 or less, so they are not tried
//! ```
//!
//! An official grid needs only one or two full searches. If part one's beam misses the web, the
//! bounds save no time, but the answer is still right.
//!
//! ## House rules
//!
//! The grid is any rectangle. The tile by which a beam enters acts on it like any other. Arrows and
//! the digits 2 to 4, with which the puzzle draws beams, are empty space.
//!
//! An input is at most 4 MiB. Part two gives up past a work limit, which no grid of up to 200 by
//! 200 tiles can reach. If part one's beam finds the web, as it does in official grids, then even
//! 800 by 800 tiles are answered.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/16), by Eric Wastl.
//!
//! [depth-first search]: https://en.wikipedia.org/wiki/Depth-first_search
//! [branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound

mod bound;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use bound::Scout;
use common::parse::{self, among, error_at, grid};
use common::prelude::*;

/// The grid of mirrors and splitters.
#[derive(Clone, Debug)]
pub struct Contraption {
    /// They have a border, so points count from 1.
    tiles: Grid<u8>,
    first_light: Shared<Light>,
}

/// A beam that is entering a tile.
type Beam = (Point, Direction);

/// Part one's beam.
const TOP_LEFT: Beam = (Point::new(1, 1), Direction::Right);

const BORDER: u8 = b' ';

/// Where light has been.
#[derive(Clone, Debug)]
struct Light {
    /// For each tile, a bit for each direction in which a beam has entered it.
    ways: Grid<u8>,
    energized: usize,
    /// How many bits are set, which measures the work done. There are at most 4 for each tile.
    steps: u32,
}

impl Puzzle for Contraption {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 16;
    const NAME: &str = "the-floor-will-be-lava";
    const TITLE: &str = "The Floor Will Be Lava";
    const SUMMARY: &str = "Count the tiles that a beam energizes among mirrors and splitters";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("46").part_two("51")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        // The puzzle also draws the energized tiles, without their mirrors.
        if let Some(mark) = input.matches('#').next() {
            bail!(error_at(input, mark, "`#` marks hide the mirrors; use the grid without them"));
        }
        let tiles = parse::all(input, grid("`.`, `/`, `\\`, `|` or `-`", among(br"./\|-<>^v234")))?;
        Ok(Self { tiles: tiles.bordered(1, BORDER), first_light: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.first_light().energized.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best(entrances(&self.tiles))?.0.into())
    }
}

impl Contraption {
    /// No light yet. The border counts as entered in every direction, so that beams stop there.
    fn darkness(&self) -> Light {
        let ways = self.tiles.map(|&tile| if tile == BORDER { 0b1111 } else { 0 });
        Light { ways, energized: 0, steps: 0 }
    }

    fn first_light(&self) -> &Light {
        self.first_light.get_or_init(|| self.shine(self.darkness(), TOP_LEFT))
    }

    /// Adds a beam to the light that is there already, and follows it as long as it does anything new.
    fn shine(&self, mut light: Light, (start, way): Beam) -> Light {
        let offsets = self.tiles.offsets();
        let tiles = self.tiles.cells();
        let ways = &mut light.ways.cells_mut()[..tiles.len()];
        let (mut energized, mut steps) = (light.energized, light.steps);
        let mut waiting = vec![(self.tiles.index_of(start), way)];
        while let Some((mut at, mut way)) = waiting.pop() {
            while ways[at] & (1 << way.index()) == 0 {
                energized += usize::from(ways[at] == 0);
                steps += 1;
                ways[at] |= 1 << way.index();
                match (tiles[at], way.is_vertical()) {
                    (b'/', true) | (b'\\', false) => way = way.right(),
                    (b'/', false) | (b'\\', true) => way = way.left(),
                    (b'-', true) | (b'|', false) => {
                        way = way.right();
                        waiting.push((at.wrapping_add_signed(-offsets[way.index()]), way.back()));
                    }
                    _ => {}
                }
                at = at.wrapping_add_signed(offsets[way.index()]);
            }
        }
        Light { energized, steps, ..light }
    }

    /// The most tiles that any of these beams energizes, and a beam that does so.
    fn best(&self, beams: impl Iterator<Item = Beam>) -> Result<(usize, Beam)> {
        let mut budget = Budget::new(400_000_000, || anyhow!("the light takes too long to follow"));
        let mut scout = Scout::new(&self.tiles, self.first_light());
        let bounds = beams.map(|beam| Ok((scout.bound(beam, &mut budget)?, beam)));
        let mut bounds = bounds.collect::<Result<Vec<_>>>()?;
        bounds.sort_unstable();

        let mut best = (0, TOP_LEFT);
        while let Some((_, beam)) = bounds.pop_if(|(bound, _)| *bound > best.0) {
            let light = self.shine(self.darkness(), beam);
            // Clearing a tile is much quicker than taking a step.
            budget.spend(self.tiles.cells().len() / 16 + light.steps as usize)?;
            best = best.max((light.energized, beam));
        }
        Ok(best)
    }
}

/// Every step from the border into the grid.
fn entrances(tiles: &Grid<u8>) -> impl Iterator<Item = Beam> {
    let border = tiles.points_where(|&tile| tile == BORDER);
    let steps = |from| Direction::ALL.map(|way| Some((tiles.step(from, way)?, way)));
    border.flat_map(steps).flatten().filter(|&(at, _)| tiles[at] != BORDER)
}
