//! Inputs like the official ones, and what those promise.

use std::fmt;

use common::prelude::*;
use common::text::unlines;
use common::{Drill, letters, shrink};

use crate::{Card, Operation, Screen, count_lit};

const LETTERS: usize = 10;

/// Each rule, and operations that light another number of pixels if it is broken.
const DRILLS: [(&str, &str); 7] = [
    ("a rectangle alone", "rect 3x2"),
    ("that a rotated row keeps its pixels", "rect 3x1\nrotate row y=0 by 2"),
    ("that a row rotates to the right", "rect 1x1\nrotate row y=0 by 1\nrect 2x1"),
    ("that a row wraps round", "rect 3x1\nrotate row y=0 by 49"),
    ("that a rotated column keeps its pixels", "rect 1x3\nrotate column x=0 by 2"),
    ("that a column rotates down", "rect 1x1\nrotate column x=0 by 1\nrect 1x2"),
    ("that a column wraps round", "rect 1x3\nrotate column x=0 by 5"),
];

impl Generate for Card {
    /// This works backwards, from the letters to a dark screen. They need about 140 operations at any
    /// scale, which sets only how many more rotations scramble them.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut text = String::new();
        while text.len() < LETTERS {
            let letter = char::from(*rng.pick(letters::ALPHABET.as_bytes()));
            // A Y is the only letter that lights its fifth column.
            if letter != 'Y' || text.len() < LETTERS - 1 {
                text.push(letter);
            }
        }
        let screen = letters::draw(&text).expect("these letters have shapes");
        let mut rewind = Rewind { screen, undone: Vec::new() };
        for _ in 0..scale.count(25, 0) {
            if rng.percent(80) {
                rewind.column_up(rng.below(rewind.screen.width()), rng.range(1..=5));
            } else {
                rewind.row_left(rng.below(rewind.screen.height()), 5 * rng.range(1..=9));
            }
        }
        while count_lit(&rewind.screen) > 0 {
            rewind.erase_some(rng);
        }
        unlines(rewind.undone.iter().rev())
    }

    fn promises(&self) -> Result<()> {
        let mut area = 0_u64;
        for &operation in &self.operations {
            let is_usual = |size, limit| (1..limit).contains(&size);
            let is_usual = match operation {
                Operation::Rect { width, height } => {
                    area += (width * height) as u64;
                    is_usual(width, self.width) && is_usual(height, self.height)
                }
                Operation::RotateRow { by, .. } => is_usual(by, self.width),
                Operation::RotateColumn { by, .. } => is_usual(by, self.height),
            };
            ensure!(is_usual, "every side and distance is at least 1, and less than the screen's");
        }
        let screen = self.screen();
        ensure!(area == count_lit(&screen) as u64, "no rectangle covers a pixel that is lit");
        let text = letters::read(&screen);
        ensure!(text.is_some_and(|text| text.len() == LETTERS), "the screen shows ten letters");
        ensure!(screen.rows().all(|row| !row[self.width - 1]), "the last column ends up dark");
        Ok(())
    }

    /// Leaving an operation out would spoil the letters.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        shrink::fresh::<Self>()
    }

    fn drills() -> Vec<Drill> {
        DRILLS.map(|(rule, input)| Drill { rule: rule.into(), input: format!("{input}\n") }).into()
    }
}

/// A screen that is being run backwards, and the operations that have been undone so far.
struct Rewind {
    screen: Screen,
    undone: Vec<Operation>,
}

impl Rewind {
    /// Gathers some lit pixels at the left of the top row, and takes away a rectangle of them.
    fn erase_some(&mut self, rng: &mut Rng) {
        for y in 0..self.screen.height() {
            if rng.percent(50) {
                self.row_left(y, self.screen.row(y).iter().position(|&is_lit| is_lit).unwrap_or(0));
            }
        }
        let mut width = 0;
        for x in 0..rng.range(1..=14) {
            let Some(y) = self.screen.rows().position(|row| row[x]) else { break };
            self.column_up(x, y);
            width += 1;
        }
        if width > 0 {
            let full_rows = self.screen.rows().take_while(|row| !row[..width].contains(&false));
            let height = full_rows.count().min(self.screen.height() - 1);
            for y in 0..height {
                self.screen.row_mut(y)[..width].fill(false);
            }
            self.undone.push(Operation::Rect { width, height });
        }
    }

    fn row_left(&mut self, y: usize, by: usize) {
        if by > 0 {
            Operation::RotateRow { y, by: self.screen.width() - by }.apply(&mut self.screen);
            self.undone.push(Operation::RotateRow { y, by });
        }
    }

    fn column_up(&mut self, x: usize, by: usize) {
        if by > 0 {
            Operation::RotateColumn { x, by: self.screen.height() - by }.apply(&mut self.screen);
            self.undone.push(Operation::RotateColumn { x, by });
        }
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rect { width, height } => write!(f, "rect {width}x{height}"),
            Self::RotateRow { y, by } => write!(f, "rotate row y={y} by {by}"),
            Self::RotateColumn { x, by } => write!(f, "rotate column x={x} by {by}"),
        }
    }
}
