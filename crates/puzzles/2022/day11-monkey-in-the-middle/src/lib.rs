//! # Monkey in the Middle
//!
//! Monkeys take turns to inspect items, change each one's worry level, and throw it on by a test of
//! divisibility. Both parts multiply the inspections of the two busiest monkeys. Part one has 20
//! rounds, and divides the worry by 3 at each inspection. Part two has 10,000, and does not.
//!
//! Without the division the levels grow without end. But the tests depend only on remainders, and
//! in [modular arithmetic] the remainder of a sum or a product depends only on the remainders that
//! go into it. So we can keep each level modulo the [least common multiple] of the divisors. With
//! divisors 3 and 5, that is 15:
//!
//! ```text
//!                 level  by 3  by 5      modulo 15  by 3  by 5
//! start              19     1     4              4     1     4
//! old * old         361     1     1              1     1     1
//! old + 5           366     0     1              6     0     1
//! ```
//!
//! With that, the [`plain`] solution plays all the rounds.
//!
//! The solver plays far fewer. Items never affect each other, so it follows one at a time. What
//! happens to an item in a round depends only on its state, which is its holder and its worry
//! level. Once a state repeats, the item is in a [cycle], and its remaining rounds can be counted
//! without being played. Say that it goes through these states in 10 rounds:
//!
//! ```text
//! round  1  2  3  4  5 | 6  7  8 | 9  10
//! state  A  B  C  D  E | C  D  E | C  D
//! ```
//!
//! When C comes back, five rounds are left: one lap of three, and two more. So C and D count three
//! times in all, and E twice. Most items also end up in the same few cycles, so the round from each
//! state is played only once and remembered, which is [memoisation].
//!
//! ## House rules
//!
//! There are 2 to 64 monkeys, numbered in order from 0, and none throws to itself. A monkey may
//! start with nothing. Numbers fit 32 bits. The result of every operation must fit 64 bits, which
//! it always does in part two if the least common multiple fits 32. Part one gives up after 100
//! million inspections. Part two gives up after about a million different states, or after
//! following its items for 100 million rounds in all.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/11), by Eric Wastl.
//!
//! [modular arithmetic]: https://en.wikipedia.org/wiki/Modular_arithmetic
//! [least common multiple]: https://en.wikipedia.org/wiki/Least_common_multiple
//! [cycle]: https://en.wikipedia.org/wiki/Cycle_detection
//! [memoisation]: https://en.wikipedia.org/wiki/Memoization

mod explain;
mod generate;
mod mistakes;
mod notes;
pub mod plain;
mod rounds;

use common::bits::ones;
use common::math::lcm;
use common::prelude::*;

/// The monkeys, in the order of their turns.
#[derive(Clone, Debug)]
pub struct Troop {
    monkeys: Vec<Monkey>,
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
        Ok(Self { monkeys: notes::read(input)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(monkey_business(&self.relieved_inspections(ROUNDS[0])?))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(monkey_business(&rounds::inspections(self, ROUNDS[1])?))
    }
}

impl Troop {
    /// Each monkey's inspections under the rules of part one, by playing every round.
    fn relieved_inspections(&self, rounds: usize) -> Result<Vec<u64>> {
        let mut budget =
            Budget::new(100_000_000, || anyhow!("there are too many items to inspect"));
        let mut counts = vec![0; self.monkeys.len()];
        for mut item in self.items() {
            for _ in 0..rounds {
                for monkey in ones(self.round(&mut item, |worry| worry / 3)?) {
                    budget.spend(1)?;
                    counts[monkey] += 1;
                }
            }
        }
        Ok(counts)
    }

    /// Plays a round with one item, and returns a bit for each monkey that inspects it.
    #[inline]
    fn round(&self, item: &mut Item, calm: impl Fn(u64) -> u64) -> Result<u64> {
        let mut inspectors = 0;
        loop {
            let thrower = item.holder;
            let monkey = &self.monkeys[thrower];
            inspectors |= 1 << thrower;
            let worry = monkey.operation.apply(item.worry);
            item.worry = calm(worry.context("a worry level overflows 64 bits")?);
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
    fn modulus(&self) -> Result<u64> {
        let modulus = self.monkeys.iter().map(|monkey| monkey.divisor.into()).try_fold(1_u64, lcm);
        modulus.context("the least common multiple of the divisors overflows 64 bits")
    }
}

impl Operation {
    fn apply(self, old: u64) -> Option<u64> {
        match self {
            Self::Add(term) => old.checked_add(term.into()),
            Self::Multiply(factor) => old.checked_mul(factor.into()),
            Self::Square => old.checked_mul(old),
        }
    }
}

fn monkey_business(inspections: &[u64]) -> Answer {
    let mut counts = inspections.to_vec();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    (u128::from(counts[0]) * u128::from(counts[1])).into()
}
