//! # Monkey Map
//!
//! We follow a path of steps and turns over a map with walls. In part one, a step off the map comes
//! back in at the far end of the row or column. In part two the map is folded into a cube. The
//! password is made from the last row, column and facing.
//!
//! Both parts are the same walk, with different rules for the edge. Most programs spell out the
//! fourteen edges of their own input's net. The [`plain`] solution instead lays every tile on a
//! cube in space, and walks there.
//!
//! Ours walks on the flat map, and goes into space only to cross an edge. For that each face gets
//! three arrows, which say where its right, its down and its outside point. Folding a neighbour
//! over their shared edge gives those arrows a quarter turn, so one pass over the faces folds any
//! of the eleven [nets] of a cube. This is the official net:
//!
//! ```text
//!             face   right   down   outside
//! . A B         A     +x      +y      +z
//! . C .         B     -z      +y      +x
//! D E .         C     +x      -z      +y
//! F . .         D     -z      -y      -x
//!               E     +x      -y      -z
//!               F     -z      +x      -y
//! ```
//!
//! Walking off an edge leads to the face whose outside points the way we were going, and we then
//! head away from the old face's outside. Going up from `A` is going towards -y, so it leads to
//! `F`. There we head towards -z, which is `F`'s right.
//!
//! ## House rules
//!
//! The map may have any shape in part one. For part two it is a net of a cube, of any size. The top
//! row has an open tile, and the arrows of a path that is drawn on the map are open tiles too.
//!
//! Leading spaces matter, and trailing ones do not. Trimming a file takes the indent off its first
//! row, so a map that looks like that is refused unless it is six equal squares.
//!
//! Steps and turns may come in any order, and a count fits 32 bits. A part is refused once it has
//! covered 200 million tiles. A jump from edge to edge counts by its length, and repeated laps do
//! not count.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/22), by Eric Wastl.
//!
//! [nets]: https://en.wikipedia.org/wiki/Net_(polyhedron)

mod cube;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, among, blank_line, error_at, expected, integer, ragged_grid};
use common::prelude::*;
use cube::{Cube, face_side};

/// The monkeys' map, and the path to follow.
#[derive(Clone, Debug)]
pub struct Notes {
    map: Grid<u8>,
    start: Vec2,
    path: Vec<Move>,
}

/// Any other tile is open: a dot, or an arrow of a path that is drawn on the map.
const WALL: u8 = b'#';
const VOID: u8 = b' ';

#[derive(Clone, Copy, Debug)]
enum Move {
    Forward(u32),
    Left,
    Right,
}

/// Where we are on the flat map, and which way we face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pose {
    tile: Vec2,
    facing: Direction,
}

impl Puzzle for Notes {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 22;
    const NAME: &str = "monkey-map";
    const TITLE: &str = "Monkey Map";
    const SUMMARY: &str = "Follow a path of steps and turns over an oddly shaped map";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("6032").part_two("5031")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Columns;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let map = ragged_grid("`.`, `#` or a space", VOID, among(b".# ^>v<"));
        let (map, path) = parse::all(input, (map.before(blank_line), path))?;
        if looks_trimmed(input) && face_side(&map).is_none() {
            let why = "this row seems to have lost its leading spaces; indent it like the next";
            bail!(error_at(input, input, why));
        }
        let x = map.row(0).iter().position(|&tile| tile != WALL && tile != VOID);
        let x = x.ok_or_else(|| error_at(input, input, "the top row has no open tile"))?;
        Ok(Self { map, start: Point::new(x, 0).into(), path })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.walk(|edge| self.wrap(edge), |_| {})?.password().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let cube = Cube::fold(self)?;
        Ok(self.walk(|edge| cube.cross(edge), |_| {})?.password().into())
    }
}

impl Notes {
    /// Follows the path. `cross` says where a step off the map leads, and `visit` sees every step.
    fn walk(&self, cross: impl Fn(Pose) -> Pose, mut visit: impl FnMut(Pose)) -> Result<Pose> {
        let mut budget = Budget::new(200_000_000, || anyhow!("the path is too long"));
        let mut pose = Pose { tile: self.start, facing: Direction::Right };
        for &step in &self.path {
            match step {
                Move::Left => pose.facing = pose.facing.left(),
                Move::Right => pose.facing = pose.facing.right(),
                Move::Forward(mut left) => {
                    let mut first_crossing = None;
                    loop {
                        let (ahead, before) = (pose.facing.step(), left);
                        while left > 0 && !matches!(self.tile(pose.tile + ahead), WALL | VOID) {
                            pose.tile += ahead;
                            visit(pose);
                            left -= 1;
                        }
                        budget.spend((before - left) as usize)?;
                        if left == 0 || self.tile(pose.tile + ahead) == WALL {
                            break;
                        }
                        let next = cross(pose);
                        budget.spend(1 + usize::try_from(next.tile.manhattan(pose.tile))?)?;
                        if self.tile(next.tile) == WALL {
                            break;
                        }
                        pose = next;
                        visit(pose);
                        left -= 1;
                        let (first, then) = *first_crossing.get_or_insert((pose, left));
                        if pose == first && left < then {
                            // That was a whole lap, and more of them would change nothing.
                            left %= then - left;
                        }
                    }
                }
            }
        }
        Ok(pose)
    }

    /// The far end of the row or column.
    fn wrap(&self, Pose { mut tile, facing }: Pose) -> Pose {
        while self.tile(tile - facing.step()) != VOID {
            tile -= facing.step();
        }
        Pose { tile, facing }
    }

    #[inline]
    fn tile(&self, at: Vec2) -> u8 {
        self.map.at(at).copied().unwrap_or(VOID)
    }
}

impl Pose {
    /// The facing counts 0 for right, and so on clockwise.
    fn password(self) -> i64 {
        1000 * (self.tile.y + 1) + 4 * (self.tile.x + 1) + self.facing.left().index() as i64
    }
}

/// Whether the first row is as long as the second would be without its indent.
fn looks_trimmed(input: &str) -> bool {
    let mut rows = input.lines();
    rows.next().zip(rows.next()).is_some_and(|(first, second)| {
        !first.starts_with(' ') && second.starts_with(' ') && first.len() == second.trim().len()
    })
}

fn path(mut input: &[u8]) -> Parsed<'_, Vec<Move>> {
    let mut path = Vec::with_capacity(input.len());
    loop {
        let (rest, step) = match input {
            [b'L', rest @ ..] => (rest, Move::Left),
            [b'R', rest @ ..] => (rest, Move::Right),
            [b'0'..=b'9', ..] => integer.map(Move::Forward).parse(input)?,
            [] | [b'\n', ..] if !path.is_empty() => return Ok((input, path)),
            _ => return expected(input, "a number, `L` or `R`"),
        };
        path.push(step);
        input = rest;
    }
}
