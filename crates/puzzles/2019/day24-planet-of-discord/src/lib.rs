//! # Planet of Discord
//!
//! Bugs live on a 5×5 grid. Each minute, a bug survives if exactly one of its neighbours is a bug,
//! and an empty tile gains a bug if one or two are. Part one wants the biodiversity rating of the
//! first layout to appear twice. In part two the middle tile holds another grid, and so on without
//! end, inwards and outwards, and we count the bugs after 200 minutes.
//!
//! This is a [cellular automaton], so we run it. The [`plain`] solution keeps a set of the bugs'
//! coordinates.
//!
//! We keep each grid as a [bit array], with one bit for each tile in reading order. That number is
//! the biodiversity rating itself:
//!
//! ```text
//!  0  1  2  3  4      tile    same level    level outside   level inside
//!  5  6  7  8  9      6       1 5 7 11
//! 10 11 12 13 14      0       1 5           7 11
//! 15 16 17 18 19      7       2 6 8                         0 1 2 3 4
//! 20 21 22 23 24      14      9 13 19       13
//! ```
//!
//! A tile's neighbours in part two, like those in the table, are worked out once, as a mask for
//! each of three levels. Counting the bugs next to it then takes three ANDs, and a count of the
//! bits that are left. Bugs spread by at most one level a minute, so an empty level at each end is
//! room enough.
//!
//! Part two has 40,000 grids to work out, so `levels.rs` deals with all 25 tiles of a grid at once.
//! Shifting the bits by 5, for example, moves every bug on to the tile below it, and so gives
//! the tiles that have a bug above them. Ten times the minutes are a hundred times the work, as there
//! are then ten times the levels too.
//!
//! ## House rules
//!
//! The grid is 5×5. Its middle tile may be written `?`, which counts as empty. If it holds a bug,
//! part two has no answer, since there is no such tile there. The setting is part two's `minutes`,
//! and a work limit allows about 2,800 of them.
//!
//! The example is from [the puzzle](https://adventofcode.com/2019/day/24), by Eric Wastl.
//!
//! [cellular automaton]: https://en.wikipedia.org/wiki/Cellular_automaton
//! [bit array]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod generate;
mod levels;
mod mistakes;
pub mod plain;

use common::parse::{self, among, error_at, grid};
use common::prelude::*;

const MINUTES: Setting = Setting::new("minutes", 200, 0..=10_000, "a time that part one ignores");

const SIDE: usize = 5;
const TILES: usize = SIDE * SIDE;
const MIDDLE: usize = TILES / 2;

/// A set of the tiles of one grid, with a bit for each.
type Tiles = u32;

/// The scan of the planet.
#[derive(Clone, Debug)]
pub struct Eris {
    bugs: Tiles,
    minutes: usize,
    neighbours: [Neighbours; TILES],
}

/// The tiles next to one tile, on three levels.
#[derive(Clone, Copy, Debug, Default)]
struct Neighbours {
    outside: Tiles,
    same: Tiles,
    inside: Tiles,
}

impl Puzzle for Eris {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 24;
    const NAME: &str = "planet-of-discord";
    const TITLE: &str = "Planet of Discord";
    const SUMMARY: &str = "Let bugs live and die on a small grid until a layout comes back";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("2129920")
        .part_two("99")
        .set(&[("minutes", 10)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[MINUTES];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let scan = parse::all(input, grid("`#` or `.`", among(b"#.?")))?;
        if (scan.width(), scan.height()) != (SIDE, SIDE) {
            bail!(error_at(input, input, "the grid must have 5 rows of 5 tiles"));
        }
        // Each row above the middle one also has a newline.
        if let Some((_, mark)) = input.match_indices('?').find(|&(at, _)| at != MIDDLE + SIDE / 2) {
            bail!(error_at(input, mark, "only the middle tile may be `?`"));
        }
        let bugs = tiles_where(|tile| scan.cells()[tile] == b'#');
        let neighbours = std::array::from_fn(Neighbours::of);
        Ok(Self { bugs, minutes: settings.get(MINUTES)?, neighbours })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.first_repeat(|bugs| self.next_layout([0, bugs, 0])).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(count_bugs(&self.levels_after(self.minutes)?).into())
    }
}

impl Eris {
    /// The first layout to appear twice. One must, since there are only so many.
    fn first_repeat(&self, next: impl Fn(Tiles) -> Tiles) -> Tiles {
        let mut seen = FastSet::default();
        let mut bugs = self.bugs;
        while seen.insert(bugs) {
            bugs = next(bugs);
        }
        bugs
    }

    /// The levels from the outermost in. The scanned one is in the middle of the list.
    fn levels_after(&self, minutes: usize) -> Result<Vec<Tiles>> {
        ensure!(!has(self.bugs, MIDDLE), "the middle tile has a bug, so it cannot hold a grid");
        let mut budget = Budget::new(200_000_000, || anyhow!("there are too many minutes to run"));
        let mut levels = vec![self.bugs];
        for _ in 0..minutes {
            budget.spend(TILES * levels.len())?;
            // Each end gets a new level, and an empty one beyond it to look at.
            let padded = [&[0, 0], &levels[..], &[0, 0]].concat();
            levels = levels::next(&padded);
        }
        Ok(levels)
    }

    /// The bugs on the second of three levels, a minute later.
    fn next_layout(&self, [outside, same, inside]: [Tiles; 3]) -> Tiles {
        tiles_where(|tile| {
            let near = self.neighbours[tile];
            let bugs = [outside & near.outside, same & near.same, inside & near.inside];
            matches!((has(same, tile), count_bugs(&bugs)), (true, 1) | (false, 1 | 2))
        })
    }
}

impl Neighbours {
    fn of(tile: usize) -> Self {
        let mut neighbours = Self::default();
        for step in Direction::ALL.map(Direction::step) {
            let next = place(tile) + step;
            let same = tiles_where(|other| place(other) == next);
            neighbours.same |= same;
            if same == 0 {
                // Off the edge lies the tile on that side of the outer level's middle.
                neighbours.outside |= tiles_where(|other| place(other) == step);
            } else if next == Vec2::ZERO {
                // In the middle lies the inner level's nearest edge, two steps back from its middle.
                neighbours.inside |= tiles_where(|other| place(other).dot(step) == -2);
            }
        }
        neighbours
    }
}

/// Where a tile is, seen from the middle one.
fn place(tile: usize) -> Vec2 {
    Vec2::from(Point::new(tile % SIDE, tile / SIDE)) - Vec2::new(2, 2)
}

fn tiles_where(test: impl Fn(usize) -> bool) -> Tiles {
    (0..TILES).map(|tile| Tiles::from(test(tile)) << tile).sum()
}

fn has(tiles: Tiles, tile: usize) -> bool {
    tiles & (1 << tile) != 0
}

fn count_bugs(levels: &[Tiles]) -> u32 {
    levels.iter().map(|bugs| bugs.count_ones()).sum()
}
