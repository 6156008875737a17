//! # Lobby Layout
//!
//! Each line is a path over a floor of white hexagons, and flips the tile where it ends. Part one
//! counts the black tiles. In part two the floor then changes for 100 days, as in the
//! [Game of Life]: a black tile stays black with one or two black neighbours, and a white one turns
//! black with exactly two.
//!
//! The hexagons need coordinates. Push each row half a tile further left than the row above, and
//! the [hexagonal tiling] becomes a square grid, in which a cell touches only two of its four
//! diagonals. These are called axial coordinates:
//!
//! ```text
//!                       x = -1   0   1
//!   nw  ne         y = -1    .  nw  ne
//! w   *   e             0    w   *   e
//!   sw  se              1   sw  se   .
//! ```
//!
//! Each step is now a fixed vector, and a path ends at the sum of its steps. So `nwwswee` comes to
//! 0,0.
//!
//! The [`plain`] solution keeps a set of the black tiles, and looks up six neighbours for each of
//! them and for each tile next to one. The solver uses a grid, which needs no hashing. Black
//! spreads by at most one tile a day, so each day the grid gains a white border. Then every black
//! tile adds one to the count of each of its neighbours, and the counts decide the new colours.
//!
//! The rows lie end to end in memory, so a step is the same distance from every tile. In a grid that
//! is 10 wide, `se` is always 10 cells on. For each step we add the whole floor, shifted that far, to
//! the counts. The compiler turns such a simple loop into vector instructions.
//!
//! ## House rules
//!
//! The setting `days` is the length of part two. That part gives up if the black tiles are too far
//! apart: over 100 days, the box round them may be about 1,700 tiles each way. An input may be up
//! to 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2020/day/24), by Eric Wastl.
//!
//! [Game of Life]: https://en.wikipedia.org/wiki/Conway%27s_Game_of_Life
//! [hexagonal tiling]: https://en.wikipedia.org/wiki/Hexagonal_tiling

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, end_of_line, keyword, lines};
use common::prelude::*;

/// The paths to the tiles that are flipped.
#[derive(Clone, Debug)]
pub struct Lobby {
    paths: Vec<Vec<Vec2>>,
    days: usize,
}

/// A part of the floor, in which black is true. All other tiles are white.
type Floor = Grid<bool>;

/// The six steps, clockwise, in axial coordinates.
const STEPS: [(&str, Vec2); 6] = [
    ("e", Vec2::new(1, 0)),
    ("se", Vec2::new(0, 1)),
    ("sw", Vec2::new(-1, 1)),
    ("w", Vec2::new(-1, 0)),
    ("nw", Vec2::new(0, -1)),
    ("ne", Vec2::new(1, -1)),
];

const DAYS: Setting = Setting::new("days", 100, 0..=365, "a count that part one ignores");

impl Puzzle for Lobby {
    const EVENT: Event = Event::Year(2020);
    const DAY: u8 = 24;
    const NAME: &str = "lobby-layout";
    const TITLE: &str = "Lobby Layout";
    const SUMMARY: &str = "Follow paths over a floor of hexagons, and flip the tiles at their ends";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("10").part_two("2208")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[DAYS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        Ok(Self { paths: parse::all(input, lines(path))?, days: settings.get(DAYS)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.black_tiles().len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(count_black(&self.last_floor(is_black_tomorrow)?).into())
    }
}

impl Lobby {
    /// The tiles that an odd number of paths lead to.
    fn black_tiles(&self) -> FastSet<Vec2> {
        let mut black = FastSet::default();
        for tile in self.paths.iter().map(|path| end_of(path)) {
            if !black.remove(&tile) {
                black.insert(tile);
            }
        }
        black
    }

    fn last_floor(&self, rule: impl Fn(bool, u8) -> bool) -> Result<Floor> {
        let first = floor(&self.black_tiles(), self.days)?;
        Ok((0..self.days).fold(first, |floor, _| next_day(&floor, &rule)))
    }
}

fn end_of(path: &[Vec2]) -> Vec2 {
    path.iter().fold(Vec2::ZERO, |tile, &step| tile + step)
}

/// The least grid that holds these tiles, unless it is too large to follow for this many days.
fn floor(black: &FastSet<Vec2>, days: usize) -> Result<Floor> {
    let corner = |pick: fn(i64, i64) -> i64| black.iter().copied().reduce(|a, b| a.zip(b, pick));
    let low = corner(i64::min).unwrap_or_default();
    let high = corner(i64::max).unwrap_or_default();
    let width = usize::try_from(high.x - low.x + 1)?;
    let height = usize::try_from(high.y - low.y + 1)?;

    // The 10 pays for the memory that a tile takes.
    let last_area = (width + 2 * days).saturating_mul(height + 2 * days);
    Budget::new(400_000_000, || anyhow!("the black tiles are too far apart"))
        .spend(last_area.saturating_mul(days + 10))?;

    let mut floor = Floor::new(width, height, false);
    for &tile in black {
        floor[tile - low] = true;
    }
    Ok(floor)
}

fn next_day(floor: &Floor, rule: impl Fn(bool, u8) -> bool) -> Floor {
    let mut floor = floor.bordered(1, false);
    let mut neighbours = Grid::new(floor.width(), floor.height(), 0);
    for (_, step) in STEPS {
        // The border is white, so no black tile's step leaves the grid or wraps round its edge.
        let shift = step.y * floor.width() as i64 + step.x;
        let counts = &mut neighbours.cells_mut()[shift.max(0) as usize..];
        let tiles = &floor.cells()[(-shift).max(0) as usize..];
        for (count, &is_black) in counts.iter_mut().zip(tiles) {
            *count += u8::from(is_black);
        }
    }
    for (is_black, &count) in floor.cells_mut().iter_mut().zip(neighbours.cells()) {
        *is_black = rule(*is_black, count);
    }
    floor
}

fn is_black_tomorrow(is_black: bool, black_neighbours: u8) -> bool {
    (black_neighbours == 2) | (is_black & (black_neighbours == 1))
}

fn count_black(floor: &Floor) -> usize {
    floor.points_where(|&is_black| is_black).count()
}

fn path(mut input: &[u8]) -> Parsed<'_, Vec<Vec2>> {
    let mut steps = Vec::new();
    while steps.is_empty() || end_of_line(input).is_err() {
        let (rest, step) = keyword("`e`, `se`, `sw`, `w`, `nw` or `ne`", STEPS)(input)?;
        steps.push(step);
        input = rest;
    }
    Ok((input, steps))
}
