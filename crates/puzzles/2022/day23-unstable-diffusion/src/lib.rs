//! # Unstable Diffusion
//!
//! In each round, every elf who has a neighbour proposes a step to the first side that is clear, and
//! takes it unless another elf wants the same tile. The side that is tried first changes each round.
//! Part one counts the empty tiles in the elves' bounding box after ten rounds. Part two finds the
//! first round in which nobody moves.
//!
//! The [`plain`] solution keeps the elves in a set, and their proposals in a map.
//!
//! The rules look only at nearby tiles, so this is a **cellular automaton**, and a **bitboard** can
//! apply them to 64 tiles with each operation. Clashes are simple too: two elves who want one tile
//! always come from opposite sides, since at right angles each would be in the other's way.
//!
//! The usual bitboard puts neighbouring tiles in neighbouring bits, and spends its time shifting
//! bits from word to word. Here the map, in reading order, is cut into 64 pieces, and piece *n* goes
//! in bit *n* of every word: **bit slicing**. A tile's neighbours are then the same bit of other
//! words, at fixed distances. A round is two plain loops, which the compiler turns into **SIMD**.
//! Whenever an elf reaches the edge, the map is laid out again with more room.
//!
//! ## House rules
//!
//! The scan is a rectangle up to 10,000 wide with an elf in it, and the ground has no end. A round
//! in which every proposal clashes is one in which nobody moves. Part two gives up after 300 million
//! word updates, which is enough for a half-full scan of 500×500. An input may be up to 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/23), by Eric Wastl.

mod board;
mod explain;
mod generate;
pub mod plain;
#[cfg(test)]
mod tests;

use board::Board;
use common::parse::{self, error_at, grid};
use common::prelude::*;

/// The scan of the grove.
#[derive(Clone, Debug)]
pub struct Grove {
    scan: Grid<u8>,
    after_ten: Shared<Process>,
    at_rest: Shared<Process>,
}

/// The elves after some rounds.
#[derive(Clone, Debug)]
struct Process {
    board: Board,
    rounds: usize,
    /// The first of those rounds in which nobody moved.
    first_still: Option<usize>,
}

/// How many rounds part one plays.
const ROUNDS: usize = 10;

impl Puzzle for Grove {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 23;
    const NAME: &str = "unstable-diffusion";
    const TITLE: &str = "Unstable Diffusion";
    const SUMMARY: &str = "Spread the elves out, for ten rounds and then until they stop";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("110").part_two("20")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        let scan = parse::all(input, grid("`#` or `.`", |byte| (byte == b'#') | (byte == b'.')))?;
        ensure!(input.contains('#'), error_at(input, input, "the scan shows no elves"));
        ensure!(
            scan.width() <= 10_000,
            error_at(input, input, "a scan is at most 10,000 tiles wide")
        );
        Ok(Self { scan, after_ten: Shared::default(), at_rest: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let elves = self.after_ten()?.board.elves();
        let (_, size) = bounding_box(&elves);
        Ok((size.x * size.y - elves.len()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.at_rest()?.first_still.context("the elves never stop")?.into())
    }
}

impl Grove {
    fn start(&self) -> Process {
        let elves: Vec<_> = self.scan.points_where(|&tile| tile == b'#').collect();
        Process { board: Board::new(&elves), rounds: 0, first_still: None }
    }

    fn after_ten(&self) -> Result<&Process> {
        self.after_ten.get(|| {
            let mut process = self.start();
            (0..ROUNDS).for_each(|_| process.play());
            Ok(process)
        })
    }

    fn at_rest(&self) -> Result<&Process> {
        self.at_rest.get(|| {
            let mut budget =
                Budget::new(300_000_000, || anyhow!("the elves take too long to stop"));
            let mut process = self.after_ten()?.clone();
            while process.first_still.is_none() {
                budget.spend(process.board.words())?;
                process.play();
            }
            Ok(process)
        })
    }
}

impl Process {
    fn play(&mut self) {
        let has_moved = self.board.play(self.rounds);
        self.rounds += 1;
        if !has_moved {
            self.first_still.get_or_insert(self.rounds);
        }
    }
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
