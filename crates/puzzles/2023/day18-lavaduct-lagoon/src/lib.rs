//! # Lavaduct Lagoon
//!
//! A plan digs a loop of trench, and the lagoon is the trench with all that it encloses. Both parts
//! want its size. Part two reads another plan, with far longer steps, out of the colour codes.
//!
//! The [`plain`] solution draws the trench and flood fills the outside, but part two's lagoon has
//! trillions of cells.
//!
//! The **shoelace formula** gives the area of a polygon from its corners alone. That polygon runs
//! through the centres of the trench's cells. **Pick's theorem** says that its area is
//! `inside + trench / 2 − 1`, so the lagoon, `inside + trench`, is `area + trench / 2 + 1`.
//!
//! Both hold only for a loop that does not meet itself. **Sweep and prune** checks that: with the
//! stretches sorted by their left ends, each is compared only with those that start before it ends.
//!
//! ## House rules
//!
//! A part has no answer unless its trench returns to the start and digs no cell twice. It may go
//! round either way, run alongside itself, and have steps of length 0. It is at most 2⁶² long. A colour
//! that is missing, or does not end in 0 to 3, stops only part two.
//!
//! An input is at most 32 MiB, and the check gives up after 500 million comparisons.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/18), by Eric Wastl.

mod explain;
mod generate;
pub mod plain;

use common::Interval;
use common::parse::{self, Parsed, expected, integer, keyword, lines};
use common::prelude::*;

/// The dig plan, as each part reads it.
#[derive(Clone, Debug)]
pub struct DigPlan {
    written: Vec<Step>,
    /// What the colour of each line says, if it has one that gives a direction.
    coded: Vec<Option<Step>>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    way: Direction,
    length: u64,
}

/// No coordinate of a trench this long overflows 64 bits, and no area 128.
const MAX_TRENCH: u128 = 1 << 62;

/// The letter of each direction, in the order of the colour codes' last digit.
const WAYS: [(&str, Direction); 4] =
    [("R", Direction::Right), ("D", Direction::Down), ("L", Direction::Left), ("U", Direction::Up)];

impl Puzzle for DigPlan {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 18;
    const NAME: &str = "lavaduct-lagoon";
    const TITLE: &str = "Lavaduct Lagoon";
    const SUMMARY: &str = "Measure the lagoon that a loop of trench encloses";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("62").part_two("952408144115")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        let (written, coded) = parse::all(input, lines(line))?.into_iter().unzip();
        Ok(Self { written, coded })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(lagoon(&self.steps(Part::One)?)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(lagoon(&self.steps(Part::Two)?)?.into())
    }
}

impl DigPlan {
    fn steps(&self, part: Part) -> Result<Vec<Step>> {
        let decoded = |(line, step): (usize, &Option<Step>)| {
            step.with_context(|| {
                format!("step {line} has no colour that ends in a direction, 0 to 3")
            })
        };
        let steps = match part {
            Part::One => self.written.clone(),
            Part::Two => (1..).zip(&self.coded).map(decoded).collect::<Result<_>>()?,
        };
        ensure!(trench(&steps) <= MAX_TRENCH, "the trench is over 2⁶² long");
        Ok(steps)
    }
}

fn lagoon(steps: &[Step]) -> Result<u128> {
    check_loop(steps)?;
    Ok(area(steps) + trench(steps) / 2 + 1)
}

/// Where each step starts and ends.
fn stretches(steps: &[Step]) -> impl Iterator<Item = [Vec2; 2]> {
    let mut at = Vec2::ZERO;
    steps.iter().map(move |step| {
        let from = at;
        at += step.way.step() * step.length.cast_signed();
        [from, at]
    })
}

/// The shoelace formula for sides that are level or upright: each upright one adds or takes away the
/// rectangle between itself and the line `x = 0`.
fn area(steps: &[Step]) -> u128 {
    let rectangle = |[from, to]: [Vec2; 2]| i128::from(to.x) * i128::from(to.y - from.y);
    stretches(steps).map(rectangle).sum::<i128>().unsigned_abs()
}

fn trench(steps: &[Step]) -> u128 {
    steps.iter().map(|step| u128::from(step.length)).sum()
}

fn check_loop(steps: &[Step]) -> Result<()> {
    // The columns and rows that each step digs. The cell where it starts belongs to the step before.
    let (mut dug, mut end) = (Vec::with_capacity(steps.len()), Vec2::ZERO);
    for (step, [from, to]) in steps.iter().zip(stretches(steps)).filter(|(it, _)| it.length > 0) {
        let first = from + step.way.step();
        let (low, high) = (first.zip(to, i64::min), first.zip(to, i64::max));
        dug.push((Interval::new(low.x, high.x), Interval::new(low.y, high.y)));
        end = to;
    }
    ensure!(end == Vec2::ZERO, "the trench ends at {end}, and not where it began");

    let mut budget = Budget::new(500_000_000, || anyhow!("the trench is too long to check"));
    dug.sort_unstable_by_key(|(columns, _)| columns.first);
    for (index, (columns, rows)) in dug.iter().enumerate() {
        let near = dug[index + 1..].iter().take_while(|(other, _)| other.first <= columns.last);
        for (other_columns, other_rows) in near {
            budget.spend(1)?;
            let shared = rows.intersection(*other_rows);
            ensure!(
                shared.is_empty(),
                "the trench meets itself at {},{}",
                other_columns.first,
                shared.first
            );
        }
    }
    Ok(())
}

/// A line such as `R 6 (#70c710)`: the step as it is written, and the one in the colour code.
fn line(input: &[u8]) -> Parsed<'_, (Step, Option<Step>)> {
    let way = keyword("`R`, `D`, `L` or `U`", WAYS);
    let (rest, (way, length)) = (way, integer.after(" ")).parse(input)?;
    let (rest, coded) = match rest {
        [] | [b'\n', ..] => (rest, None),
        _ => colour.after(" (#").before(")")(rest)?,
    };
    Ok((rest, (Step { way, length }, coded)))
}

/// Five hexadecimal digits of length, and one for the direction.
fn colour(mut input: &[u8]) -> Parsed<'_, Option<Step>> {
    let mut code = 0;
    for _ in 0..6 {
        let digit = input.first().and_then(|&digit| char::from(digit).to_digit(16));
        let Some(digit) = digit else { return expected(input, "a hexadecimal digit") };
        (code, input) = (16 * code + u64::from(digit), &input[1..]);
    }
    let way = WAYS.get((code % 16) as usize);
    Ok((input, way.map(|&(_, way)| Step { way, length: code / 16 })))
}
