//! # Monkey Math
//!
//! Each monkey yells a number, or the result of an operation on two other monkeys' numbers. Part one asks what
//! `root` yells. In part two `root` compares its two numbers instead, and the question is what `humn` must yell
//! to make them equal.
//!
//! The monkeys form an **expression tree**, and part one is a **post-order traversal**: operands first. The
//! [`plain`] solution does that by recursion on names. Here names become indices, and an explicit stack stands
//! in for the recursion, so that no chain of monkeys is too long and a circle of them is noticed.
//!
//! `humn` is used only once, so part two is solved by **inverse operations**, as on paper. One side of `root` is
//! known, and is the target for the other. That monkey has one known operand too, and undoing its operation
//! gives the target for the next, and so on down to `humn`.
//!
//! ## House rules
//!
//! Names are letters and digits, with a letter first. Numbers are whole, may be negative, and fit 64 bits. A division must be exact.
//! Monkeys that `root` does not wait for are ignored, and several may listen to the same one.
//!
//! Part two checks that exactly one chain leads from `root` to `humn`, and that exactly one whole number will do.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/21), by Eric Wastl.

mod explain;
mod generate;
mod job;
mod mistakes;
pub mod plain;

use common::Names;
use common::prelude::*;
use job::{Job, Monkey, Operator, Side};

/// The monkeys and their jobs.
#[derive(Clone, Debug)]
pub struct Troop {
    names: Names,
    jobs: Vec<Job>,
    root: Monkey,
    human: Option<Monkey>,
    yells: Shared<Vec<Yell>>,
}

/// What a monkey's job comes to.
#[derive(Clone, Copy, Debug)]
struct Yell {
    /// Its number, or the monkey whose operation has no result. That may not matter to part two.
    number: Result<i64, Monkey>,
    /// How many chains lead from it to `humn`, up to 255.
    chains: u8,
}

/// An operation on the chain from `root` to `humn`.
#[derive(Clone, Copy, Debug)]
struct Link {
    monkey: Monkey,
    operator: Operator,
    /// Where the operand that depends on `humn` stands.
    unknown: Side,
    /// The other operand.
    known: i64,
}

impl Puzzle for Troop {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 21;
    const NAME: &str = "monkey-math";
    const TITLE: &str = "Monkey Math";
    const SUMMARY: &str = "Evaluate a tree of operations, then solve it for one leaf";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("152").part_two("301")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        job::read(input)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.number(self.root)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let (target, chain) = self.equation()?;
        Ok(chain.into_iter().try_fold(target, |target, link| self.undo(link, target))?.into())
    }
}

impl Troop {
    fn yells(&self) -> Result<&Vec<Yell>> {
        self.yells.get(|| {
            let mut yells = vec![Yell { number: Ok(0), chains: 0 }; self.jobs.len()];
            for monkey in self.post_order()? {
                let mut yell = match self.jobs[monkey] {
                    Job::Number(number) => Yell { number: Ok(number), chains: 0 },
                    Job::Operation(left, operator, right) => {
                        let (left, right) = (yells[left], yells[right]);
                        let number = left
                            .number
                            .and_then(|it| operator.apply(it, right.number?).ok_or(monkey));
                        Yell { number, chains: left.chains.saturating_add(right.chains) }
                    }
                };
                yell.chains |= u8::from(Some(monkey) == self.human);
                yells[monkey] = yell;
            }
            Ok(yells)
        })
    }

    /// `root` and the monkeys that it waits for, each after its operands.
    fn post_order(&self) -> Result<Vec<Monkey>> {
        let (mut is_begun, mut is_done) =
            (vec![false; self.jobs.len()], vec![false; self.jobs.len()]);
        // A monkey is pushed once to begin its operands, and again to be finished after them.
        let (mut stack, mut order) =
            (vec![(self.root, false)], Vec::with_capacity(self.jobs.len()));
        while let Some((monkey, has_operands)) = stack.pop() {
            match self.jobs[monkey] {
                _ if is_done[monkey] => {}
                Job::Operation(left, _, right) if !has_operands => {
                    ensure!(!is_begun[monkey], "`{}` waits for itself", self.names.name(monkey));
                    is_begun[monkey] = true;
                    stack.extend([(monkey, true), (right, false), (left, false)]);
                }
                _ => {
                    is_done[monkey] = true;
                    order.push(monkey);
                }
            }
        }
        Ok(order)
    }

    fn number(&self, monkey: Monkey) -> Result<i64> {
        let fault =
            |monkey| anyhow!("`{}` has no whole result that fits 64 bits", self.names.name(monkey));
        self.yells()?[monkey].number.map_err(fault)
    }

    /// The number on `root`'s known side, and the operations on the other, from the top down to `humn`.
    fn equation(&self) -> Result<(i64, Vec<Link>)> {
        let yells = self.yells()?;
        ensure!(yells[self.root].chains > 0, "`root` does not depend on `humn`");
        ensure!(yells[self.root].chains == 1, "part two needs `humn` to be used only once");
        let (mut monkey, mut chain) = (self.root, Vec::new());
        while let Job::Operation(left, operator, right) = self.jobs[monkey]
            && Some(monkey) != self.human
        {
            let (unknown, next, other) = if yells[left].chains > 0 {
                (Side::Left, left, right)
            } else {
                (Side::Right, right, left)
            };
            chain.push(Link { monkey, operator, unknown, known: self.number(other)? });
            monkey = next;
        }
        Ok((chain.remove(0).known, chain))
    }

    /// The unknown operand that gives a link's operation this result.
    fn undo(&self, link: Link, result: i64) -> Result<i64> {
        link.operator.undo(link.unknown, link.known, result).with_context(|| {
            format!(
                "no single whole number of 64 bits makes `{}` yell {result}",
                self.names.name(link.monkey)
            )
        })
    }
}
