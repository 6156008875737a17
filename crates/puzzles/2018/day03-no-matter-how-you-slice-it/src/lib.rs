//! # No Matter How You Slice It
//!
//! Elves claim rectangles of a sheet of fabric. Part one counts the square inches that are in two or
//! more claims, and part two finds the only claim that overlaps no other.
//!
//! The plain method is the right one here. We [rasterise] the claims: a grid has a counter for each
//! square inch, and each claim adds one to those that it covers. Real claims are small, so that is only
//! half a million additions.
//!
//! ```text
//! #1 @ 0,0: 3x2      1 1 1 . .
//! #2 @ 1,1: 3x2      1 2 2 1 1
//! #3 @ 4,1: 1x2      . 1 1 1 1
//! ```
//!
//! Part one counts the counters above 1, of which there are two. Part two needs no comparing of claims
//! with each other: a claim is intact if all its counters are still 1. Here that is #3, which touches #2
//! but shares no square inch with it.
//!
//! ## House rules
//!
//! A claim is at least one inch each way, and ends within 5,000 inches of the top and the left. IDs fit
//! 32 bits, and may come in any order. Part two has an answer only if exactly one claim is intact. Both
//! parts give up if the claims add up to over 100 million square inches.
//!
//! The example is from [the puzzle](https://adventofcode.com/2018/day/3), by Eric Wastl.
//!
//! [rasterise]: https://en.wikipedia.org/wiki/Rasterisation

mod explain;
mod generate;
mod mistakes;

use std::ops::Range;

use common::parse::{self, Parsed, array, integer, integer_in, lines, rejected};
use common::prelude::*;

const MAX_SIDE: usize = 5000;

/// The claims on the fabric.
#[derive(Clone, Debug)]
pub struct Fabric {
    claims: Vec<Claim>,
    counts: Shared<Grid<u8>>,
}

#[derive(Clone, Debug)]
struct Claim {
    id: u32,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Puzzle for Fabric {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 3;
    const NAME: &str = "no-matter-how-you-slice-it";
    const TITLE: &str = "No Matter How You Slice It";
    const SUMMARY: &str = "Measure the fabric that is claimed more than once";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("4").part_two("3")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self::new(parse::all(input, lines(claim))?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.counts()?.cells().iter().filter(|&&count| count > 1).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.only_intact()?.id.into())
    }
}

impl Fabric {
    fn new(claims: Vec<Claim>) -> Self {
        Self { claims, counts: Shared::default() }
    }

    /// How many claims cover each square inch. A count stops at 255.
    fn counts(&self) -> Result<&Grid<u8>> {
        self.counts.get(|| {
            let mut budget = Budget::new(100_000_000, || anyhow!("the claims are too large"));
            let width = self.claims.iter().map(|claim| claim.columns.end).max().unwrap_or(0);
            let height = self.claims.iter().map(|claim| claim.rows.end).max().unwrap_or(0);
            let mut counts = Grid::new(width, height, 0_u8);
            for claim in &self.claims {
                budget.spend(claim.columns.len() * claim.rows.len())?;
                for y in claim.rows.clone() {
                    for count in &mut counts.row_mut(y)[claim.columns.clone()] {
                        *count = count.saturating_add(1);
                    }
                }
            }
            Ok(counts)
        })
    }

    fn only_intact(&self) -> Result<&Claim> {
        let counts = self.counts()?;
        let mut intact = self.claims.iter().filter(|claim| claim.is_intact(counts));
        let claim = intact.next().context("every claim overlaps another")?;
        match intact.next() {
            Some(other) => bail!("several claims are intact: #{} and #{}", claim.id, other.id),
            None => Ok(claim),
        }
    }
}

impl Claim {
    fn inches(&self) -> impl Iterator<Item = Point> {
        self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| Point::new(x, y)))
    }

    fn is_intact(&self, counts: &Grid<u8>) -> bool {
        self.inches().all(|inch| counts[inch] == 1)
    }
}

fn claim(input: &[u8]) -> Parsed<'_, Claim> {
    let (rest, id) = integer.after("#").before(" @ ")(input)?;
    let (rest, [left, top]) = array(",", integer::<u16>.map(usize::from)).before(": ")(rest)?;
    let side = integer_in(1_u16.., "a claim is at least one inch each way");
    let (rest, [width, height]) = array("x", side.map(usize::from))(rest)?;
    if left + width > MAX_SIDE || top + height > MAX_SIDE {
        return rejected(input, "a claim must end within 5000 inches of the top and the left");
    }
    Ok((rest, Claim { id, columns: left..left + width, rows: top..top + height }))
}
