//! # Giant Squid
//!
//! Numbers are drawn for a stack of bingo boards. Part one scores the first board to fill a row or
//! a column, and part two the last. A score is the sum of the board's unmarked numbers times the
//! draw that won.
//!
//! The [`plain`] solution is a simulation: draw, mark every board, look for a full line, and
//! repeat. It visits every cell once for every draw.
//!
//! But the draws are known in advance, so an [inverted index] can give each number the *turn* on
//! which it falls. A line is full on the **latest** turn among its numbers, and a board wins on the
//! **earliest** turn among its lines. One look at each cell therefore tells when its board wins,
//! and the cells that are unmarked by then are those whose turn comes later still.
//!
//! Here is a small board, for the draws 7, 2, 9, 5, 1, 4, 8, 3 and 6, which are turns 0 to 8:
//!
//! ```text
//! numbers      turns      latest
//! 1 2 3        4 1 7      7
//! 4 5 6        5 3 8      8
//! 7 8 9        0 6 2      6
//!
//! latest       5 6 8
//! ```
//!
//! The earliest of those six is turn 5, when the 4 completes the first column. The 3, the 6 and the
//! 8 have later turns, so the score is (3 + 6 + 8) × 4 = 68.
//!
//! ## House rules
//!
//! Boards are square, of any one size, and numbers fit 32 bits. Of boards that win on the same
//! draw, the earliest in the file wins first and the latest wins last. A board that never wins is
//! ignored. A repeated draw marks nothing new, and a number that is on a board twice marks both
//! cells. An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/4), by Eric Wastl.
//!
//! [inverted index]: https://en.wikipedia.org/wiki/Inverted_index

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, blank_line, blocks, each, end_of_line, integer, lines, list};
use common::parse::{peek, rejected};
use common::prelude::*;

/// A game of bingo: the draws and the boards.
#[derive(Clone, Debug)]
pub struct Bingo {
    draws: Vec<u32>,
    boards: Vec<Board>,
    wins: Shared<Vec<Win>>,
}

type Board = Grid<u32>;

/// An index into the draws.
type Turn = usize;

/// The turn of a number that is not drawn, and of a board that does not win.
const NEVER: Turn = Turn::MAX;

/// One board's win.
#[derive(Clone, Debug)]
struct Win {
    turn: Turn,
    /// The board's place in the file.
    board: usize,
    /// The turn on which each of its cells is marked.
    marks: Grid<Turn>,
}

impl Puzzle for Bingo {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 4;
    const NAME: &str = "giant-squid";
    const TITLE: &str = "Giant Squid";
    const SUMMARY: &str = "Find and score the bingo board that wins";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("4512").part_two("1924")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, bingo)?)
    }

    fn part_one(&self) -> Result<Answer> {
        self.score(self.wins().first())
    }

    fn part_two(&self) -> Result<Answer> {
        self.score(self.wins().last())
    }
}

impl Bingo {
    /// The boards that win, in the order in which they do.
    fn wins(&self) -> &[Win] {
        self.wins.get_or_init(|| self.wins_by(first_full_line))
    }

    /// The wins under a rule that says, from a board's marks, on which turn it wins.
    fn wins_by(&self, rule: fn(&Grid<Turn>) -> Turn) -> Vec<Win> {
        let turns = turns(&self.draws);
        let mut wins = Vec::new();
        for (board, numbers) in self.boards.iter().enumerate() {
            let marks = numbers.map(|number| turns.get(number).copied().unwrap_or(NEVER));
            let turn = rule(&marks);
            if turn != NEVER {
                wins.push(Win { turn, board, marks });
            }
        }
        wins.sort_by_key(|win| win.turn);
        wins
    }

    fn score(&self, win: Option<&Win>) -> Result<Answer> {
        let win = win.context("no board ever wins")?;
        Ok((self.unmarked_sum(win) * u128::from(self.draws[win.turn])).into())
    }

    fn unmarked_sum(&self, win: &Win) -> u128 {
        let unmarked = win.marks.points_where(|&marked| marked > win.turn);
        unmarked.map(|cell| u128::from(self.boards[win.board][cell])).sum()
    }
}

/// The turn on which each number first falls. Going backwards lets that one overwrite any repeat.
fn turns(draws: &[u32]) -> FastMap<u32, Turn> {
    draws.iter().enumerate().rev().map(|(turn, &number)| (number, turn)).collect()
}

/// The earliest turn on which a whole row or column is marked.
fn first_full_line(marks: &Grid<Turn>) -> Turn {
    let rows = marks.rows().filter_map(|row| row.iter().max());
    let columns = (0..marks.width()).filter_map(|x| marks.rows().map(|row| &row[x]).max());
    rows.chain(columns).copied().min().unwrap_or(NEVER)
}

/// A line of draws, then boards with blank lines between them. The first row sets their size.
fn bingo(input: &[u8]) -> Parsed<'_, Bingo> {
    let top_row = peek(list(" ", integer::<u32>));
    let (input, (draws, top_row)) =
        (list(",", integer).before(blank_line), top_row).parse(input)?;
    let (rest, boards) = blocks(|input| board(input, top_row.len()))(input)?;
    Ok((rest, Bingo { draws, boards, wins: Shared::default() }))
}

fn board(input: &[u8], side: usize) -> Parsed<'_, Board> {
    let mut numbers = Vec::with_capacity(25);
    let (rest, rows) = lines(|input| row(input, side, &mut numbers))(input)?;
    if rows.len() != side {
        return rejected(rest, "a board needs as many rows as columns");
    }
    Ok((rest, Grid::from_cells(side, side, numbers)))
}

/// Appends one row to a board's numbers.
fn row<'a>(input: &'a [u8], side: usize, numbers: &mut Vec<u32>) -> Parsed<'a, ()> {
    let start = numbers.len();
    let (rest, ()) = each(" ", integer, |number| numbers.push(number)).before(end_of_line)(input)?;
    if numbers.len() - start != side {
        return rejected(input, "a row needs as many numbers as the first");
    }
    Ok((rest, ()))
}
