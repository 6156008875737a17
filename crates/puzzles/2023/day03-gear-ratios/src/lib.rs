//! # Gear Ratios
//!
//! An engine's schematic is a grid of numbers and symbols. Part one adds up the numbers that touch
//! a symbol, even at a corner. A `*` that touches exactly two numbers is a gear, and part two adds
//! up the products of those pairs.
//!
//! The [`plain`] solution lists the numbers and the symbols, and compares each with each.
//!
//! It is quicker to *label* every digit's cell with its number's place in the list. A symbol then
//! finds its numbers by looking at the cells round it:
//!
//! ```text
//! schematic       labels
//! 2 5 . . 7       1 1 . . 2
//! . * . . .       . . . . .
//! . 2 5 . .       . 3 3 . .
//! ```
//!
//! The `*` touches four digits, which have the labels 1 and 3. So it touches two numbers, although
//! both are 25. A border of dots round the grid serves as a [sentinel], so that even a cell on the
//! edge has eight neighbours to look at.
//!
//! ## House rules
//!
//! A symbol is any ASCII punctuation but `.`, so a `-` is never a sign. Numbers fit 64 bits, and
//! answers 128. A number that touches two symbols counts once in part one, but may belong to two
//! gears. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/3), by Eric Wastl.
//!
//! [sentinel]: https://en.wikipedia.org/wiki/Sentinel_value

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, error_at, grid, integer};
use common::prelude::*;

/// The engine's schematic.
#[derive(Clone, Debug)]
pub struct Schematic {
    /// It has a border, so the points in it count from 1.
    map: Grid<u8>,
    numbers: Vec<Number>,
    /// For each cell, 1 more than the index of the number that covers it, or else 0.
    labels: Grid<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Number {
    value: u64,
    /// Where its last digit is.
    end: Point,
}

impl Puzzle for Schematic {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 3;
    const NAME: &str = "gear-ratios";
    const TITLE: &str = "Gear Ratios";
    const SUMMARY: &str = "Add up the numbers that touch a symbol in a schematic";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("4361").part_two("467835")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_cell = |byte: u8| byte.is_ascii_graphic() & !byte.is_ascii_alphabetic();
        let map = parse::all(input, grid("a digit, `.` or a symbol", is_cell))?.bordered(1, b'.');
        let mut numbers = Vec::new();
        let mut labels = map.map(|_| 0);
        for (y, line) in (1..).zip(input.lines()) {
            let mut rest = line.as_bytes();
            while let Some(skipped) = rest.iter().position(u8::is_ascii_digit) {
                let digits = &rest[skipped..];
                let too_large = |_| error_at(input, digits, "expected a number that fits 64 bits");
                let (after, value) = integer(digits).map_err(too_large)?;
                let (first, last) = (1 + line.len() - digits.len(), line.len() - after.len());
                numbers.push(Number { value, end: Point::new(last, y) });
                labels.row_mut(y)[first..=last].fill(numbers.len().try_into()?);
                rest = after;
            }
        }
        Ok(Self { map, numbers, labels })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(sum(self.part_numbers().map(|number| number.value)))
    }

    fn part_two(&self) -> Result<Answer> {
        let mut ratios = self.gears().map(|(_, pair)| ratio(pair));
        Ok(ratios.try_fold(0, u128::checked_add).or_overflow()?.into())
    }
}

impl Schematic {
    /// The numbers that touch a symbol, in reading order.
    fn part_numbers(&self) -> impl Iterator<Item = Number> {
        let mut is_touched = vec![false; 1 + self.numbers.len()];
        for symbol in self.map.points_where(|&cell| is_symbol(cell)) {
            for &label in self.labels_round(symbol).into_iter().flatten() {
                is_touched[label as usize] = true;
            }
        }
        let numbers = self.numbers.iter().zip(is_touched.into_iter().skip(1));
        numbers.filter_map(|(&number, is_touched)| is_touched.then_some(number))
    }

    /// Each gear, with its two numbers.
    fn gears(&self) -> impl Iterator<Item = (Point, [u64; 2])> {
        self.map.points_where(|&cell| cell == b'*').filter_map(|star| {
            let mut values = self.touching(star).map(|index| self.numbers[index].value);
            let pair = [values.next()?, values.next()?];
            values.next().is_none().then_some((star, pair))
        })
    }

    /// The indices of the numbers round a cell, each once. Labels rise in reading order, so a label
    /// is new only if it is the highest so far.
    fn touching(&self, cell: Point) -> impl Iterator<Item = usize> {
        let mut highest = 0;
        let is_new = move |&label: &u32| {
            let is_new = label > highest;
            highest = highest.max(label);
            is_new
        };
        let labels = self.labels_round(cell).into_iter().flatten().copied();
        labels.filter(is_new).map(|label| label as usize - 1)
    }

    fn labels_round(&self, Point { x, y }: Point) -> [&[u32]; 3] {
        let row = |y| &self.labels.row(y)[x - 1..x + 2];
        [row(y - 1), row(y), row(y + 1)]
    }
}

fn is_symbol(cell: u8) -> bool {
    (cell != b'.') & !cell.is_ascii_digit()
}

fn ratio([first, second]: [u64; 2]) -> u128 {
    u128::from(first) * u128::from(second)
}

fn sum(values: impl IntoIterator<Item = u64>) -> Answer {
    values.into_iter().map(u128::from).sum::<u128>().into()
}
