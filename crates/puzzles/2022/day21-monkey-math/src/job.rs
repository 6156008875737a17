//! The monkeys' jobs: their arithmetic, and their parser.

use std::fmt;

use common::Names;
use common::parse::{self, Parsed, error_at, gap, integer, keyword, lines, mention, rejected};
use common::prelude::*;

use crate::Troop;

/// The number of a monkey's name.
pub(crate) type Monkey = usize;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Job {
    Number(i64),
    Operation(Monkey, Operator, Monkey),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Operator {
    /// The result, if it is whole and fits.
    pub(crate) fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => (left.checked_rem(right)? == 0).then(|| left / right),
        }
    }

    /// The operand on the `unknown` side that gives this result, if there is exactly one.
    pub(crate) fn undo(self, unknown: Side, known: i64, result: i64) -> Option<i64> {
        match (self, unknown) {
            (Self::Add, _) => Self::Subtract.apply(result, known),
            (Self::Multiply, _) => Self::Divide.apply(result, known),
            (Self::Subtract, Side::Left) => Self::Add.apply(result, known),
            (Self::Divide, _) if known == 0 => None,
            (Self::Divide, Side::Left) => Self::Multiply.apply(result, known),
            // `k − x = r` means `x = k − r`, and likewise for division.
            (Self::Subtract | Self::Divide, Side::Right) => self.apply(known, result),
        }
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["+", "-", "*", "/"][*self as usize])
    }
}

pub(crate) fn read(input: &str) -> Result<Troop> {
    // An official line has about 13 bytes.
    let room = input.len() / 12;
    let (mut names, mut jobs) = (Names::with_capacity(room), Vec::with_capacity(room));
    let line = |start| {
        let (rest, monkey) = (|input| names.read(input)).before(": ")(start)?;
        let (rest, job) = job(rest, &mut names)?;
        jobs.resize(names.len(), None);
        if jobs[monkey].replace(job).is_some() {
            return rejected(start, "this monkey has a job already");
        }
        Ok((rest, ()))
    };
    parse::all(input, lines(line))?;

    let jobless = |name: &str| {
        error_at(input, mention(input, name), format_args!("no line gives `{name}` a job"))
    };
    let jobs = jobs
        .into_iter()
        .enumerate()
        .map(|(monkey, job)| job.ok_or_else(|| jobless(names.name(monkey))));
    let jobs = jobs.collect::<Result<_, _>>()?;
    let (root, human) = (names.find("root").ok_or_else(|| jobless("root"))?, names.find("humn"));
    Ok(Troop { names, jobs, root, human, yells: Shared::default() })
}

fn job<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, Job> {
    use Operator::{Add, Divide, Multiply, Subtract};

    if !input.first().is_some_and(u8::is_ascii_alphabetic) {
        return integer(input).map(|(rest, number)| (rest, Job::Number(number)));
    }
    let operator = keyword(
        "`+`, `-`, `*` or `/`",
        [("+", Add), ("-", Subtract), ("*", Multiply), ("/", Divide)],
    );
    let (input, left) = names.read(input)?;
    let (input, operator) = operator(gap(input)?.0)?;
    let (rest, right) = names.read(gap(input)?.0)?;
    Ok((rest, Job::Operation(left, operator, right)))
}
