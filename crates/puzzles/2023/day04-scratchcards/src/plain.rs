//! Every card scratched, copies and all.

use common::parse::integers;
use common::prelude::*;

/// Adds up the points, or counts the cards.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut matches = Vec::new();
    for (left, right) in input.lines().filter_map(|line| line.split_once('|')) {
        // The first number on the left is the card's label.
        let (winning, held) = (integers::<u64>(left)?.split_off(1), integers(right)?);
        matches.push(held.iter().filter(|number| winning.contains(number)).count());
    }

    let mut total = 0_u128;
    if part == Part::One {
        for count in matches.into_iter().filter(|&count| count > 0) {
            let points = (1..count).try_fold(1_u128, |points, _| points.checked_mul(2));
            total = points.and_then(|points| total.checked_add(points)).ok_or(Overflow)?;
        }
    } else {
        let mut budget = Budget::for_plain(1_000_000_000);
        let mut pile: Vec<_> = (0..matches.len()).collect();
        while let Some(card) = pile.pop() {
            budget.spend(1)?;
            total += 1;
            pile.extend((card + 1..matches.len()).take(matches[card]));
        }
    }
    Ok(total.into())
}
