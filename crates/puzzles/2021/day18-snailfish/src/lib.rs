//! # Snailfish
//!
//! A snailfish number is a binary tree with digits for leaves. Two are added by pairing them and
//! then reducing the result: a pair nested five deep *explodes* into its neighbours, and a leaf
//! above 9 *splits* into a pair. Part one asks for the magnitude of the whole list's sum, and part
//! two for the largest magnitude among the sums of two of the numbers.
//!
//! The [`plain`] solution rewrites a list of brackets and numbers, searches it from the start for
//! each next action, and does so for every ordered pair of numbers. Three observations save nearly
//! all of that.
//!
//! **A sum fits sixteen slots.** Explosions come before splits, and one pass from left to right
//! does them all. What remains is at most four deep, and stays so: a split that would go deeper
//! explodes at once, which merely hands the leaf's two halves to its neighbours. So a flat array
//! will do, in which a leaf that is less deep spans 2, 4 or 8 slots:
//!
//! ```text
//! [[[[1,11],3],14],5]       1 11  3  . 14  .  .  .  5  .  .  .  .  .  .  .
//! [[[[6,0],9],14],5]        6  0  9  . 14  .  .  .  5  .  .  .  .  .  .  .
//! [[[[6,0],9],[7,7]],5]     6  0  9  .  7  .  7  .  5  .  .  .  .  .  .  .
//! ```
//!
//! **Light pairs cannot win.** Call the total of a number's leaves its *mass*. Reducing moves mass
//! about and drops some off the ends, but never makes any, and a given mass can only reach so much
//! magnitude. Part two therefore tries the heaviest pairs first, and skips those that are too light
//! to beat the best so far. This is [branch and bound], and it leaves about one pair in ten.
//!
//! **Those pairs reduce side by side.** The module `number` splits one sum, as part one needs. The
//! module `lanes` does the same to 32 sums at once, with [vector instructions].
//!
//! Part two is about pairs, so ten times the numbers make a hundred times the sums. The bound skips
//! most of them, but the time still grows much faster than the input.
//!
//! ## House rules
//!
//! Part two adds two different lines, which may hold equal numbers. Numbers that are not reduced
//! may be 64 deep, with a mass of up to [`MAX_MASS`]. They are added as they stand, and the pair
//! that explodes is the leftmost one of two leaves that is too deep. A single number is never added
//! to anything, so it has a magnitude only if it is reduced already.
//!
//! Either part gives up after [`MAX_STEPS`] steps of reducing, which is enough for 5,000 numbers
//! like the official ones. An input may be up to 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/18), by Eric Wastl.
//!
//! [branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound
//! [vector instructions]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data

mod explain;
mod generate;
mod lanes;
mod mistakes;
mod number;
pub mod plain;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::cmp::Reverse;

use common::Rows;
use common::parse::{self, Parsed, expected, integer, lines, literal, rejected, spaces};
use common::prelude::*;

use crate::lanes::LANES;
use crate::number::{DEEPEST, Leaf, Number, Operand, SLOTS};

/// The most steps that a part may take, each about one look at a leaf. Official lists need some
/// tens of thousands.
pub const MAX_STEPS: usize = 400_000_000;

/// The most that the leaves of one number may add up to. The mass of a sum then fits 16 bits.
pub const MAX_MASS: u64 = 30_000;

/// What each slot counts for in a magnitude, largest first: 3 for every left turn on the way to
/// it, times 2 for every right turn. A wider leaf counts for less than its first slot would.
const WEIGHTS: [u16; SLOTS] = [81, 54, 54, 54, 54, 36, 36, 36, 36, 36, 36, 24, 24, 24, 24, 16];

/// The homework: a list of snailfish numbers, each as its leaves from left to right.
#[derive(Clone, Debug)]
pub struct Homework {
    numbers: Rows<Leaf>,
}

