//! The classic mistakes.

use common::prelude::*;

use crate::rounds::inspections;
use crate::{Monkey, Operation, ROUNDS, Troop, monkey_business};

const WRAPS: &str = "worry levels are never reduced, and wrap round in a 64-bit integer";
const AS_TEXT: &str = "the counts are sorted as text, so that 99 comes after 100";
const STILL_DIVIDED: &str = "worry levels are still divided by 3";

pub(crate) fn all() -> Vec<Mistake<Troop>> {
    vec![
        Mistake::in_one("worry levels wrap round in an unsigned 32-bit integer", |troop| {
            played(troop, ROUNDS[0], |_, worry| i128::from(worry as u32) / 3)
        }),
        Mistake::in_one("worry levels wrap round in a signed 32-bit integer", |troop| {
            played(troop, ROUNDS[0], |_, worry| i128::from(worry as i32) / 3)
        }),
        Mistake::in_one("a third is rounded to the nearest number, and not down", |troop| {
            played(troop, ROUNDS[0], |_, worry| worry.wrapping_add(1) / 3)
        }),
        Mistake::in_one(AS_TEXT, |troop| {
            let mut game = Game::new(troop);
            game.play(ROUNDS[0], &|_, worry| worry / 3)?;
            Ok(sorted_as_text(game.counts))
        }),
        Mistake::in_two(AS_TEXT, |troop| Ok(sorted_as_text(inspections(troop, ROUNDS[1])?))),
        Mistake::in_two(
            "worry levels are kept modulo the product of the example's divisors",
            |troop| played(troop, ROUNDS[1], |_, worry| worry % (23 * 19 * 13 * 17)),
        ),
        Mistake::in_two("each monkey reduces a worry level modulo its own divisor", |troop| {
            played(troop, ROUNDS[1], |monkey, worry| worry % i128::from(monkey.divisor))
        }),
        Mistake::in_two(WRAPS, |troop| played(troop, ROUNDS[1], |_, worry| (worry as i64).into())),
        Mistake::in_two(WRAPS, |troop| played(troop, ROUNDS[1], |_, worry| (worry as u64).into())),
        Mistake::in_two(STILL_DIVIDED, |troop| {
            let modulus = i128::from(troop.modulus()?);
            played(troop, ROUNDS[1], |_, worry| worry / 3 % modulus)
        }),
        Mistake::in_two("there are still only 20 rounds", |troop| {
            Ok(monkey_business(&inspections(troop, ROUNDS[0])?))
        }),
        Mistake::in_two("there are 1,000 rounds, and not 10,000", |troop| {
            Ok(monkey_business(&inspections(troop, 1000)?))
        }),
        Mistake::in_two("the items start where part one left them", |troop| resumed(troop, false)),
        Mistake::in_two("the items and the counts start as part one left them", |troop| {
            resumed(troop, true)
        }),
    ]
}

/// A game in progress. Worry levels have a sign here, as they can get one by overflowing.
struct Game<'a> {
    monkeys: &'a [Monkey],
    held: Vec<Vec<i128>>,
    counts: Vec<u64>,
}

impl<'a> Game<'a> {
    fn new(Troop { monkeys }: &'a Troop) -> Self {
        let items = |monkey: &Monkey| monkey.items.iter().map(|&worry| worry.into()).collect();
        Self { monkeys, held: monkeys.iter().map(items).collect(), counts: vec![0; monkeys.len()] }
    }

    fn play(&mut self, rounds: usize, calm: &dyn Fn(&Monkey, i128) -> i128) -> Result<Answer> {
        let mut budget = Budget::new(20_000_000, || anyhow!("there are too many items"));
        for _ in 0..rounds {
            for (turn, monkey) in self.monkeys.iter().enumerate() {
                budget.spend(self.held[turn].len())?;
                while let Some(old) = self.held[turn].pop() {
                    let new = match monkey.operation {
                        Operation::Add(term) => old.wrapping_add(term.into()),
                        Operation::Multiply(factor) => old.wrapping_mul(factor.into()),
                        Operation::Square => old.wrapping_mul(old),
                    };
                    let new = calm(monkey, new);
                    let fails = new % i128::from(monkey.divisor) != 0;
                    self.held[monkey.targets[usize::from(fails)]].push(new);
                    self.counts[turn] += 1;
                }
            }
        }
        Ok(monkey_business(&self.counts))
    }
}

fn played(troop: &Troop, rounds: usize, calm: impl Fn(&Monkey, i128) -> i128) -> Result<Answer> {
    Game::new(troop).play(rounds, &calm)
}

/// Part two, played straight after part one.
fn resumed(troop: &Troop, keeps_counts: bool) -> Result<Answer> {
    let modulus = i128::from(troop.modulus()?);
    let mut game = Game::new(troop);
    game.play(ROUNDS[0], &|_, worry| worry / 3)?;
    if !keeps_counts {
        game.counts.fill(0);
    }
    game.play(ROUNDS[1], &|_, worry| worry % modulus)
}

fn sorted_as_text(mut counts: Vec<u64>) -> Answer {
    counts.sort_by_cached_key(u64::to_string);
    counts.into_iter().rev().take(2).map(u128::from).product::<u128>().into()
}
