//! # Giant Squid
//!
//! Numbers are drawn for a stack of bingo boards. Part one scores the first board to fill a row or
//! a column, and part two the last. A score is the sum of the board's unmarked numbers times the
//! draw that won.
//!
//! The plain method plays the game: draw, mark every board, look for a full line, and repeat. That
//! is what [`play_bingo`] does, and it visits every cell once for every draw.
//!
//! But the draws are known in advance, so each number has a *turn* on which it falls. A line is full
//! on the **latest** turn among its numbers, and a board wins on the **earliest** turn among its
//! lines. One look at each cell therefore tells when its board wins, and the cells that are unmarked
//! by then are those whose turn comes later still.
//!
//! ## House rules
//!
//! Boards are square, of any one size, and numbers fit 32 bits. Of boards that win on the same draw,
//! the earliest in the file wins first and the latest wins last. A board that never wins is ignored.
//! A repeated draw marks nothing new, and a number that is on a board twice marks both cells.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/4), by Eric Wastl.

mod explain;
mod game;
mod generate;
mod read;

use std::sync::OnceLock;

use common::prelude::*;
pub use game::{BingoCard, parse_card, parse_input, play_bingo, play_bingo_until_last};

/// A game of bingo: the draws and the boards.
#[derive(Clone, Debug)]
pub struct Bingo {
    draws: Vec<u32>,
    /// The number of rows, and of columns, on every board.
    side: usize,
    /// Every board's numbers in reading order, one board after another.
    cells: Vec<u32>,
    outcome: OnceLock<Option<Outcome>>,
}

/// An index into the draws.
type Turn = u32;

/// The turn of a number that is not drawn, and of a board that does not win.
const NEVER: Turn = Turn::MAX;

/// The side of official boards.
const USUAL_SIDE: usize = 5;

/// One board's win. Wins are ordered by turn, then by place in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Win {
    turn: Turn,
    board: usize,
}

#[derive(Clone, Debug)]
struct Outcome {
    schedule: Schedule,
    first: Win,
    last: Win,
}

impl Puzzle for Bingo {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 4;
    const NAME: &str = "giant-squid";
    const TITLE: &str = "Giant Squid";
    const SUMMARY: &str = "Score the first and the last bingo board to win";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("4512").part_two("1924")];
    const SPACES: Spaces = Spaces::Trimmed;

    fn parse(input: &str) -> Result<Self> {
        Ok(common::parse::all(input, read::bingo)?)
    }

    fn part_one(&self) -> Result<Answer> {
        let Outcome { schedule, first, .. } = self.outcome()?;
        Ok(self.score(schedule, *first).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let Outcome { schedule, last, .. } = self.outcome()?;
        Ok(self.score(schedule, *last).into())
    }

    fn generate(rng: &mut Rng, scale: Scale) -> Option<String> {
        Some(generate::input(rng, scale))
    }

    fn keeps_promises(&self) -> Result<()> {
        generate::keeps_promises(self)
    }

    fn shrink(&self, _input: &str) -> impl Iterator<Item = String> {
        generate::shrink(self)
    }

    fn explain(&self, out: &mut Explanation) {
        explain::explain(self, out);
    }
}

impl Bingo {
    fn boards(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.cells.chunks_exact(self.side * self.side)
    }

    fn board(&self, index: usize) -> &[u32] {
        let size = self.side * self.side;
        &self.cells[index * size..][..size]
    }

    /// The win of every board that has one, in file order.
    fn wins(&self, schedule: &Schedule) -> impl Iterator<Item = Win> {
        let mut columns = vec![0; self.side];
        let turns = self.boards().map(move |board| match self.side {
            // With the size a constant, the compiler unrolls the loops.
            USUAL_SIDE => schedule.winning_turn(&board[..USUAL_SIDE.pow(2)], &mut [0; USUAL_SIDE]),
            _ => schedule.winning_turn(board, &mut columns),
        });
        turns.enumerate().map(|(board, turn)| Win { turn, board }).filter(|win| win.turn != NEVER)
    }

    fn outcome(&self) -> Result<&Outcome> {
        let outcome = self.outcome.get_or_init(|| {
            let schedule = Schedule::new(&self.draws);
            let (first, last) = self
                .wins(&schedule)
                .map(|win| (win, win))
                .reduce(|(first, last), (win, _)| (first.min(win), last.max(win)))?;
            Some(Outcome { schedule, first, last })
        });
        outcome.as_ref().context("no board ever wins")
    }

    fn unmarked_sum(&self, schedule: &Schedule, win: Win) -> u128 {
        let unmarked = self.board(win.board).iter().filter(|&&n| schedule.turn(n) > win.turn);
        unmarked.map(|&number| u128::from(number)).sum()
    }

    fn score(&self, schedule: &Schedule, win: Win) -> u128 {
        self.unmarked_sum(schedule, win) * u128::from(self.draws[win.turn as usize])
    }
}

/// The turn on which each number first falls.
#[derive(Clone, Debug)]
struct Schedule {
    /// Indexed by the number, for the small ones that official games use.
    small: [Turn; 256],
    large: FastMap<u32, Turn>,
}

impl Schedule {
    fn new(draws: &[u32]) -> Self {
        let mut schedule = Self { small: [NEVER; 256], large: FastMap::default() };
        // Going backwards leaves a repeated number with its first turn.
        for (turn, &number) in draws.iter().enumerate().rev() {
            match schedule.small.get_mut(number as usize) {
                Some(slot) => *slot = turn as Turn,
                None => _ = schedule.large.insert(number, turn as Turn),
            }
        }
        schedule
    }

    #[inline]
    fn turn(&self, number: u32) -> Turn {
        self.small.get(number as usize).copied().unwrap_or_else(|| self.turn_of_large(number))
    }

    #[cold]
    fn turn_of_large(&self, number: u32) -> Turn {
        self.large.get(&number).copied().unwrap_or(NEVER)
    }

    /// The turn on which a board first has a full line. `columns` is room for one turn per column.
    #[inline(always)]
    fn winning_turn(&self, board: &[u32], columns: &mut [Turn]) -> Turn {
        columns.fill(0);
        let mut earliest = NEVER;
        for row in board.chunks_exact(columns.len()) {
            let mut row_full = 0;
            for (column_full, &number) in columns.iter_mut().zip(row) {
                let turn = self.turn(number);
                row_full = row_full.max(turn);
                *column_full = turn.max(*column_full);
            }
            earliest = earliest.min(row_full);
        }
        columns.iter().copied().fold(earliest, Turn::min)
    }
}
