//! # Unstable Diffusion
//!
//! In each round, every elf who has a neighbour proposes a step to the first side that is clear,
//! and takes it unless another elf wants the same tile. The side that is tried first changes each
//! round. Part one counts the empty tiles in the elves' bounding box after ten rounds. Part two
//! finds the first round in which nobody moves.
//!
//! The [`plain`] solution keeps the elves in a set, and their proposals in a map.
//!
//! The rules look only at nearby tiles, so this is a [cellular automaton], and a [bitboard] can
//! apply them to 64 tiles with each operation. Clashes are simple too: two elves who want one tile
//! always come from opposite sides, since at right angles each would be in the other's way.
//!
//! The usual bitboard puts neighbouring tiles in neighbouring bits, and spends its time shifting
//! bits from word to word. Here the map, in reading order, is cut into 64 pieces, and piece *n*
//! goes in bit *n* of every word. This is bit slicing. With words of only two bits, it would look
//! like this:
//!
//! ```text
//! map            word    0 1 2 3 4 5
//! a b c          bit 0   a b c d e f
//! d e f          bit 1   g h i j k l
//! g h i
//! j k l          east is 1 word on, and south is 3 words on
//! ```
//!
//! A tile's neighbours are the same bit of other words, at fixed distances. Past the last word the
//! sequence carries on with the first, shifted by a bit, so that south of `d` is `g`. A round is
//! then two plain loops, which the compiler turns into [SIMD] instructions. Whenever an elf reaches
//! the edge, the map is laid out again with more room.
//!
//! A larger crowd also needs more rounds to spread out. Ten times the elves take four or five times
//! the rounds, each on a map that is ten times as large.
//!
//! ## House rules
//!
//! The scan is a rectangle up to 10,000 wide with an elf in it, and the ground has no end. A round
//! in which every proposal clashes is one in which nobody moves. Part two gives up past a work
//! limit, which is enough for a half-full scan of 500×500. An input may be up to 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/23), by Eric Wastl.
//!
//! [cellular automaton]: https://en.wikipedia.org/wiki/Cellular_automaton
//! [bitboard]: https://en.wikipedia.org/wiki/Bitboard
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data

mod board;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use board::Board;
use common::parse::{self, among, error_at, grid};
use common::prelude::*;

/// The scan of the grove.
#[derive(Clone, Debug)]
pub struct Grove {
    scan: Grid<u8>,
}

/// How many rounds part one plays.
const ROUNDS: usize = 10;

impl Puzzle for Grove {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 23;
    const NAME: &str = "unstable-diffusion";
    const TITLE: &str = "Unstable Diffusion";
    const SUMMARY: &str = "Spread the elves out over the ground, round by round";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("110").part_two("20")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let scan = parse::all(input, grid("`#` or `.`", among(b"#.")))?;
        ensure!(input.contains('#'), error_at(input, input, "the scan shows no elves"));
        ensure!(scan.width() <= 10_000, error_at(input, input, "a scan is at most 10,000 wide"));
        Ok(Self { scan })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(empty_tiles(&self.after(0..ROUNDS).elves()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.start().settle()?.into())
    }
}

impl Grove {
    fn start(&self) -> Board {
        Board::new(&self.scan.points_where(|&tile| tile == b'#').collect::<Vec<_>>())
    }

    /// The elves after these rounds, which count from 0.
    fn after(&self, rounds: impl IntoIterator<Item = usize>) -> Board {
        let mut board = self.start();
        rounds.into_iter().for_each(|round| _ = board.play(round));
        board
    }
}

fn empty_tiles(elves: &[Point]) -> usize {
    let (_, size) = bounding_box(elves);
    size.x * size.y - elves.len()
}

/// The top left corner and the size of the smallest rectangle round some elves.
fn bounding_box(elves: &[Point]) -> (Point, Point) {
    let (mut low, mut high) = (elves[0], elves[0]);
    for elf in elves {
        low = Point::new(low.x.min(elf.x), low.y.min(elf.y));
        high = Point::new(high.x.max(elf.x), high.y.max(elf.y));
    }
    (low, Point::new(high.x - low.x + 1, high.y - low.y + 1))
}
