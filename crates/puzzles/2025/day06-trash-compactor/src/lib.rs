//! # Trash Compactor
//!
//! A worksheet has problems side by side, each a stack of numbers above a `+` or a `*`. Both parts
//! add up the problems' results. Part one reads a number along each row, and part two reads one down
//! each column of digits.
//!
//! The [`plain`] solution splits the rows at spaces for part one, and for part two **transposes** the
//! text so that its columns become strings.
//!
//! The columns can also be read without turning anything round. Keep a number for each column and go
//! through the rows from the top: a digit extends its column's number by **Horner's method**, times
//! ten plus the digit, and a space leaves it alone. Sums and products do not depend on order, so it
//! does not matter that the puzzle reads from right to left.
//!
//! ## House rules
//!
//! Every row has one number for each operator, which is all that part one needs. Numbers, and every
//! step towards a problem's result, fit 64 bits. An input is at most 8 MiB.
//!
//! In part two a problem starts in its operator's column, and a blank column comes before the next.
//! There are at most 19 rows of numbers. A gap between the digits of a column is skipped, as is a
//! column with no digits. Spaces at the ends of the lines are optional. Those that trimming the
//! file took from the start of its first line are put back: see `alignment.rs`.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/6), by Eric Wastl.

mod alignment;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::Range;

use common::parse::{self, Parsed, byte, end_of_line, error_at, integer, list};
use common::prelude::*;

/// The worksheet: rows of numbers, and the problems that they make.
#[derive(Clone, Debug)]
pub struct Worksheet {
    rows: Vec<Row>,
    problems: Vec<Problem>,
}

#[derive(Clone, Debug)]
struct Row {
    text: String,
    /// One for each problem.
    numbers: Vec<u64>,
    /// The columns in which each number stands.
    spans: Vec<Range<usize>>,
}

#[derive(Clone, Debug)]
struct Problem {
    /// `+` or `*`.
    operator: u8,
    /// Where its digits may stand.
    columns: Range<usize>,
}

/// The number that each column spells, where it has any digits.
struct Columns {
    numbers: Vec<u64>,
    has_digits: Vec<bool>,
}

/// A column of this many digits fits 64 bits.
const MAX_ROWS: usize = 19;

impl Puzzle for Worksheet {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 6;
    const NAME: &str = "trash-compactor";
    const TITLE: &str = "Trash Compactor";
    const SUMMARY: &str = "Do a worksheet's sums, reading along the rows and then down the columns";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("4277556").part_two("3263827")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Columns;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let Some((above, bottom)) = input.rsplit_once('\n') else {
            bail!(error_at(input, input, "expected rows of numbers above a row of operators"));
        };
        let width = input.lines().map(str::len).fold(0, usize::max);
        let problems = parse::all(input, |_| problems(bottom.as_bytes(), width))?;
        let rows = above.split('\n').map(|line| parse::all(input, |_| row(line, problems.len())));
        let mut sheet = Self { rows: rows.collect::<Result<_, _>>()?, problems };
        sheet.restore_first_row();
        Ok(sheet)
    }

    fn part_one(&self) -> Result<Answer> {
        self.grand_total(|index| self.across(index))
    }

    fn part_two(&self) -> Result<Answer> {
        let columns = self.columns()?;
        self.grand_total(|index| columns.of(&self.problems[index]))
    }
}

impl Worksheet {
    /// The sum of the results, given a way to read the numbers of the problem with each index.
    fn grand_total<I: Iterator<Item = u64>>(&self, read: impl Fn(usize) -> I) -> Result<Answer> {
        let mut total = 0;
        for (index, problem) in self.problems.iter().enumerate() {
            total += u128::from(problem.result(read(index))?);
        }
        Ok(total.into())
    }

    fn across(&self, index: usize) -> impl Iterator<Item = u64> {
        self.rows.iter().map(move |row| row.numbers[index])
    }

    fn columns(&self) -> Result<Columns> {
        ensure!(self.rows.len() <= MAX_ROWS, "a column has at most {MAX_ROWS} rows of digits");
        self.check_alignment()?;
        let width = self.problems.last().map_or(0, |last| last.columns.end);
        let (mut numbers, mut has_digits) = (vec![0; width], vec![false; width]);
        for row in &self.rows {
            let columns = numbers.iter_mut().zip(&mut has_digits);
            for ((number, has_digits), byte) in columns.zip(row.text.bytes()) {
                let is_digit = byte != b' ';
                // Arithmetic in place of an `if`, which the processor would often guess wrong.
                let (shift, digit) = (1 + 9 * u8::from(is_digit), byte.saturating_sub(b'0'));
                *number = *number * u64::from(shift) + u64::from(digit);
                *has_digits |= is_digit;
            }
        }
        Ok(Columns { numbers, has_digits })
    }
}

impl Columns {
    /// A problem's numbers, from right to left.
    fn of(&self, problem: &Problem) -> impl Iterator<Item = u64> {
        problem.columns.clone().rev().filter(|&x| self.has_digits[x]).map(|x| self.numbers[x])
    }
}

impl Problem {
    fn result(&self, mut numbers: impl Iterator<Item = u64>) -> Result<u64> {
        match self.operator {
            b'+' => numbers.try_fold(0, u64::checked_add).or_overflow(),
            _ => numbers.try_fold(1, u64::checked_mul).or_overflow(),
        }
    }
}

/// The row of operators, on a worksheet of this width.
fn problems(line: &[u8], width: usize) -> Parsed<'_, Vec<Problem>> {
    let problem = |input| {
        let (rest, operator) = byte("`+` or `*`", |byte| matches!(byte, b'+' | b'*'))(input)?;
        Ok((rest, Problem { operator, columns: line.len() - input.len()..width }))
    };
    let (rest, mut problems) = list(" ", problem)(skip_spaces(line))?;
    for next in 1..problems.len() {
        problems[next - 1].columns.end = problems[next].columns.start - 1;
    }
    Ok((end_of_line(rest)?.0, problems))
}

/// A row of this many numbers.
fn row(text: &str, count: usize) -> Parsed<'_, Row> {
    let mut rest = text.as_bytes();
    let mut numbers = Vec::with_capacity(count);
    let mut spans = Vec::with_capacity(count);
    for _ in 0..count {
        let start = skip_spaces(rest);
        // A sign would be no digit of its column.
        parse::digit(start)?;
        let (after, number) = integer(start)?;
        numbers.push(number);
        spans.push(text.len() - start.len()..text.len() - after.len());
        rest = after;
    }
    Ok((end_of_line(rest)?.0, Row { text: text.to_owned(), numbers, spans }))
}

/// Tabs are not skipped, since their width is unknown.
fn skip_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b' ').count()..]
}
