//! # Bridge Repair
//!
//! Each line has a target and some numbers, to be joined by `+` and `*` and worked strictly from
//! left to right. Part one adds up the targets that can be reached. Part two also allows `||`,
//! which writes two numbers side by side.
//!
//! The [`plain`] solution tries every choice of operators, which is 177,147 for twelve numbers.
//!
//! It is far better to **work backwards** from the target, undoing the last operator. That can be
//! `*` only if the last number divides the target, and `||` only if the target ends in its digits.
//! Both are rare. And `+` is ruled out if it leaves more than the earlier numbers could make at their
//! largest. After this **pruning**, a **depth-first search** seldom has to branch. Targets only ever
//! shrink, so nothing can overflow.
//!
//! ## House rules
//!
//! Numbers fit 64 bits and may be 0, and a line may have just one. A target that is on several
//! lines counts for each. A part is refused after 100 million steps of search, which takes long
//! lines of very small numbers. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/7), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Rows;
use common::math::digits;
use common::parse::{self, each, integer, lines};
use common::prelude::*;

/// The equations that have lost their operators.
#[derive(Clone, Debug)]
pub struct Calibration {
    targets: Vec<u64>,
    numbers: Rows<u64>,
    /// For each part, whether each equation can be made true.
    verdicts: [Shared<Vec<bool>>; 2],
}

#[derive(Clone, Copy)]
enum Operator {
    Add,
    Multiply,
    Concatenate,
}

impl Puzzle for Calibration {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 7;
    const NAME: &str = "bridge-repair";
    const TITLE: &str = "Bridge Repair";
    const SUMMARY: &str = "Find the operators that make each equation true";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("3749").part_two("11387")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut numbers = Rows::default();
        let equation = |input| {
            let (input, target) = integer.before(": ")(input)?;
            let (rest, ()) = each(" ", integer, |number| numbers.push(number))(input)?;
            numbers.end_row();
            Ok((rest, target))
        };
        let targets = parse::all(input, lines(equation))?;
        Ok(Self { targets, numbers, verdicts: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.total(self.verdicts(Part::One)?))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.total(self.verdicts(Part::Two)?))
    }
}

impl Calibration {
    fn total(&self, verdicts: &[bool]) -> Answer {
        let judged = self.targets.iter().zip(verdicts);
        judged
            .map(|(&target, &is_true)| u128::from(target) * u128::from(is_true))
            .sum::<u128>()
            .into()
    }

    fn verdicts(&self, part: Part) -> Result<&Vec<bool>> {
        self.verdicts[part.index()].get(|| {
            // What is true with two operators needs no second search.
            let mut verdicts = match part {
                Part::One => vec![false; self.targets.len()],
                Part::Two => self.verdicts(Part::One)?.clone(),
            };
            let mut search = Search::new(part);
            for (is_true, (target, numbers)) in verdicts.iter_mut().zip(self.equations()) {
                *is_true = *is_true || search.reaches(target, numbers)?;
            }
            Ok(verdicts)
        })
    }

    fn equations(&self) -> impl Iterator<Item = (u64, &[u64])> {
        self.targets.iter().copied().zip(self.numbers.iter())
    }
}

/// A search for operators, whose memory serves one equation after another.
struct Search {
    part: Part,
    budget: Budget,
    /// Branches to come back to: a number's index, the value up to it, and the operator after it.
    branches: Vec<(usize, u64, Operator)>,
    /// After a success, the operator that follows each number but the last.
    operators: Vec<Operator>,
    /// For each number, the largest value that is possible up to it.
    ceilings: Vec<u64>,
}

impl Search {
    fn new(part: Part) -> Self {
        let budget = Budget::new(100_000_000, || anyhow!("there are too many operators to try"));
        Self { part, budget, branches: Vec::new(), operators: Vec::new(), ceilings: Vec::new() }
    }

    fn reaches(&mut self, target: u64, numbers: &[u64]) -> Result<bool> {
        self.find_ceilings(numbers);
        self.operators.resize(numbers.len(), Operator::Add);
        self.branches.clear();
        self.branches.push((numbers.len() - 1, target, Operator::Add));
        while let Some((last, target, operator)) = self.branches.pop() {
            self.budget.spend(1)?;
            self.operators[last] = operator;
            let number = numbers[last];
            let Some(before) = last.checked_sub(1) else {
                if number == target {
                    return Ok(true);
                }
                continue;
            };
            if target == 0 && number == 0 {
                // Times 0, whatever came before.
                self.operators[before] = Operator::Multiply;
                return Ok(true);
            }

            let mut undo = |operator, value| {
                if value <= self.ceilings[before] {
                    self.branches.push((before, value, operator));
                }
            };
            if let Some(rest) = target.checked_sub(number) {
                undo(Operator::Add, rest);
                if self.part == Part::Two && rest.is_multiple_of(shift(number)) {
                    undo(Operator::Concatenate, rest / shift(number));
                }
            }
            if target.is_multiple_of(number) {
                undo(Operator::Multiply, target / number);
            }
        }
        Ok(false)
    }

    fn find_ceilings(&mut self, numbers: &[u64]) {
        let mut most = 0_u64;
        self.ceilings.clear();
        self.ceilings.extend(numbers.iter().map(|&number| {
            most = match self.part {
                Part::One => most.saturating_add(number).max(most.saturating_mul(number)),
                Part::Two => most.saturating_mul(shift(number)).saturating_add(number),
            };
            most
        }));
    }
}

/// The power of ten by which `||` makes room for a number. If it saturates, only 0 leaves room.
fn shift(number: u64) -> u64 {
    match number {
        // The usual lengths, with no branch between them.
        0..1000 => [10, 100, 1000][usize::from(number >= 10) + usize::from(number >= 100)],
        _ => 10_u64.saturating_pow(digits(number)),
    }
}
