//! # Sand Slabs
//!
//! Bricks fall until they rest on the ground or on each other. Part one counts the bricks that could be
//! taken out with no other falling. Part two adds up, for every brick, how many would fall without it.
//!
//! The bricks drop lowest first, onto a **height map** that knows the top brick of every column. The
//! [`plain`] solution then takes out each brick in turn, and drops all the others again.
//!
//! But B falls without A exactly when every chain of supports from the ground to B goes through A. In graph
//! theory A *dominates* B, and those relations form a **dominator tree**. A brick's parent in it is the
//! **lowest common ancestor** of the bricks that it rests on, so the tree grows as they land. Its leaves are
//! the safe bricks, and each brick falls once for each of its ancestors.
//!
//! ## House rules
//!
//! A brick is any box, with its corners in either order. Its x and y are 0 to 999, and z is at least 1 and
//! fits 64 bits. No two bricks may overlap. Settling gives up after 200 million steps, one for each column
//! under a brick and each move in the tree. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/22), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::Range;

use common::parse::{self, Parsed, array, integer, lines, rejected};
use common::prelude::*;

const MOST_STEPS: usize = 200_000_000;

/// The bricks in mid-air.
#[derive(Clone, Debug)]
pub struct Snapshot {
    bricks: Vec<Brick>,
    pile: Shared<Vec<Landed>>,
}

/// A box, by its lowest and highest x, y and z.
#[derive(Clone, Copy, Debug)]
struct Brick {
    low: [u64; 3],
    high: [u64; 3],
}

/// A brick in the pile, which lists the ground and then the bricks in the order in which they land.
#[derive(Clone, Copy, Debug, Default)]
struct Landed {
    /// Its line in the file, from 1.
    line: usize,
    /// The z of its top, at rest.
    top: u64,
    /// Its parent in the dominator tree, as an index into the pile.
    parent: usize,
    /// Its ancestors, counting the ground.
    depth: u64,
}

const GROUND: usize = 0;

impl Puzzle for Snapshot {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 22;
    const NAME: &str = "sand-slabs";
    const TITLE: &str = "Sand Slabs";
    const SUMMARY: &str = "Let bricks settle, and find which ones hold others up";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5").part_two("7")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { bricks: parse::all(input, lines(brick))?, pile: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let pile = self.pile()?;
        let mut is_safe = vec![true; pile.len()];
        for brick in pile {
            is_safe[brick.parent] = false;
        }
        Ok(is_safe.into_iter().filter(|&is_safe| is_safe).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.pile()?[1..].iter().map(|brick| brick.depth - 1).sum::<u64>().into())
    }
}

impl Snapshot {
    fn pile(&self) -> Result<&Vec<Landed>> {
        self.pile.get(|| settle(&self.bricks))
    }
}

impl Brick {
    fn span(self, axis: usize) -> Range<usize> {
        self.low[axis] as usize..self.high[axis] as usize + 1
    }
}

fn settle(bricks: &[Brick]) -> Result<Vec<Landed>> {
    let mut budget = Budget::new(MOST_STEPS, || anyhow!("the pile is too large to settle"));
    let mut order: Vec<_> = (1..).zip(bricks).map(|(line, brick)| (brick.low[2], line)).collect();
    order.sort_unstable_by_key(|&(z, _)| z);
    let extent = |axis| bricks.iter().map(|brick| brick.span(axis).end).max().unwrap_or(0);
    let mut tops = Grid::new(extent(0), extent(1), GROUND);

    let (mut pile, mut below) = (vec![Landed::default()], Vec::new());
    for (z, line) in order {
        let brick = bricks[line - 1];
        budget.spend(brick.span(0).len() * brick.span(1).len())?;
        below.clear();
        for y in brick.span(1) {
            let row = &mut tops.row_mut(y)[brick.span(0)];
            below.extend(row.iter_mut().map(|top| std::mem::replace(top, pile.len())));
        }
        let floor = below.iter().fold(0, |floor, &other| floor.max(pile[other].top));

        let mut parent = None;
        for &other in below.iter().filter(|&&other| other != GROUND) {
            let Landed { line: other_line, top, .. } = pile[other];
            ensure!(
                bricks[other_line - 1].high[2] < z,
                "the bricks on lines {other_line} and {line} overlap"
            );
            if top == floor {
                parent = Some(common_ancestor(&pile, parent.unwrap_or(other), other, &mut budget)?);
            }
        }
        let (parent, height) = (parent.unwrap_or(GROUND), brick.high[2] - z + 1);
        pile.push(Landed { line, top: floor + height, parent, depth: pile[parent].depth + 1 });
    }
    Ok(pile)
}

/// A parent lands before its children, so of two bricks the later is never the ancestor.
#[inline]
fn common_ancestor(
    pile: &[Landed],
    mut a: usize,
    mut b: usize,
    budget: &mut Budget,
) -> Result<usize> {
    while a != b {
        budget.spend(1)?;
        (a, b) = (a.min(b), pile[a.max(b)].parent);
    }
    Ok(a)
}

#[inline(always)]
fn brick(input: &[u8]) -> Parsed<'_, Brick> {
    let (input, a) = corner(input)?;
    let (rest, b) = corner.after("~")(input)?;
    let corner = |pick: fn(u64, u64) -> u64| [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])];
    Ok((rest, Brick { low: corner(u64::min), high: corner(u64::max) }))
}

#[inline(always)]
fn corner(input: &[u8]) -> Parsed<'_, [u64; 3]> {
    match array(",", integer)(input)? {
        (rest, [x, y, z]) if x < 1000 && y < 1000 && z > 0 => Ok((rest, [x, y, z])),
        _ => rejected(input, "x and y are 0 to 999, and z is at least 1"),
    }
}
