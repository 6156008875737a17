//! Every round played, monkey by monkey.

use common::math::lcm;
use common::parse::{integer_array, integers};
use common::prelude::*;

struct Monkey {
    items: Vec<u64>,
    is_sum: bool,
    /// `None` stands for `old`.
    operand: Option<u64>,
    divisor: u64,
    if_true: usize,
    if_false: usize,
    inspections: u128,
}

/// Multiplies the inspections of the two busiest monkeys.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let lines: Vec<_> = input.lines().filter(|line| !line.trim().is_empty()).collect();
    let monkeys = lines.as_chunks().0.iter().map(read).collect::<Result<Vec<_>>>()?;
    match part {
        Part::One => play(monkeys, 20, |worry| worry / 3),
        Part::Two => {
            let modulus = monkeys.iter().map(|it| it.divisor).try_fold(1, lcm).or_overflow()?;
            play(monkeys, 10_000, |worry| worry % modulus)
        }
    }
}

fn play(mut monkeys: Vec<Monkey>, rounds: usize, calm: impl Fn(u64) -> u64) -> Result<Answer> {
    let mut budget = Budget::for_plain(1_000_000_000);
    for _ in 0..rounds {
        for turn in 0..monkeys.len() {
            budget.spend(1 + monkeys[turn].items.len())?;
            while let Some(old) = monkeys[turn].items.pop() {
                let monkey = &mut monkeys[turn];
                monkey.inspections += 1;
                let operand = monkey.operand.unwrap_or(old);
                let new =
                    if monkey.is_sum { old.checked_add(operand) } else { old.checked_mul(operand) };
                let new = calm(new.or_overflow()?);
                let target = if new.is_multiple_of(monkey.divisor) {
                    monkey.if_true
                } else {
                    monkey.if_false
                };
                monkeys[target].items.push(new);
            }
        }
    }
    monkeys.sort_by_key(|monkey| monkey.inspections);
    Ok(monkeys.iter().rev().take(2).map(|monkey| monkey.inspections).product::<u128>().into())
}

fn read([_, items, operation, test, if_true, if_false]: &[&str; 6]) -> Result<Monkey> {
    let [divisor] = integer_array(test)?;
    let [if_true] = integer_array(if_true)?;
    let [if_false] = integer_array(if_false)?;
    Ok(Monkey {
        items: integers(items)?,
        is_sum: operation.contains('+'),
        operand: integers(operation)?.pop(),
        divisor,
        if_true,
        if_false,
        inspections: 0,
    })
}
