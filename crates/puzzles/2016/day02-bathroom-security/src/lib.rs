//! # Bathroom Security
//!
//! A finger starts on the 5 of a keypad. Each line moves it up, down, left and right, and then the
//! key under it is pressed. A move that would leave the keypad is ignored. Part one wants the code
//! on a square keypad, and part two on one shaped like a diamond.
//!
//! We could write rules for each shape, but it is simpler to draw the keypads, with a dot where
//! there is no key:
//!
//! ```text
//!               . . 1 . .
//! 1 2 3         . 2 3 4 .
//! 4 5 6         5 6 7 8 9
//! 7 8 9         . A B C .
//!               . . D . .
//! ```
//!
//! Each drawing is a [lookup table] from a position to a key, and one rule serves for both: look at
//! the next position, and move only if it has a key. On the diamond, `URRD` from 5 stays on 5, and
//! then goes to 6, 7 and B.
//!
//! ## House rules
//!
//! There may be any number of lines, and each has at least one move. The code is text, with capital
//! letters.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/2), by Eric Wastl.
//!
//! [lookup table]: https://en.wikipedia.org/wiki/Lookup_table

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, among, lines, run};
use common::prelude::*;

/// The moves that lead to each key of the code.
#[derive(Clone, Debug)]
pub struct Instructions {
    lines: Vec<Vec<Direction>>,
}

#[derive(Debug)]
struct Keypad {
    keys: Grid<char>,
    start: Point,
}

const SQUARE: &[&str] = &["123", "456", "789"];
const DIAMOND: &[&str] = &["..1..", ".234.", "56789", ".ABC.", "..D.."];
const NO_KEY: char = '.';

impl Puzzle for Instructions {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 2;
    const NAME: &str = "bathroom-security";
    const TITLE: &str = "Bathroom Security";
    const SUMMARY: &str = "Move a finger over a keypad to find a code";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1985").part_two("5DB3")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let letters = run("`U`, `D`, `L` or `R`", among(b"UDLR"));
        let line = letters.map(|letters| letters.iter().copied().map(direction).collect());
        Ok(Self { lines: parse::all(input, lines(line))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.code(&Keypad::new(SQUARE)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.code(&Keypad::new(DIAMOND)).into())
    }
}

impl Instructions {
    fn code(&self, keypad: &Keypad) -> String {
        let mut code = String::new();
        let mut finger = keypad.start;
        for line in &self.lines {
            for &direction in line {
                finger = keypad.step(finger, direction);
            }
            code.push(keypad.keys[finger]);
        }
        code
    }
}

impl Keypad {
    fn new(rows: &[&str]) -> Self {
        let keys = Grid::from_cells(rows[0].len(), rows.len(), rows.concat().chars().collect());
        let start = keys.find(&'5').expect("every keypad has a 5");
        Self { keys, start }
    }

    /// The next key in a direction, or the same key if there is none.
    fn step(&self, finger: Point, direction: Direction) -> Point {
        match self.keys.step(finger, direction) {
            Some(next) if self.keys[next] != NO_KEY => next,
            _ => finger,
        }
    }
}

/// What one of the letters `U`, `D`, `L` and `R` stands for.
fn direction(letter: u8) -> Direction {
    match letter {
        b'U' => Direction::Up,
        b'D' => Direction::Down,
        b'L' => Direction::Left,
        _ => Direction::Right,
    }
}
