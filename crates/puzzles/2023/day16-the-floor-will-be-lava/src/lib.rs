//! # The Floor Will Be Lava
//!
//! A beam of light bounces among mirrors and splitters. Part one counts the tiles that it energizes
//! when it enters at the top left, and part two finds the most for any way in from the edge.
//!
//! The [`plain`] solution follows the light afresh from each of the 440 entrances.
//!
//! But a splitter sends out the same two beams whatever hits it. So each beam is traced only once,
//! as far as the next splitter that splits it, and that makes a **directed graph**. Its largest
//! **strongly connected component**, the *hub*, is a crowd of splitters that all light one another.
//! Light that reaches any of them energizes the same thousands of tiles, which are counted once.
//! Each entrance then needs only a short **depth-first search** that stops at the hub.
//!
//! ## House rules
//!
//! The grid is any rectangle. The tile by which a beam enters acts on it like any other. Arrows and the
//! digits 2 to 4, with which the puzzle draws beams, are empty space.
//!
//! An input is at most 4 MiB. Part two gives up if the beams between splitters cross over 16 million tiles,
//! or the searches 500 million. Part one then follows its one beam as the plain solution does.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/16), by Eric Wastl.

mod beams;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::mem::replace;

use beams::Beams;
use common::parse::{self, ParseError, among, error_at, grid};
use common::prelude::*;

/// The grid of mirrors and splitters.
#[derive(Clone, Debug)]
pub struct Contraption {
    tiles: Grid<u8>,
    energized: Shared<Vec<usize>>,
}

/// A beam that is entering a tile.
type Beam = (Point, Direction);

/// Part one's beam.
const TOP_LEFT: Beam = (Point::new(0, 0), Direction::Right);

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
        let (is_tile, is_mark) = (among(b"./\\|-"), among(b"<>^v234"));
        let drawn = grid("`.`, `/`, `\\`, `|` or `-`", |tile| is_tile(tile) | is_mark(tile));
        let drawn = parse::all(input, drawn).map_err(|error| naming_marks(input, error))?;
        let tiles = drawn.map(|&tile| if is_mark(tile) { b'.' } else { tile });
        Ok(Self { tiles, energized: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let alone =
            || plain::energized(&self.tiles, TOP_LEFT).points_where(|&is_lit| is_lit).count();
        Ok(self.energized().map_or_else(|_| alone(), |counts| counts[0]).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.energized()?.iter().copied().max().context("there is no way in")?.into())
    }
}

impl Contraption {
    /// How many tiles each of the [`entrances`] energizes.
    fn energized(&self) -> Result<&Vec<usize>> {
        self.energized.get(|| {
            let beams = Beams::trace(&self.tiles)?;
            let hub = beams.hub();
            let mut light = Light::new(&beams);

            // First, what the hub lights by itself.
            let (nothing, dark) = (vec![false; hub.len()], vec![false; light.tiles.len()]);
            let member = hub.iter().position(|&is_in| is_in).unwrap_or(0);
            let by_hub = light.spread(member, &nothing, &dark)?.tiles;
            let is_lit_by_hub: Vec<_> = light.tiles.iter().map(|&round| round != 0).collect();

            let count = |entrance| {
                let glow = light.spread(entrance, &hub, &is_lit_by_hub)?;
                Ok(if glow.meets_hub { by_hub + glow.beyond_hub } else { glow.tiles })
            };
            (0..beams.entrances).map(count).collect()
        })
    }
}

/// The puzzle also draws the energized tiles, without their mirrors.
fn naming_marks(input: &str, error: ParseError) -> ParseError {
    match error.offset_in(input).and_then(|offset| input.get(offset..)) {
        Some(mark) if mark.starts_with('#') => error_at(
            input,
            mark,
            "`#` marks for energized tiles hide the mirrors; use the unmarked grid",
        ),
        _ => error,
    }
}

/// Every way in from the edge. The first is part one's.
fn entrances(tiles: &Grid<u8>) -> impl Iterator<Item = Beam> {
    let (right, bottom) = (tiles.width() - 1, tiles.height() - 1);
    let across =
        move |y| [(Point::new(0, y), Direction::Right), (Point::new(right, y), Direction::Left)];
    let down =
        move |x| [(Point::new(x, 0), Direction::Down), (Point::new(x, bottom), Direction::Up)];
    (0..=bottom).flat_map(across).chain((0..=right).flat_map(down))
}

/// Searches the graph again and again. Marks are the number of the round, so none needs clearing.
struct Light<'a> {
    beams: &'a Beams,
    round: u32,
    sources: Vec<u32>,
    tiles: Vec<u32>,
    waiting: Vec<usize>,
    budget: Budget,
}

/// What light energizes on its way to the hub.
#[derive(Default)]
struct Glow {
    tiles: usize,
    /// How many of those the hub leaves dark.
    beyond_hub: usize,
    meets_hub: bool,
}

impl<'a> Light<'a> {
    fn new(beams: &'a Beams) -> Self {
        let (sources, tiles) = (vec![0; beams.tiles.len()], vec![0; beams.area]);
        let budget = Budget::new(500_000_000, || anyhow!("the light takes too long to follow"));
        Self { beams, round: 0, sources, tiles, waiting: Vec::new(), budget }
    }

    fn spread(&mut self, from: usize, hub: &[bool], is_lit_by_hub: &[bool]) -> Result<Glow> {
        let mut glow = Glow::default();
        self.round += 1;
        let (round, marks) = (self.round, &mut self.tiles[..]);
        self.waiting.push(from);
        while let Some(source) = self.waiting.pop() {
            glow.meets_hub |= hub[source];
            if hub[source] || replace(&mut self.sources[source], round) == round {
                continue;
            }
            self.budget.spend(self.beams.tiles[source].len())?;
            for &tile in &self.beams.tiles[source] {
                let is_new = replace(&mut marks[tile as usize], round) != round;
                glow.tiles += usize::from(is_new);
                glow.beyond_hub += usize::from(is_new & !is_lit_by_hub[tile as usize]);
            }
            self.waiting.extend(&self.beams.targets[source]);
        }
        Ok(glow)
    }
}
