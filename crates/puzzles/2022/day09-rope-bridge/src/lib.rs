//! # Rope Bridge
//!
//! The head of a rope moves a step at a time. A knot that no longer touches the one ahead of it
//! steps towards it, diagonally if need be. Both parts count the places that the last knot visits:
//! of two knots in part one, and of ten in part two.
//!
//! The [`plain`] solution is a **simulation** of every knot at every step, with a set of places.
//!
//! Here the knots take turns. A knot is not affected by those behind it, so its whole list of steps
//! follows from the list of the knot ahead, and the second knot of the long rope is the tail of the
//! short one. A knot is in one of nine places round its leader, which makes it a **finite-state
//! transducer**: a table says, for each gap and each step of the leader, the new gap and the knot's
//! own step. Steps on the spot are dropped, so the lists get shorter down the rope.
//!
//! The places are kept in a **sparse bitmap**: a hash map with one word for each block of 8×8.
//!
//! ## House rules
//!
//! The start counts as visited. The head may go any way, for up to 20 million steps in all.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2022/day/9), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, among, byte, gap, integer, lines};
use common::prelude::*;

/// The motions of the head.
#[derive(Clone, Debug)]
pub struct Bridge {
    motions: Vec<Motion>,
    trails: Shared<[Trail; 2]>,
}

/// A direction, and the steps to take in it.
type Motion = (Direction, u32);

/// The letter of each of [`Direction::ALL`].
const LETTERS: [u8; 4] = *b"URDL";

/// A step or a gap of at most 1 each way, as its place in a square of 3×3, in reading order.
type Offset = u8;

const STILL: Offset = 4;

/// Ten knots, and the places that each part's tail has visited.
#[derive(Clone, Debug)]
struct Rope {
    head: Vec2,
    /// The way from each later knot to the one ahead.
    gaps: [Offset; 9],
    trails: [Trail; 2],
    /// For each step of a leader and each gap, the new gap and the step of the knot behind.
    table: [[[Offset; 2]; 9]; 9],
}

/// The knot that is the tail in each part.
const TAILS: [usize; 2] = [1, 9];

/// A set of places, with a bit for each in the word of its block.
#[derive(Clone, Debug, Default)]
struct Trail(FastMap<Vec2, u64>);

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
        Ok(Self { motions: parse::all(input, lines(motion))?, trails: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.trails()?[0].count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.trails()?[1].count().into())
    }
}

impl Bridge {
    fn trails(&self) -> Result<&[Trail; 2]> {
        self.trails.get(|| {
            let mut budget = Budget::new(20_000_000, || anyhow!("the head takes too many steps"));
            self.motions.iter().try_for_each(|&(_, steps)| budget.spend(steps as usize))?;
            let mut rope = Rope::new();
            rope.pull(&self.motions);
            Ok(rope.trails)
        })
    }
}

impl Rope {
    fn new() -> Self {
        let mut trail = Trail::default();
        trail.visit(Vec2::ZERO);
        let table = vectors().map(|step| vectors().map(|gap| follow(gap + step)));
        Self { head: Vec2::ZERO, gaps: [STILL; 9], trails: [trail.clone(), trail], table }
    }

    fn pull(&mut self, motions: &[Motion]) {
        let (knots, mut steps) = (self.knots(), Vec::new());
        for &(direction, count) in motions {
            self.head += direction.step() * i64::from(count);
            steps.resize(steps.len() + count as usize, offset(direction.step()));
        }
        for (knot, &start) in knots.iter().enumerate().skip(1) {
            // The knot's steps overwrite its leader's, with no branch for whether it moves.
            let (mut gap, mut kept) = (self.gaps[knot - 1], 0);
            for index in 0..steps.len() {
                let [new_gap, step] = self.table[usize::from(steps[index])][usize::from(gap)];
                (gap, steps[kept]) = (new_gap, step);
                kept += usize::from(step != STILL);
            }
            self.gaps[knot - 1] = gap;
            steps.truncate(kept);
            if let Some(part) = TAILS.iter().position(|&tail| tail == knot) {
                self.trails[part].walk(start, &steps);
            }
        }
    }

    fn knots(&self) -> [Vec2; 10] {
        let mut knots = [self.head; 10];
        for (ahead, &gap) in self.gaps.iter().enumerate() {
            knots[ahead + 1] = knots[ahead] - vectors()[usize::from(gap)];
        }
        knots
    }
}

/// The new gap and the step of a knot, when the one ahead is this far from it.
fn follow(gap: Vec2) -> [Offset; 2] {
    let step = if touches(gap) { Vec2::ZERO } else { gap.map(i64::signum) };
    [gap - step, step].map(offset)
}

fn touches(gap: Vec2) -> bool {
    gap.x.abs() <= 1 && gap.y.abs() <= 1
}

fn offset(Vec2 { x, y }: Vec2) -> Offset {
    (3 * (y + 1) + x + 1) as Offset
}

/// What each [`Offset`] stands for.
fn vectors() -> [Vec2; 9] {
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|offset| Vec2::new(offset % 3 - 1, offset / 3 - 1))
}

impl Trail {
    #[inline]
    fn visit(&mut self, place: Vec2) {
        let (block, bit) = locate(place);
        *self.0.entry(block).or_default() |= bit;
    }

    /// Visits the place after each step, with one look-up for each stay in a block.
    fn walk(&mut self, mut place: Vec2, steps: &[Offset]) {
        let vectors = vectors();
        let (mut block, mut word) = (locate(place).0, 0);
        for &step in steps {
            place += vectors[usize::from(step)];
            let (now, bit) = locate(place);
            if now != block {
                *self.0.entry(block).or_default() |= word;
                (block, word) = (now, 0);
            }
            word |= bit;
        }
        *self.0.entry(block).or_default() |= word;
    }

    fn count(&self) -> u32 {
        self.0.values().map(|word| word.count_ones()).sum()
    }
}

/// A place's block, and its bit there.
fn locate(place: Vec2) -> (Vec2, u64) {
    (place.map(|axis| axis >> 3), 1 << (8 * (place.y & 7) + (place.x & 7)))
}

fn motion(input: &[u8]) -> Parsed<'_, Motion> {
    let (input, letter) = byte("`U`, `D`, `L` or `R`", among(&LETTERS))(input)?;
    let (rest, steps) = integer(gap(input)?.0)?;
    // A sum has no branch to mispredict, as a search would.
    let index: usize = (0..4).map(|index| index * usize::from(LETTERS[index] == letter)).sum();
    Ok((rest, (Direction::ALL[index], steps)))
}
