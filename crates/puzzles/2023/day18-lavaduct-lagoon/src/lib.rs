//! # Lavaduct Lagoon
//!
//! A plan digs a loop of trench, and the lagoon is the trench with all that it encloses. Both parts
//! want its size. Part two reads another plan, with far longer steps, out of the colour codes.
//!
//! The [`plain`] solution draws the trench and flood fills the outside, but part two's lagoon has
//! trillions of cells.
//!
//! The [shoelace formula] gives the area of a polygon from its corners alone. Our polygon runs
//! through the centres of the trench's cells, so it misses their outer halves. [Pick's theorem]
//! makes up for that. It says that the area is `inside + trench / 2 − 1`, so the lagoon, `inside +
//! trench`, is `area + trench / 2 + 1`.
//!
//! ```text
//! R 3, D 2, L 3, U 2      area    3 × 2 = 6
//!     # # # #             trench  3 + 2 + 3 + 2 = 10
//!     # . . #             lagoon  6 + 10 / 2 + 1 = 12
//!     # # # #
//! ```
//!
//! Both theorems hold only for a loop that does not meet itself. [Sweep and prune] checks that:
//! with the steps sorted by their left ends, each is compared only with those that start before it
//! ends.
//!
//! That check is slow where many steps lie above one another, as they do on the upright sides of a
//! lagoon. Ten times the steps can then make nearly a hundred times the comparisons.
//!
//! ## House rules
//!
//! A part has no answer unless its trench returns to the start and digs no cell twice. It may go
//! round either way, run alongside itself, and have steps of length 0. It is at most 2⁶² long. A
//! colour that is missing, or does not end in 0 to 3, stops only part two.
//!
//! An input is at most 32 MiB, and the check for crossings gives up past a work limit.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/18), by Eric Wastl.
//!
//! [shoelace formula]: https://en.wikipedia.org/wiki/Shoelace_formula
//! [Pick's theorem]: https://en.wikipedia.org/wiki/Pick%27s_theorem
//! [Sweep and prune]: https://en.wikipedia.org/wiki/Sweep_and_prune

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, integer, keyword, lines, name, rejected};
use common::prelude::*;

/// The dig plan: each line's step as each part reads it, if that part can.
#[derive(Clone, Debug)]
pub struct DigPlan(Vec<[Option<Step>; 2]>);

#[derive(Clone, Copy, Debug)]
struct Step {
    way: Direction,
    length: u64,
}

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
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self(parse::all(input, lines(line))?))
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
        let steps: Vec<_> = self.0.iter().map_while(|line| line[part.index()]).collect();
        let next = steps.len() + 1;
        ensure!(next > self.0.len(), "step {next} has no colour that ends in a direction, 0 to 3");
        // Then no coordinate overflows 64 bits, and no area 128.
        ensure!(trench(&steps) <= 1 << 62, "the trench is over 2⁶² long");
        Ok(steps)
    }
}

fn lagoon(steps: &[Step]) -> Result<u128> {
    check_loop(steps)?;
    Ok(area(steps) + trench(steps) / 2 + 1)
}

/// Where each step starts and ends.
fn stretches(steps: &[Step]) -> impl Iterator<Item = [Vec2; 2]> {
    steps.iter().scan(Vec2::ZERO, |at, step| {
        let from = *at;
        *at += step.way.step() * step.length.cast_signed();
        Some([from, *at])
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

/// Checks that the trench returns to its start, and digs no cell twice.
fn check_loop(steps: &[Step]) -> Result<()> {
    let end = stretches(steps).last().map_or(Vec2::ZERO, |[_, to]| to);
    ensure!(end == Vec2::ZERO, "the trench ends at {end}, and not where it began");

    // The top left and bottom right cells that each step digs. It does not dig the one where it starts.
    let mut dug = Vec::with_capacity(steps.len());
    for [from, to] in stretches(steps).filter(|[from, to]| from != to) {
        let first = from + (to - from).map(i64::signum);
        dug.push((first.zip(to, i64::min), first.zip(to, i64::max)));
    }
    dug.sort_unstable_by_key(|(low, _)| low.x);

    let mut budget = Budget::new(500_000_000, || anyhow!("the trench is too long to check"));
    for (index, (low, high)) in dug.iter().enumerate() {
        for (other_low, other_high) in dug[index + 1..].iter().take_while(|it| it.0.x <= high.x) {
            budget.spend(1)?;
            let shared = low.zip(*other_low, i64::max);
            ensure!(shared.y > high.y.min(other_high.y), "the trench meets itself at {shared}");
        }
    }
    Ok(())
}

/// A line such as `R 6 (#70c710)`: the step as it is written, and the one in the colour code.
fn line(input: &[u8]) -> Parsed<'_, [Option<Step>; 2]> {
    let way = keyword("`R`, `D`, `L` or `U`", WAYS);
    let (rest, (way, length)) = (way, integer.after(" ")).parse(input)?;
    let (rest, coded) = match rest {
        [] | [b'\n', ..] => (rest, None),
        _ => colour.after(" (#").before(")")(rest)?,
    };
    Ok((rest, [Some(Step { way, length }), coded]))
}

/// Five hexadecimal digits of length, and one that should be a direction.
fn colour(input: &[u8]) -> Parsed<'_, Option<Step>> {
    let (rest, digits) = name(input)?;
    let (6, Ok(code)) = (digits.len(), u64::from_str_radix(digits, 16)) else {
        return rejected(input, "a colour is six hexadecimal digits");
    };
    let way = WAYS.get((code % 16) as usize);
    Ok((rest, way.map(|&(_, way)| Step { way, length: code / 16 })))
}
