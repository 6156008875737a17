//! # Pipe Maze
//!
//! Among a field of pipes, one loop runs through the start, `S`. Part one asks how many steps along
//! it the farthest tile is, and part two how many tiles it encloses.
//!
//! The farthest tile is half way round. For part two, the [`plain`] solution uses [ray casting]:
//! along each row, every crossing of the loop switches between outside and inside.
//!
//! The solver needs only the walk. The loop is a polygon through the middles of its tiles, and the
//! [shoelace formula] adds up its area on the way. With no slanting edges, that means adding `x`
//! for each step down, and subtracting it for each step up:
//!
//! ```text
//! x = 0 1 2 3
//!     S - - 7     2 steps down at x = 3     + 6
//!     | . . |     2 steps up at x = 0       − 0
//!     L - - J     area                        6
//! ```
//!
//! [Pick's theorem] says that this area is `inside + length / 2 − 1`, where `length` counts the
//! tiles on the loop. Here the length is 10, so 6 − 5 + 1 = 2 tiles are inside.
//!
//! ## House rules
//!
//! There is one `S`, and exactly one loop through it. Other pipes may lead to `S` too. `I` and `O`,
//! which mark tiles off the loop in the puzzle's drawings, are ground.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2023/day/10), by Eric Wastl.
//!
//! [ray casting]: https://en.wikipedia.org/wiki/Point_in_polygon
//! [shoelace formula]: https://en.wikipedia.org/wiki/Shoelace_formula
//! [Pick's theorem]: https://en.wikipedia.org/wiki/Pick%27s_theorem

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Direction::{Down, Left, Right, Up};
use common::parse::{self, ParseError, among, error_at, grid, only_cell};
use common::prelude::*;

/// The field of pipes.
#[derive(Clone, Debug)]
pub struct Maze {
    /// The tiles, inside a border of ground.
    tiles: Grid<u8>,
    /// The index of `S` among them.
    start: usize,
    main_loop: Shared<Loop>,
}

/// A walk from `S` back to `S`.
#[derive(Clone, Debug)]
struct Loop {
    /// The sides by which it leaves `S` and comes back.
    ends: [Direction; 2],
    length: i64,
    area: i64,
}

impl Puzzle for Maze {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 10;
    const NAME: &str = "pipe-maze";
    const TITLE: &str = "Pipe Maze";
    const SUMMARY: &str = "Find the farthest point along a loop of pipes";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("8").part_two("1"),
        Example::new(include_str!("../example2.txt")).part_one("22").part_two("4"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let map = parse::all(input, grid("a pipe, `.` or `S`", among(b"|-LJ7F.SIO")));
        let map = map.map_err(|error| naming_marks(input, error))?;
        let Point { x, y } = only_cell(input, &map, "`S`", among(b"S"))?;
        let tiles = map.bordered(1, b'.');
        let start = tiles.index_of(Point::new(x + 1, y + 1));
        Ok(Self { tiles, start, main_loop: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok((self.main_loop()?.length / 2).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let Loop { length, area, .. } = self.main_loop()?;
        Ok((area + 1 - length / 2).into())
    }
}

impl Maze {
    fn main_loop(&self) -> Result<&Loop> {
        self.main_loop.get(|| {
            let mut found: Option<Loop> = None;
            for side in Direction::ALL {
                let is_known = found.as_ref().is_some_and(|it| it.ends.contains(&side));
                if !is_known && let Some(new) = self.walk(side, |_| ()) {
                    ensure!(found.replace(new).is_none(), "two loops run through `S`");
                }
            }
            found.context("no loop runs through `S`")
        })
    }

    /// Follows the pipes from one side of `S`, and visits each index on the way. Pipes do not
    /// branch, so the walk either breaks off or comes back.
    fn walk(&self, side: Direction, mut visit: impl FnMut(usize)) -> Option<Loop> {
        let offsets = self.tiles.offsets();
        let (mut here, mut heading) = (self.start, side);
        let mut length = 0;
        let mut x = 0;
        let mut area = 0;
        loop {
            here = here.wrapping_add_signed(offsets[heading.index()]);
            visit(here);
            length += 1;
            x += heading.step().x;
            area += x * heading.step().y;
            if here == self.start {
                return Some(Loop { ends: [side, heading.back()], length, area: area.abs() });
            }
            heading = turn(heading, self.tiles.cells()[here])?;
        }
    }
}

/// The heading on leaving a tile, if it is a pipe that can be entered with this heading.
fn turn(heading: Direction, tile: u8) -> Option<Direction> {
    match (heading, tile) {
        (Up, b'|') | (Left, b'L') | (Right, b'J') => Some(Up),
        (Down, b'|') | (Left, b'F') | (Right, b'7') => Some(Down),
        (Left, b'-') | (Up, b'7') | (Down, b'J') => Some(Left),
        (Right, b'-') | (Up, b'F') | (Down, b'L') => Some(Right),
        _ => None,
    }
}

/// The puzzle also draws the loop with each tile's distance in place of its pipe.
fn naming_marks(input: &str, error: ParseError) -> ParseError {
    match error.offset_in(input).and_then(|offset| input.get(offset..)) {
        Some(mark) if mark.starts_with(|c: char| c.is_ascii_digit()) => {
            error_at(input, mark, "digits that mark distances hide the pipes; use the unmarked map")
        }
        _ => error,
    }
}
