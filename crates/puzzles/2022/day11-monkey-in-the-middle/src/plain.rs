//! Every round played, monkey by monkey.

use common::math::lcm;
use common::parse::{integer_array, integers};
use common::prelude::*;

/// Multiplies the inspections of the two busiest monkeys.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let lines: Vec<_> = input.lines().filter(|line| !line.trim().is_empty()).collect();
    let (mut held, mut monkeys, mut modulus) = (Vec::new(), Vec::new(), 1);
    for [_, items, operation, rest @ ..] in lines.as_chunks::<6>().0 {
        let [divisor, if_true, if_false] = integer_array::<u64, 3>(&rest.concat())?;
        // An operation with no number in it has `old` on both sides.
        let operand = integers::<u64>(operation)?.pop();
        held.push(integers::<u64>(items)?);
        monkeys.push((operation.contains('+'), operand, divisor, if_true, if_false));
        if part == Part::Two {
            modulus = lcm(modulus, divisor).or_overflow()?;
        }
    }

    let rounds = if part == Part::One { 20 } else { 10_000 };
    let mut budget = Budget::for_plain(1_000_000_000);
    let mut counts = vec![0_u128; monkeys.len()];
    for _ in 0..rounds {
        for (index, &(is_sum, operand, divisor, if_true, if_false)) in monkeys.iter().enumerate() {
            budget.spend(1 + held[index].len())?;
            while let Some(old) = held[index].pop() {
                let [old, operand] = [old, operand.unwrap_or(old)].map(u128::from);
                let new = if is_sum { old + operand } else { old * operand };
                let new = if part == Part::One { new / 3 } else { new % u128::from(modulus) };
                let new = u64::try_from(new).ok().or_overflow()?;
                let target = if new % divisor == 0 { if_true } else { if_false };
                held[usize::try_from(target)?].push(new);
                counts[index] += 1;
            }
        }
    }
    counts.sort_unstable();
    Ok(counts.iter().rev().take(2).product::<u128>().into())
}
