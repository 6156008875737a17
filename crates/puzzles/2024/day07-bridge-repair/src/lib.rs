//! # Bridge Repair
//!
//! Each line has a target and some numbers, to be joined by `+` and `*` and worked strictly from
//! left to right. Part one adds up the targets that can be reached. Part two also allows `||`,
//! which writes two numbers side by side.
//!
//! The [`plain`] solution tries every choice of operators, which is 177,147 for twelve numbers.
//!
//! It is far better to work backwards from the target, undoing the last operator. That can be `*`
//! only if the last number divides the target, and `||` only if the target ends in its digits. Both
//! are rare, so this [backtracking] search seldom has to branch. Here it solves `87: 4 2 2 3`:
//!
//! ```text
//! target   numbers   undo *   undo ||   undo +
//! 87       4 2 2 3   29       no        84
//!   29     4 2 2     no       no        27
//!     27   4 2       no       no        25, which is not 4
//!   84     4 2 2     42       no        82
//!     42   4 2       21       4, so 4 || 2 * 2 + 3 = 87
//! ```
//!
//! We also give up on a target that is more than the numbers could make at their largest. Targets
//! only ever shrink, so nothing can overflow.
//!
//! ## House rules
//!
//! Numbers fit 64 bits and may be 0, and a line has 1 to 200 of them. A target that is on several
//! lines counts for each. A part is refused past a work limit, which only long lines of very small
//! numbers reach. An input is at most 8 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/7), by Eric Wastl.
//!
//! [backtracking]: https://en.wikipedia.org/wiki/Backtracking

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Rows;
use common::math::digits;
use common::parse::{self, each, integer, lines, rejected};
use common::prelude::*;

/// The equations that have lost their operators.
#[derive(Clone, Debug)]
pub struct Calibration {
    targets: Vec<u64>,
    /// The numbers of each equation.
    numbers: Rows<u64>,
    /// For each part, whether each equation can be made true.
    verdicts: [Shared<Vec<bool>>; 2],
}

/// A number of an equation, and the largest value that is possible up to and including it.
type Term = (u64, u64);

impl Puzzle for Calibration {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 7;
    const NAME: &str = "bridge-repair";
    const TITLE: &str = "Bridge Repair";
    const SUMMARY: &str = "Find the operators that make each equation true";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("3749").part_two("11387")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut numbers = Rows::default();
        let row = |input| {
            let (rest, ()) = each(" ", integer, |number| numbers.push(number))(input)?;
            numbers.end_row();
            // This bounds the depth of the recursion.
            if numbers[numbers.len() - 1].len() > 200 {
                return rejected(input, "a line has at most 200 numbers");
            }
            Ok((rest, ()))
        };
        let targets = parse::all(input, lines(integer.before(": ").before(row)))?;
        Ok(Self { targets, numbers, verdicts: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        self.total(Part::One)
    }

    fn part_two(&self) -> Result<Answer> {
        self.total(Part::Two)
    }
}

impl Calibration {
    /// Each target, with its numbers.
    fn equations(&self) -> impl Iterator<Item = (u64, &[u64])> {
        self.targets.iter().copied().zip(self.numbers.iter())
    }

    /// The sum of the targets that a part's operators can reach.
    fn total(&self, part: Part) -> Result<Answer> {
        let judged = self.targets.iter().zip(self.verdicts(part)?);
        let reached = judged.filter(|&(_, &is_true)| is_true);
        Ok(reached.map(|(&target, _)| u128::from(target)).sum::<u128>().into())
    }

    fn verdicts(&self, part: Part) -> Result<&Vec<bool>> {
        self.verdicts[part.index()].get(|| {
            // What is true with two operators needs no second search.
            let mut verdicts = match part {
                Part::One => vec![false; self.targets.len()],
                Part::Two => self.verdicts(Part::One)?.clone(),
            };
            let mut budget = budget();
            let mut terms = Vec::new();
            for (is_true, (target, numbers)) in verdicts.iter_mut().zip(self.equations()) {
                if !*is_true {
                    terms.clear();
                    terms.extend(with_ceilings(numbers, part));
                    *is_true = reaches(target, &terms, part, &mut budget)?;
                }
            }
            Ok(verdicts)
        })
    }
}

fn with_ceilings(numbers: &[u64], part: Part) -> impl Iterator<Item = Term> {
    let mut most = 0_u64;
    numbers.iter().map(move |&number| {
        most = match part {
            Part::One => most.saturating_add(number).max(most.saturating_mul(number)),
            Part::Two => most.saturating_mul(shift(number)).saturating_add(number),
        };
        (number, most)
    })
}

/// Whether some choice of operators between the numbers gives the target.
fn reaches(target: u64, terms: &[Term], part: Part, budget: &mut Budget) -> Result<bool> {
    budget.spend(1)?;
    let &[ref earlier @ .., (last, ceiling)] = terms else { return Ok(false) };
    // Multiplying by 0 gives 0, whatever came before.
    if earlier.is_empty() || target > ceiling || (target == 0 && last == 0) {
        return Ok(target == last);
    }
    let mut comes_from = |value| reaches(value, earlier, part, budget);
    if target.is_multiple_of(last) && comes_from(target / last)? {
        return Ok(true);
    }
    let Some(rest) = target.checked_sub(last) else { return Ok(false) };
    let may_be_joined = part == Part::Two && rest.is_multiple_of(shift(last));
    Ok((may_be_joined && comes_from(rest / shift(last))?) || comes_from(rest)?)
}

/// The power of ten by which `||` makes room for a number. If it saturates, it divides only 0.
fn shift(number: u64) -> u64 {
    match number {
        // The usual lengths are looked up, which is much quicker than taking a logarithm.
        0..1000 => [10, 100, 1000][usize::from(number >= 10) + usize::from(number >= 100)],
        _ => 10_u64.saturating_pow(digits(number)),
    }
}

fn budget() -> Budget {
    Budget::new(100_000_000, || anyhow!("there are too many operators to try"))
}