impl Puzzle for Homework {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 18;
    const NAME: &str = "snailfish";
    const TITLE: &str = "Snailfish";
    const SUMMARY: &str = "Add up nested pairs that explode and split";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("4140").part_two("3993")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut numbers = Rows::default();
        let line = |input| pair(input, 1, 0, &mut numbers).inspect(|_| numbers.end_row());
        parse::all(input, lines(line))?;
        for (line, leaves) in (1..).zip(numbers.iter()) {
            let mass: u64 = leaves.iter().map(|leaf| u64::from(leaf.value)).sum();
            ensure!(mass <= MAX_MASS, "number {line} adds up to more than the limit of {MAX_MASS}");
        }
        Ok(Self { numbers })
    }

    fn part_one(&self) -> Result<Answer> {
        let mut budget = budget();
        let mut leaves = self.numbers[0].to_vec();
        for next in self.numbers.iter().skip(1) {
            let mut sum = Operand::new(&leaves).join(&Operand::new(next));
            sum.split(&mut budget)?;
            leaves.clear();
            leaves.extend(sum.leaves());
        }
        Ok(Number::reduced(&leaves).context("the only number is not reduced")?.magnitude().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best_sum()?.0.into())
    }
}

impl Homework {
    /// The largest magnitude of a sum, and the lines of its operands, counted from 0.
    fn best_sum(&self) -> Result<(u16, [usize; 2])> {
        ensure!(self.numbers.len() >= 2, "there are no two numbers to add");
        let operands: Vec<Operand> = self.numbers.iter().map(Operand::new).collect();
        let [lefts, rights] = [0, 1].map(|side| {
            let mut ranking: Vec<_> =
                operands.iter().map(|it| it.mass(side)).zip(0_usize..).collect();
            ranking.sort_by_key(|&(mass, _)| Reverse(mass));
            ranking
        });
        let mut budget = budget();
        let mut best = (0, [0, 1]);
        // This rises as better sums are found, and cuts short the pairs that are still to come.
        let needed = Cell::new(mass_to_beat(0));
        let mut pairs = lefts.iter().flat_map(|&(left_mass, left)| {
            let needed = &needed;
            let heavy = rights.iter().take_while(move |(mass, _)| left_mass + mass >= needed.get());
            heavy.map(move |&(_, right)| [left, right]).filter(|[left, right]| left != right)
        });
        while let batch @ [_, ..] = &pairs.by_ref().take(LANES).collect::<Vec<_>>()[..] {
            let sums = batch.iter().map(|&[left, right]| operands[left].join(&operands[right]));
            budget.spend(4 * batch.len())?;
            let magnitudes = lanes::magnitudes(sums, &mut budget)?;
            best = magnitudes.into_iter().zip(batch.iter().copied()).fold(best, Ord::max);
            needed.set(mass_to_beat(best.0));
        }
        Ok(best)
    }
}

/// The bound: the least mass that could have a larger magnitude, by filling the slots greedily.
fn mass_to_beat(magnitude: u16) -> u16 {
    let mut missing = magnitude + 1;
    for (full_slots, weight) in (0..).zip(WEIGHTS) {
        if missing <= 9 * weight {
            return 9 * full_slots + missing.div_ceil(weight);
        }
        missing -= 9 * weight;
    }
    u16::MAX
}

fn budget() -> Budget {
    Budget::new(MAX_STEPS, || anyhow!("reducing the sums takes more than {MAX_STEPS} steps"))
}

/// Reads a pair whose elements are `depth` deep and start at `slot`, and appends its leaves.
fn pair<'a>(
    mut input: &'a [u8],
    depth: u8,
    mut slot: u8,
    leaves: &mut Rows<Leaf>,
) -> Parsed<'a, ()> {
    for (opener, is_left) in [("[", true), (",", false)] {
        (input, ()) = spaces.after(opener)(input)?;
        (input, ()) = match input.first() {
            Some(b'[') if depth == 64 => return rejected(input, "the limit for nesting is 64"),
            Some(b'[') => pair(input, depth + 1, slot, leaves)?,
            Some(b'0'..=b'9') => {
                let (rest, value) = integer(input)?;
                leaves.push(Leaf { value, depth, slot, is_left });
                (rest, ())
            }
            _ => return expected(input, "a number or `[`"),
        };
        slot += if depth <= DEEPEST { SLOTS as u8 >> depth } else { 0 };
    }
    literal("]")(input)
}
