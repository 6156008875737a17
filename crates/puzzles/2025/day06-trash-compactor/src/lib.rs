//! # Trash Compactor
//!
//! A worksheet has problems side by side, each a stack of numbers above a `+` or a `*`. Both parts
//! add up the problems' results. Part one reads a number along each row, and part two reads one
//! down each column of digits:
//!
//! ```text
//! 12  45      along the rows:     12 × 3 = 36     45 + 6 = 51
//! 3    6      down the columns:   13 × 2 = 26     4 + 56 = 60
//! *   +
//! ```
//!
//! The [`plain`] solution splits the rows at spaces for part one, and for part two [transposes] the
//! text so that its columns become strings.
//!
//! A column can also be read where it stands, by [Horner's method]: going down, each digit
//! multiplies the number so far by ten and adds itself. Sums and products do not depend on order,
//! so it does not matter that the puzzle reads from right to left.
//!
//! ## House rules
//!
//! Every row has one number for each operator, which is all that part one needs. Numbers, and every
//! step towards a problem's result, fit 64 bits. An input is at most 8 MiB.
//!
//! In part two a problem starts in its operator's column, and a blank column comes before the next.
//! There are at most 19 rows of numbers. A gap between the digits of a column is skipped, as is a
//! column with no digits. Spaces at the ends of the lines are optional.
//!
//! Trimming a file takes the spaces from the start of its first line, which moves that row to the
//! left. But the numbers of an official problem are *flush*: they all start in one column, or all
//! end in one. So if the first row is out of line, and just one move makes every problem flush, we
//! move it back.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/6), by Eric Wastl.
//!
//! [transposes]: https://en.wikipedia.org/wiki/Transpose
//! [Horner's method]: https://en.wikipedia.org/wiki/Horner%27s_method

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::Range;

use common::parse::{self, Parsed, end_of_line, error_at, integer, keyword, list};
use common::prelude::*;
use common::text::counted;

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
    operator: Operator,
    /// Where its digits may stand. The last problem's columns have no end.
    columns: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Operator {
    Add,
    Multiply,
}

/// A column of this many digits fits 64 bits.
const MAX_ROWS: usize = 19;

impl Puzzle for Worksheet {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 6;
    const NAME: &str = "trash-compactor";
    const TITLE: &str = "Trash Compactor";
    const SUMMARY: &str = "Add up the results of the problems on a worksheet";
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
        let problems = parse::all(input, |_| problems(bottom.as_bytes()))?;
        let rows = above.split('\n').map(|line| parse::all(input, |_| row(line, problems.len())));
        Ok(Self { rows: rows.collect::<Result<_, _>>()?, problems })
    }

    fn part_one(&self) -> Result<Answer> {
        self.grand_total(|index| self.across(index))
    }

    fn part_two(&self) -> Result<Answer> {
        let lines = self.aligned_lines()?;
        self.grand_total(|index| down(&lines, &self.problems[index]))
    }
}

impl Worksheet {
    /// The sum of the results, given a way to read the numbers of the problem with each index.
    fn grand_total<I: Iterator<Item = u64>>(&self, read: impl Fn(usize) -> I) -> Result<Answer> {
        let mut total = 0;
        for (index, problem) in self.problems.iter().enumerate() {
            total += u128::from(problem.operator.apply(read(index))?);
        }
        Ok(total.into())
    }

    fn across(&self, index: usize) -> impl Iterator<Item = u64> {
        self.rows.iter().map(move |row| row.numbers[index])
    }

    /// The rows of numbers as text, with any spaces that the first one has lost put back.
    fn aligned_lines(&self) -> Result<Vec<String>> {
        ensure!(self.rows.len() <= MAX_ROWS, "a column has at most {MAX_ROWS} rows of digits");
        // The first number may have started above its operator, or ended with those below it.
        let first = &self.rows[0].spans[0];
        let right_edge = self.rows.iter().map(|row| row.spans[0].end).fold(0, usize::max);
        let mut indents = vec![self.problems[0].columns.start, right_edge - first.end];
        indents.dedup();
        indents.retain(|&indent| first.start == 0 && indent > 0);
        indents.retain(|&indent| self.is_flush(indent) && self.stray_number(indent).is_none());

        let mut lines: Vec<_> = self.rows.iter().map(|row| row.text.clone()).collect();
        match (self.stray_number(0), &indents[..]) {
            (Some(_), &[indent]) => lines[0].insert_str(0, &" ".repeat(indent)),
            (Some((row, number)), _) => bail!(
                "number {number} of row {row} is out of line with its operator; spaces matter \
                 here, and the row may have lost some, at its start or between its numbers"
            ),
            (None, &[indent, ..]) if !self.is_flush(0) => {
                let spaces = counted(indent, "leading space");
                bail!("the first row seems to have lost {spaces}, which would line its numbers up");
            }
            (None, _) => {}
        }
        Ok(lines)
    }

    /// The row and the place in it, from 1, of the first number outside its problem's columns.
    fn stray_number(&self, indent: usize) -> Option<(usize, usize)> {
        (0..self.rows.len()).find_map(|row| {
            let mut numbers = self.spans(row, indent).zip(&self.problems);
            let stray = numbers.position(|(span, Problem { columns, .. })| {
                span.start < columns.start || span.end > columns.end
            });
            Some((row + 1, stray? + 1))
        })
    }

    fn is_flush(&self, indent: usize) -> bool {
        self.spans(0, indent).enumerate().all(|(problem, top)| {
            let below = || self.rows[1..].iter().map(|row| &row.spans[problem]);
            below().all(|span| span.start == top.start) || below().all(|span| span.end == top.end)
        })
    }

    /// The columns of a row's numbers, if the first row had this many more spaces before it.
    fn spans(&self, row: usize, indent: usize) -> impl Iterator<Item = Range<usize>> {
        let shift = if row == 0 { indent } else { 0 };
        self.rows[row].spans.iter().map(move |span| span.start + shift..span.end + shift)
    }
}

impl Operator {
    fn apply(self, mut numbers: impl Iterator<Item = u64>) -> Result<u64> {
        match self {
            Self::Add => numbers.try_fold(0, u64::checked_add).or_overflow(),
            Self::Multiply => numbers.try_fold(1, u64::checked_mul).or_overflow(),
        }
    }
}

/// The numbers in a problem's columns, from right to left.
fn down(lines: &[String], problem: &Problem) -> impl Iterator<Item = u64> {
    let width = lines.iter().map(String::len).fold(0, usize::max);
    (problem.columns.start..problem.columns.end.min(width)).rev().filter_map(|x| {
        let cells = lines.iter().filter_map(|line| line.as_bytes().get(x));
        let digits = cells.filter(|cell| cell.is_ascii_digit()).map(|cell| u64::from(cell - b'0'));
        digits.reduce(|number, digit| 10 * number + digit)
    })
}

/// The row of operators.
fn problems(line: &[u8]) -> Parsed<'_, Vec<Problem>> {
    let operator = keyword("`+` or `*`", [("+", Operator::Add), ("*", Operator::Multiply)]);
    let problem = |input| {
        let (rest, operator) = operator(input)?;
        Ok((rest, Problem { operator, columns: line.len() - input.len()..usize::MAX }))
    };
    let (rest, mut problems) = list(" ", problem).before(end_of_line)(skip_spaces(line))?;
    for next in 1..problems.len() {
        problems[next - 1].columns.end = problems[next].columns.start - 1;
    }
    Ok((rest, problems))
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
