//! # Framed Minesweeper
//!
//! On this board `*` is a **mine** and a space is safe. Part one writes into each safe cell the
//! number of mines among its eight neighbours, unless that is zero. Part two asks for the fewest
//! clicks that clear the board, which players call its *3BV*: one for each patch of zeros
//! (diagonals connect), and one for each safe cell that neither is a zero nor touches one.
//!
//! ```text
//! +----+      +----+
//! |*   |      |*1  |      One click on a blank opens the three right
//! |    |      |11  |      columns. The 1 below the mine needs another.
//! +----+      +----+
//! ```
//!
//! The [`plain`] solution visits the neighbours of every cell, then plays the game with a [flood
//! fill]. A quicker way adds up whole rows at a time, and counts the patches of zeros. It is shared
//! with practice day 2, in the crate [`minefield`]; this crate only reads and writes the board.
//! Spaces are cells here, so they cannot be tidied away as in other puzzles: only a frame tells
//! which spaces lie outside the board.
//!
//! ## House rules
//!
//! `.`, `_` and `·` are safe too, and a zero keeps the character that it had. A non-breaking space
//! is a space. The board has a frame or none, and the answer keeps the form.
//!
//! A framed board may have an indent, trailing spaces and blank lines round it, and may be
//! double-spaced. In a bare board every space is a cell and every line is a row, so an editor that
//! strips trailing spaces or adds blank lines breaks it, and the error says so. A board may be any
//! rectangle, even an empty one. A board in practice day 2's notation gets a pointer to that day.
//! An input may be up to 17 MiB, which holds a bare board of 4096×4096.
//!
//! Part one and the example are from Exercism's Minesweeper, now [Flower
//! Field](https://github.com/exercism/problem-specifications/tree/main/exercises/flower-field).
//! Part two is ours.
//!
//! [flood fill]: https://en.wikipedia.org/wiki/Flood_fill

mod explain;
mod generate;
pub mod plain;
mod read;

use common::prelude::*;
use minefield::Minefield;

/// A board of `*` and spaces.
#[derive(Clone, Debug)]
pub struct FramedMinesweeper {
    field: Minefield,
    form: Form,
}

/// Whether a board has a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Bare,
    Framed,
}

/// Stands for `·`, which takes two bytes, in a cell.
const MIDDLE_DOT: u8 = b'/';

impl Puzzle for FramedMinesweeper {
    const EVENT: Event = Event::Practice;
    const DAY: u8 = 3;
    const NAME: &str = "framed-minesweeper";
    const TITLE: &str = "Framed Minesweeper";
    const SUMMARY: &str = "Count the mines round each cell of a board where * is a mine";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("+-----+\n|1*3*1|\n|13*31|\n| 2*2 |\n| 111 |\n+-----+")
        .part_two("6")];
    const SPACES: Spaces = Spaces::Kept;
    const MAX_MIB: usize = 17;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        Ok(read::board(input)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.annotated().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.field.clicks().into())
    }
}

impl FramedMinesweeper {
    fn annotated(&self) -> String {
        let (width, height) = (self.field.cells().width(), self.field.cells().height());
        let (border, side) = (self.form.border(width), self.form.side());
        let mut text = String::with_capacity((2 * width + 3) * (height + 2));
        text.push_str(&border);
        self.field.annotate(|row| {
            text.push_str(side);
            let row = str::from_utf8(row).expect("cells and counts are ASCII");
            text.push_str(&row.replace(char::from(MIDDLE_DOT), "·"));
            text.extend([side, "\n"]);
        });
        text.push_str(&border);
        text.pop();
        text
    }
}

impl Form {
    /// The line above the board, and below it, with its newline.
    fn border(self, width: usize) -> String {
        match self {
            Self::Bare => String::new(),
            Self::Framed => format!("+{}+\n", "-".repeat(width)),
        }
    }

    /// What stands at either end of a row.
    fn side(self) -> &'static str {
        match self {
            Self::Bare => "",
            Self::Framed => "|",
        }
    }
}
