//! # Aplenty
//!
//! Workflows of rules accept or reject machine parts by four ratings. Part one adds up the ratings
//! of the listed parts that are accepted. Part two counts how many of all the 4000⁴ possible parts
//! would be.
//!
//! The [`plain`] solution sorts one part for each combination of ratings that the rules can tell
//! apart, and real workflows can tell billions apart.
//!
//! But they form a **decision tree**, in which each rule compares one rating with a number. So all
//! parts can go through at once, as a four-dimensional box of **intervals**. A rule cuts the box in
//! two: one piece goes where the rule says, and the other meets the next rule. The boxes that end up
//! accepted do not overlap, so their volumes add up.
//!
//! ## House rules
//!
//! Several rules may lead to one workflow. If a part would go round in a circle, there is no answer.
//! Numbers fit 64 bits, and a listed part may have ratings outside 1 to 4000. A file that lists no parts
//! stops only part one. Comments are skipped.
//!
//! An input is at most 16 MiB, and each half of the puzzle gives up after trying 50 million rules.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/19), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
mod parser;
pub mod plain;

use std::ops::Range;

use common::prelude::*;
use common::{Interval, Names};

/// The workflows and the parts.
#[derive(Clone, Debug)]
pub struct System {
    names: Names,
    /// Where the rules of each name's workflow are.
    workflows: Vec<Range<usize>>,
    rules: Vec<Rule>,
    parts: Vec<Ratings>,
}

/// The numbers of the names `A`, `R` and `in`.
const ACCEPT: usize = 0;
const REJECT: usize = 1;
const START: usize = 2;

/// The letters of the ratings, in order.
const CATEGORIES: [char; 4] = ['x', 'm', 'a', 's'];

type Ratings = [u64; 4];

/// Every part whose ratings lie in these intervals.
type Batch = [Interval; 4];

const EVERY_PART: Batch = [Interval::new(1, 4000); 4];

/// A rule parts the ratings below `cut` from the rest, and sends one side to `target`. `x<5` takes
/// those below 5, `x>5` the rest from 6, and a workflow's last rule the rest from 0.
#[derive(Clone, Copy, Debug)]
struct Rule {
    category: u8,
    takes_below: bool,
    cut: i128,
    target: usize,
}

impl Puzzle for System {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 19;
    const NAME: &str = "aplenty";
    const TITLE: &str = "Aplenty";
    const SUMMARY: &str = "Sort parts through workflows, then count all that would be accepted";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("19114")
        .part_two("167409079868000")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        parser::system(input)
    }

    fn part_one(&self) -> Result<Answer> {
        ensure!(!self.parts.is_empty(), "no parts are listed after the workflows");
        let (mut total, mut budget) = (0, budget());
        for part in &self.parts {
            if self.sort(part, &mut budget, |_| ())? == ACCEPT {
                total += sum(part);
            }
        }
        Ok(total.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let mut total = 0;
        self.each_accepted(|batch| total += volume(batch))?;
        Ok(total.into())
    }
}

impl System {
    fn rules_of(&self, workflow: usize) -> &[Rule] {
        &self.rules[self.workflows[workflow].clone()]
    }

    /// Where a part ends up. `visit` is told each place that it is sent to.
    fn sort(
        &self,
        part: &Ratings,
        budget: &mut Budget,
        mut visit: impl FnMut(usize),
    ) -> Result<usize> {
        let mut at = START;
        // By the pigeonhole principle, a longer way than this has a workflow twice.
        for _ in 0..self.workflows.len() {
            budget.spend(self.rules_of(at).len())?;
            at = self
                .rules_of(at)
                .iter()
                .find(|rule| rule.takes(part))
                .context("no rule fits")?
                .target;
            visit(at);
            if at == ACCEPT || at == REJECT {
                return Ok(at);
            }
        }
        Err(self.circle(at))
    }

    /// Sends every possible part through, and gives `accept` the batches that are accepted.
    fn each_accepted(&self, mut accept: impl FnMut(&Batch)) -> Result<()> {
        let (mut waiting, mut budget) = (vec![(START, EVERY_PART, 0)], budget());
        while let Some((at, mut batch, depth)) = waiting.pop() {
            if depth > self.workflows.len() {
                return Err(self.circle(at));
            }
            budget.spend(self.rules_of(at).len())?;
            for rule in self.rules_of(at) {
                let [taken, left] = rule.split(batch);
                match rule.target {
                    _ if taken[usize::from(rule.category)].is_empty() => {}
                    ACCEPT => accept(&taken),
                    REJECT => {}
                    next => waiting.push((next, taken, depth + 1)),
                }
                if left[usize::from(rule.category)].is_empty() {
                    break;
                }
                batch = left;
            }
        }
        Ok(())
    }

    fn circle(&self, workflow: usize) -> common::anyhow::Error {
        anyhow!("a part goes round in a circle, through `{}`", self.names.name(workflow))
    }
}

impl Rule {
    fn takes(&self, part: &Ratings) -> bool {
        (i128::from(part[usize::from(self.category)]) < self.cut) == self.takes_below
    }

    /// The parts that the rule takes, and those that it leaves.
    fn split(&self, batch: Batch) -> [Batch; 2] {
        let (category, mut below, mut rest) = (usize::from(self.category), batch, batch);
        [below[category], rest[category]] =
            batch[category].split(self.cut.try_into().unwrap_or(i64::MAX));
        if self.takes_below { [below, rest] } else { [rest, below] }
    }
}

fn budget() -> Budget {
    Budget::new(50_000_000, || anyhow!("the workflows take too long to follow"))
}

fn sum(part: &Ratings) -> u128 {
    part.iter().copied().map(u128::from).sum()
}

fn volume(batch: &Batch) -> u128 {
    batch.iter().map(|ratings| ratings.len()).product()
}
