//! # Sand Slabs
//!
//! Bricks fall until they rest on the ground or on each other. Part one counts the bricks that
//! could be taken out with no other falling. Part two adds up, for every brick, how many would fall
//! without it.
//!
//! The bricks drop lowest first, onto a height map that knows the top brick of every column. The
//! [`plain`] solution then takes out each brick in turn, and drops all the others again.
//!
//! But B falls without A exactly when every chain of supports from the ground to B goes through A.
//! In graph theory A *dominates* B, and those relations form a [dominator tree]. A brick's parent
//! in that tree is the [lowest common ancestor] of the bricks that it rests on, so we can grow the
//! tree as they land.
//!
//! ```text
//! the pile     brick   rests on   parent   falls without
//!   E E        A       ground     ground
//! D D D        B       A          A        A
//! B   C        C       A          A        A
//! A A A        D       B and C    A        A
//!              E       D          D        D or A
//! ```
//!
//! The safe bricks are those that are nobody's parent: B, C and E. Each brick falls once for each
//! brick among its ancestors, which makes 5 falls in all.
//!
//! ## House rules
//!
//! A brick is any box, with its corners in either order. Its x and y are 0 to 999, and z is at
//! least 1 and fits 64 bits. No two bricks may overlap. An input is at most 16 MiB, and a pile of
//! very many wide bricks is refused past a work limit.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/22), by Eric Wastl.
//!
//! [dominator tree]: https://en.wikipedia.org/wiki/Dominator_(graph_theory)
//! [lowest common ancestor]: https://en.wikipedia.org/wiki/Lowest_common_ancestor

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, array, checked, integer, lines};
use common::prelude::*;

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

/// A brick at rest. A pile has the ground at index 0, and each brick at the number of its line.
#[derive(Clone, Copy, Debug, Default)]
struct Landed {
    /// The z of its top, at rest.
    top: u64,
    /// Its parent in the dominator tree, as an index into the pile.
    parent: usize,
    /// How many ancestors it has, counting the ground.
    depth: u64,
}

const GROUND: usize = 0;

impl Puzzle for Snapshot {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 22;
    const NAME: &str = "sand-slabs";
    const TITLE: &str = "Sand Slabs";
    const SUMMARY: &str = "Let bricks settle, and find which ones are safe to take out";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5").part_two("7")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { bricks: parse::all(input, lines(brick))?, pile: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let parents: FastSet<_> = self.pile()?.iter().map(|brick| brick.parent).collect();
        Ok((self.pile()?.len() - parents.len()).into())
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
    /// The places on the floor that it covers.
    fn columns(self) -> impl Iterator<Item = Point> {
        let span = move |axis: usize| self.low[axis] as usize..self.high[axis] as usize + 1;
        span(1).flat_map(move |y| span(0).map(move |x| Point::new(x, y)))
    }
}

fn settle(bricks: &[Brick]) -> Result<Vec<Landed>> {
    let mut budget = Budget::new(200_000_000, || anyhow!("the pile is too large to settle"));
    let mut order: Vec<_> = (1..).zip(bricks).collect();
    order.sort_unstable_by_key(|(_, brick)| brick.low[2]);
    let side = bricks.iter().fold(0, |side, brick| brick.high[0].max(brick.high[1]).max(side)) + 1;
    let mut tops = Grid::new(side as usize, side as usize, GROUND);
    let mut pile = vec![Landed::default(); bricks.len() + 1];
    for (line, brick) in order {
        // The height of the highest bricks under it so far, and their lowest common ancestor.
        let (mut floor, mut parent) = (0, GROUND);
        for column in brick.columns() {
            budget.spend(1)?;
            let below = std::mem::replace(&mut tops[column], line);
            let is_clear = below == GROUND || bricks[below - 1].high[2] < brick.low[2];
            ensure!(is_clear, "the bricks on lines {below} and {line} overlap");
            if pile[below].top > floor {
                (floor, parent) = (pile[below].top, below);
            } else if pile[below].top == floor {
                parent = ancestor(&pile, parent, below, &mut budget)?;
            }
        }
        let top = floor + (brick.high[2] - brick.low[2] + 1);
        pile[line] = Landed { top, parent, depth: pile[parent].depth + 1 };
    }
    Ok(pile)
}

/// The lowest common ancestor of two bricks: the deeper goes to its parent, until they meet.
fn ancestor(pile: &[Landed], mut a: usize, mut b: usize, budget: &mut Budget) -> Result<usize> {
    while a != b {
        budget.spend(1)?;
        let deeper = if pile[a].depth > pile[b].depth { &mut a } else { &mut b };
        *deeper = pile[*deeper].parent;
    }
    Ok(a)
}

fn brick(input: &[u8]) -> Parsed<'_, Brick> {
    let (rest, (a, b)) = (corner, corner.after("~")).parse(input)?;
    let corner = |pick: fn(u64, u64) -> u64| [0, 1, 2].map(|axis| pick(a[axis], b[axis]));
    Ok((rest, Brick { low: corner(u64::min), high: corner(u64::max) }))
}

#[inline(always)]
fn corner(input: &[u8]) -> Parsed<'_, [u64; 3]> {
    let fits = |&[x, y, z]: &[u64; 3]| x < 1000 && y < 1000 && z > 0;
    checked(array(",", integer), "x and y are 0 to 999, and z is at least 1", fits)(input)
}
