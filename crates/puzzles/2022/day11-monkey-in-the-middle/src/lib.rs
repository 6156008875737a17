//! # Monkey in the Middle
//!
//! Monkeys take turns to inspect items, change each one's worry level, and throw it on by a test of
//! divisibility. Both parts multiply the inspections of the two busiest monkeys: after 20 rounds in
//! which worry is divided by 3 at each inspection, and after 10,000 in which it is not.
//!
//! Without that relief the levels grow without end. But the tests depend only on remainders, so
//! **modular arithmetic** can keep them below the **least common multiple** of the divisors. With that,
//! the [`plain`] solution plays all the rounds.
//!
//! Items never affect each other, so the solver follows one at a time. What happens to an item in a
//! round depends only on its holder and its worry level: the states form a **functional graph**, in which
//! every path runs into a **cycle**. Once an item's state repeats, its remaining rounds are laps, which
//! can be counted without being played. Most items also end up on the same few paths, so each round
//! is played once and remembered: **memoisation**.
//!
//! ## House rules
//!
//! There are 2 to 64 monkeys, numbered in order from 0, and none throws to itself. A monkey may start
//! with nothing. Numbers fit 32 bits. Part one's worry levels and part two's least common multiple
//! must fit 64. Part one gives up after 100 million inspections. Part two gives up after playing about
//! a million different rounds, or following its items for 100 million.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/11), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
mod notes;
pub mod plain;
mod rounds;

use common::bits::ones;
use common::math::lcm;
use common::prelude::*;
use rounds::Rounds;

/// The monkeys, in the order of their turns.
#[derive(Clone, Debug)]
pub struct Troop {
    monkeys: Vec<Monkey>,
    anxious: Shared<Vec<u64>>,
}

#[derive(Clone, Debug)]
struct Monkey {
    items: Vec<u32>,
    operation: Operation,
    divisor: u32,
    /// Where it throws if the test is true, and if it is false.
    targets: [usize; 2],
}

#[derive(Clone, Copy, Debug)]
enum Operation {
    Add(u32),
    Multiply(u32),
    Square,
}

/// An item between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Item {
    holder: usize,
    worry: u64,
}

/// The rounds in each part.
const ROUNDS: [usize; 2] = [20, 10_000];

impl Puzzle for Troop {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 11;
    const NAME: &str = "monkey-in-the-middle";
    const TITLE: &str = "Monkey in the Middle";
    const SUMMARY: &str = "Find the two monkeys that inspect the most items";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("10605").part_two("2713310158")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { monkeys: notes::read(input)?, anxious: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(monkey_business(&self.inspections(ROUNDS[0], |worry| worry / 3)?))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(monkey_business(self.anxious_inspections()?))
    }
}

impl Troop {
    /// Each monkey's inspections, by playing every round.
    fn inspections(&self, rounds: usize, calm: impl Fn(u128) -> u128) -> Result<Vec<u64>> {
        let mut budget =
            Budget::new(100_000_000, || anyhow!("there are too many items to inspect"));
        let mut counts = vec![0; self.monkeys.len()];
        for mut item in self.items() {
            for _ in 0..rounds {
                for monkey in ones(self.round(&mut item, &calm)?) {
                    budget.spend(1)?;
                    counts[monkey] += 1;
                }
            }
        }
        Ok(counts)
    }

    /// Each monkey's inspections in part two.
    fn anxious_inspections(&self) -> Result<&Vec<u64>> {
        self.anxious.get(|| {
            let mut rounds = Rounds::new(self)?;
            for item in self.items() {
                rounds.follow(item, ROUNDS[1])?;
            }
            Ok(rounds.inspections())
        })
    }

    /// Plays a round with one item, and returns a bit for each monkey that inspects it.
    #[inline]
    fn round(&self, item: &mut Item, calm: impl Fn(u128) -> u128) -> Result<u64> {
        let mut inspectors = 0;
        loop {
            let (thrower, monkey) = (item.holder, &self.monkeys[item.holder]);
            inspectors |= 1 << thrower;
            let worry = u64::try_from(calm(monkey.operation.apply(item.worry)));
            item.worry = worry.ok().context("a worry level overflows 64 bits")?;
            let fails = !item.worry.is_multiple_of(monkey.divisor.into());
            item.holder = monkey.targets[usize::from(fails)];
            // A monkey that has had its turn keeps the item until the next round.
            if item.holder < thrower {
                return Ok(inspectors);
            }
        }
    }

    fn items(&self) -> impl Iterator<Item = Item> {
        self.monkeys.iter().enumerate().flat_map(|(holder, monkey)| {
            monkey.items.iter().map(move |&worry| Item { holder, worry: worry.into() })
        })
    }

    /// Worry levels that differ by a multiple of this pass the same tests for ever.
    fn modulus(&self) -> Result<u128> {
        let modulus = self.monkeys.iter().map(|monkey| monkey.divisor.into()).try_fold(1_u64, lcm);
        Ok(modulus.context("the least common multiple of the divisors overflows 64 bits")?.into())
    }
}

impl Operation {
    fn apply(self, old: u64) -> u128 {
        let old = u128::from(old);
        match self {
            Self::Add(term) => old + u128::from(term),
            Self::Multiply(factor) => old * u128::from(factor),
            Self::Square => old * old,
        }
    }
}

fn monkey_business(inspections: &[u64]) -> Answer {
    busiest(inspections).map(u128::from).iter().product::<u128>().into()
}

fn busiest(inspections: &[u64]) -> [u64; 2] {
    let mut counts = inspections.to_vec();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    [counts[0], counts[1]]
}
