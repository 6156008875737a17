//! # Rope Bridge
//!
//! The head of a rope moves a step at a time. A knot that no longer touches the one ahead of it
//! steps towards it, diagonally if need be. Both parts count the places that the last knot visits:
//! in a rope of two knots for part one, and of ten for part two.
//!
//! The [`plain`] solution moves every knot at every step, and keeps the tail's places in a set.
//!
//! But a knot is not affected by those behind it, so all its steps follow from the steps of the
//! knot ahead. We work out one knot at a time, and leave out the moments at which it stays still.
//! That makes the lists shorter and shorter down the rope. Here are `R 3` and `D 2`, with y growing
//! downwards:
//!
//! ```text
//! step of the head       1,0  1,0  1,0  0,1  0,1
//! gap that it opens      1,0  2,0  2,0  1,1  1,2
//! step of the next knot       1,0  1,0       1,1
//! gap that is left       1,0  1,0  1,0  1,1  0,1
//! ```
//!
//! Only nine gaps can be left, and there are only nine steps. So a table of 81 entries gives the
//! knot's step and the new gap, which makes a knot a [finite-state transducer]. The look-up is
//! much faster than testing the gap, as the processor has no branch to guess. The second knot
//! of the long rope is the tail of the short one, so both parts share its steps.
//!
//! The visited places are kept in a sparse [bit array]: a hash map with one word for each block of
//! 8×8 places.
//!
//! ## House rules
//!
//! The start counts as visited. The head may go any way, for up to 5 million steps in all.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2022/day/9), by Eric Wastl.
//!
//! [finite-state transducer]: https://en.wikipedia.org/wiki/Finite-state_transducer
//! [bit array]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::Direction::{Down, Left, Right, Up};
use common::parse::{self, Parsed, gap, integer, keyword, lines};
use common::prelude::*;

/// The motions of the head.
#[derive(Clone, Debug)]
pub struct Bridge {
    motions: Vec<Motion>,
    second_knot: Shared<Vec<Offset>>,
}

/// A direction, and the steps to take in it.
type Motion = (Direction, u32);

/// A step or a gap of at most 1 each way, as its place in a square of 3×3, in reading order.
type Offset = u8;

const STILL: Offset = 4;

const LETTERS: [(&str, Direction); 4] = [("U", Up), ("R", Right), ("D", Down), ("L", Left)];

/// The knots in each part's rope, with the head.
const KNOTS: [usize; 2] = [2, 10];

impl Puzzle for Bridge {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 9;
    const NAME: &str = "rope-bridge";
    const TITLE: &str = "Rope Bridge";
    const SUMMARY: &str = "Count the places that the tail of a rope visits";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("13").part_two("1"),
        Example::new(include_str!("../example2.txt")).part_two("36"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { motions: parse::all(input, lines(motion))?, second_knot: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(count_places(&self.tail(KNOTS[0])?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(count_places(&self.tail(KNOTS[1])?).into())
    }
}

impl Bridge {
    /// The steps of the head.
    fn head(&self) -> Result<Vec<Offset>> {
        let mut budget = Budget::new(5_000_000, || anyhow!("the head takes too many steps"));
        let mut steps = Vec::new();
        for &(direction, count) in &self.motions {
            budget.spend(count as usize)?;
            steps.resize(steps.len() + count as usize, offset(direction.step()));
        }
        Ok(steps)
    }

    /// The steps of the last knot, in a rope of two knots or more.
    fn tail(&self, knots: usize) -> Result<Vec<Offset>> {
        let second_knot = self.second_knot.get(|| self.head().map(follow))?;
        Ok((2..knots).fold(second_knot.clone(), |steps, _| follow(steps)))
    }
}

/// The step of a knot when the one ahead is this far from it.
fn catch_up(gap: Vec2) -> Vec2 {
    if gap.x.abs() <= 1 && gap.y.abs() <= 1 { Vec2::ZERO } else { gap.map(i64::signum) }
}

/// Turns the steps of a knot into the steps of the knot behind it.
fn follow(mut steps: Vec<Offset>) -> Vec<Offset> {
    let react = |gap| (offset(catch_up(gap)), offset(gap - catch_up(gap)));
    let table = vectors().map(|step_ahead| vectors().map(|gap| react(gap + step_ahead)));
    let mut gap = STILL;
    let mut kept = 0;
    for index in 0..steps.len() {
        (steps[kept], gap) = table[usize::from(steps[index])][usize::from(gap)];
        // A step on the spot is overwritten by the next one.
        kept += usize::from(steps[kept] != STILL);
    }
    steps.truncate(kept);
    steps
}

/// How many places some steps visit. Each block of 8×8 places gets a word, with a bit for each.
fn count_places(steps: &[Offset]) -> u32 {
    let vectors = vectors();
    let mut place = Vec2::ZERO;
    let mut words = FastMap::from_iter([(place, 1_u64)]);
    for &step in steps {
        place += vectors[usize::from(step)];
        let bit = 8 * place.y.rem_euclid(8) + place.x.rem_euclid(8);
        *words.entry(place.map(|axis| axis >> 3)).or_default() |= 1 << bit;
    }
    words.values().map(|word| word.count_ones()).sum()
}

fn offset(Vec2 { x, y }: Vec2) -> Offset {
    (3 * (y + 1) + x + 1) as Offset
}

/// What each [`Offset`] stands for.
fn vectors() -> [Vec2; 9] {
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|offset| Vec2::new(offset % 3 - 1, offset / 3 - 1))
}

fn motion(input: &[u8]) -> Parsed<'_, Motion> {
    (keyword("`U`, `D`, `L` or `R`", LETTERS), integer.after(gap)).parse(input)
}
