//! # Monkey Map
//!
//! We follow a path of steps and turns over a map with walls. In part one, a step off the map comes
//! back in at the far end of the row or column. In part two the map is folded into a cube. The
//! password is made from the last row, column and facing.
//!
//! Both parts are one **simulation**, with different rules for the edge. Most programs spell out the
//! fourteen edges of their own input's net. The [`plain`] solution instead lays every tile on a cube
//! in space, and walks there.
//!
//! Ours walks on the flat map, and goes into space only to cross an edge. For that each face gets a
//! **frame of reference**: which way its right, its down and its outside point. Folding a neighbour
//! over their shared edge is a quarter turn of the frame, so one **graph traversal** folds any of the
//! eleven **nets of a cube**. Walking off an edge then leads to the face whose outside points the way
//! we were going.
//!
//! ## House rules
//!
//! The map may have any shape in part one. For part two it is a net of a cube, of any size. The top
//! row has an open tile, and the arrows of a path that is drawn on the map are open tiles too.
//!
//! Leading spaces matter, and trailing ones do not. A map that is no net is refused if its first row
//! is the second without the indent, since trimming a file does that.
//!
//! Steps and turns may come in any order, and a count fits 32 bits. A part is refused after 100
//! million steps, not counting repeated laps.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/22), by Eric Wastl.

mod cube;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::hint::select_unpredictable;

use common::parse::{self, Parsed, among, blank_line, error_at, expected, integer, ragged_grid};
use common::prelude::*;
use cube::Cube;

/// The monkeys' map, and the path to follow.
#[derive(Clone, Debug)]
pub struct Notes {
    map: Grid<u8>,
    /// The side of a face, in tiles, or 1 if the map is misshapen.
    side: i64,
    /// The first row to show that the map is not six equal squares.
    misshapen_row: Option<usize>,
    start: Vec2,
    path: Vec<Move>,
}

const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const VOID: u8 = b' ';

/// How the puzzle draws a path on open tiles.
const ARROWS: &[u8; 4] = b"^>v<";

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
    const SUMMARY: &str = "Follow a path over a map that wraps round, then folds into a cube";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("6032").part_two("5031")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Columns;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        notes(input)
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
        let mut budget = Budget::new(100_000_000, || anyhow!("the path is too long"));
        let mut pose = Pose { tile: self.start, facing: Direction::Right };
        for &step in &self.path {
            match step {
                Move::Left | Move::Right => {
                    let (left, right) = (pose.facing.left(), pose.facing.right());
                    pose.facing = select_unpredictable(matches!(step, Move::Left), left, right);
                }
                Move::Forward(mut left) => {
                    let mut first_crossing = None;
                    loop {
                        let (ahead, before) = (pose.facing.step(), left);
                        while left > 0 && self.tile(pose.tile + ahead) == OPEN {
                            (pose.tile, left) = (pose.tile + ahead, left - 1);
                            visit(pose);
                        }
                        budget.spend((before - left) as usize + 1)?;
                        if (left == 0) | (self.tile(pose.tile + ahead) == WALL) {
                            break;
                        }
                        let next = cross(pose);
                        // Finding the far edge takes a step for each face on the way.
                        let faces = next.tile.manhattan(pose.tile) / self.side.unsigned_abs();
                        budget.spend(usize::try_from(faces)?)?;
                        if self.tile(next.tile) == WALL {
                            break;
                        }
                        (pose, left) = (next, left - 1);
                        visit(pose);
                        match first_crossing {
                            None => first_crossing = Some((pose, left)),
                            // That was a whole lap, and more of them would change nothing.
                            Some((first, then)) if first == pose => left %= then - left,
                            Some(_) => {}
                        }
                    }
                }
            }
        }
        Ok(pose)
    }

    /// The far end of the row or column, which is a whole number of faces behind.
    fn wrap(&self, Pose { tile, facing }: Pose) -> Pose {
        let face = facing.step() * self.side;
        let mut beyond = tile - face;
        while self.tile(beyond) != VOID {
            beyond -= face;
        }
        Pose { tile: beyond + facing.step(), facing }
    }

    #[inline]
    fn tile(&self, at: Vec2) -> u8 {
        self.map.at(at).copied().unwrap_or(VOID)
    }
}

impl Pose {
    fn password(self) -> i64 {
        1000 * (self.tile.y + 1) + 4 * (self.tile.x + 1) + self.facing_score()
    }

    /// 0 for right, and so on clockwise.
    fn facing_score(self) -> i64 {
        self.facing.left().index() as i64
    }
}

/// The map, a blank line, and the path.
fn notes(input: &str) -> Result<Notes> {
    let is_tile = |byte| among(&[OPEN, WALL, VOID])(byte) | among(ARROWS)(byte);
    let map = ragged_grid("`.`, `#` or a space", VOID, is_tile);
    let (mut map, path) = parse::all(input, (map.before(blank_line), path))?;
    for tile in map.cells_mut() {
        *tile = if among(ARROWS)(*tile) { OPEN } else { *tile };
    }

    let side = (map.cells().iter().filter(|&&tile| tile != VOID).count() / 6).isqrt().max(1);
    let misshapen_row = misshapen_row(&map, side);
    if misshapen_row.is_some() && looks_trimmed(input) {
        let why = "this row seems to have lost its leading spaces; indent it like the next";
        bail!(error_at(input, input, why));
    }
    let side = if misshapen_row.is_some() { 1 } else { i64::try_from(side)? };

    let start = map.find(&OPEN).filter(|start| start.y == 0);
    let start = start.ok_or_else(|| error_at(input, input, "the top row has no open tile"))?;
    Ok(Notes { map, side, misshapen_row, start: start.into(), path })
}

/// Whether the first row is as long as the second would be without its indent.
fn looks_trimmed(input: &str) -> bool {
    let mut rows = input.lines();
    rows.next().zip(rows.next()).is_some_and(|(first, second)| {
        !first.starts_with(' ') && second.starts_with(' ') && first.len() == second.trim().len()
    })
}

/// The first row to show that the map is not six squares with this side.
fn misshapen_row(map: &Grid<u8>, side: usize) -> Option<usize> {
    let is_face = |x: usize, y: usize| map.row(y / side * side)[x * side] != VOID;
    let mut tiles = 0;
    let ragged = map.rows().enumerate().position(|(y, row)| {
        row.chunks(side).enumerate().any(|(x, piece)| {
            let count = piece.iter().filter(|&&tile| tile != VOID).count();
            tiles += count;
            count != if is_face(x, y) { side } else { 0 }
        })
    });
    ragged.or((tiles != 6 * side * side || !map.height().is_multiple_of(side)).then_some(0))
}

fn path(mut input: &[u8]) -> Parsed<'_, Vec<Move>> {
    let mut path = Vec::with_capacity(input.len());
    loop {
        let (rest, step) = match input {
            [turn, rest @ ..] if among(b"LR")(*turn) => {
                (rest, select_unpredictable(*turn == b'L', Move::Left, Move::Right))
            }
            [b'0'..=b'9', ..] => integer.map(Move::Forward).parse(input)?,
            [] | [b'\n', ..] if !path.is_empty() => return Ok((input, path)),
            _ => return expected(input, "a number, `L` or `R`"),
        };
        path.push(step);
        input = rest;
    }
}
