//! # Let It Snow
//!
//! An endless grid is filled with codes along its diagonals. The first code is 20151125, and each
//! later one is the one before times 252533, modulo 33554393. We want the code at some row and column.
//!
//! The [`plain`] solution walks the diagonals, which takes about 18 million steps.
//!
//! But we can tell how many codes come before ours without walking. Here is the order of filling:
//!
//! ```text
//!          column
//!          1   2   3   4
//! row 1    1   3   6  10
//! row 2    2   5   9
//! row 3    4   8
//! row 4    7
//! ```
//!
//! Row 2, column 3 lies on diagonal 2 + 3 − 1 = 4. The three diagonals before it have 1 + 2 + 3 = 6
//! codes, which is a [triangular number]: 3 × 4 ÷ 2. Its own diagonal has two more before it, in
//! columns 1 and 2. So it is 8 steps from the first code.
//!
//! Eight steps multiply the first code by 252533⁸, and three squarings give that power. By this
//! [exponentiation by squaring], even 18 million steps take only a few dozen multiplications.
//!
//! ## House rules
//!
//! The row and the column are each from 1 to 10¹⁸. The last full stop may be missing.
//!
//! The example asks for a code from the table in [the puzzle](https://adventofcode.com/2015/day/25), by
//! Eric Wastl.
//!
//! [triangular number]: https://en.wikipedia.org/wiki/Triangular_number
//! [exponentiation by squaring]: https://en.wikipedia.org/wiki/Exponentiation_by_squaring

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::math::power_modulo;
use common::parse::{self, Parsed, gap, integer_in, literal, opt};
use common::prelude::*;

/// The place in the grid that the machine asks for. Rows and columns count from 1.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    row: u64,
    column: u64,
}

const FIRST_CODE: u64 = 20_151_125;
const FACTOR: u64 = 252_533;
/// It is below 2³², so the product of two remainders fits 64 bits.
const MODULUS: u64 = 33_554_393;

/// The sentence with which an input begins.
const GREETING: &str = "To continue, please consult the code grid in the manual.";

impl Puzzle for Place {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 25;
    const NAME: &str = "let-it-snow";
    const TITLE: &str = "Let It Snow";
    const SUMMARY: &str = "Find a code in a grid that is filled along its diagonals";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("32451966").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let row = coordinate.after("Enter the code at row ").after(gap).after(GREETING);
        let column = coordinate.after(", column ");
        let (row, column, _) = parse::all(input, (row, column, opt(literal("."))))?;
        Ok(Self { row, column })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(code(self.steps()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl Place {
    /// The diagonal that it lies on, counting from 1.
    fn diagonal(self) -> u128 {
        u128::from(self.row + self.column - 1)
    }

    /// How many codes come before this one.
    fn steps(self) -> u128 {
        let on_earlier_diagonals = (self.diagonal() - 1) * self.diagonal() / 2;
        on_earlier_diagonals + u128::from(self.column - 1)
    }
}

/// The code that comes this many steps after the first.
fn code(steps: u128) -> u64 {
    FIRST_CODE * power_modulo(FACTOR, steps, MODULUS) % MODULUS
}

fn coordinate(input: &[u8]) -> Parsed<'_, u64> {
    integer_in(1..=10_u64.pow(18), "a row or a column is from 1 to 10¹⁸")(input)
}
