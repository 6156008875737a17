//! Every combination of packages, smallest first, with the rest dealt out in every way.

use common::parse::integers;
use common::prelude::*;

use crate::{GROUPS, entanglement};

/// The least quantum entanglement of a smallest first group.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let weights = integers::<u64>(input)?;
    let groups = GROUPS[part.index()];
    let total: u64 = weights.iter().sum();
    ensure!(total.is_multiple_of(groups as u64), "the total weight does not divide evenly");
    let share = total / groups as u64;

    let mut budget = Budget::for_plain(500_000_000);
    for size in 1..=weights.len() {
        let mut products = Vec::new();
        let mut chosen: Vec<usize> = (0..size).collect();
        loop {
            budget.spend(size)?;
            if chosen.iter().map(|&index| weights[index]).sum::<u64>() == share {
                budget.spend(weights.len() * size)?;
                let rest = (0..weights.len()).filter(|index| !chosen.contains(index));
                let rest: Vec<_> = rest.map(|index| weights[index]).collect();
                if fits(&rest, &mut vec![share; groups - 1], &mut budget)? {
                    let first: Vec<_> = chosen.iter().map(|&index| weights[index]).collect();
                    products.push(entanglement(&first));
                }
            }
            if !next_combination(&mut chosen, weights.len()) {
                break;
            }
        }
        if !products.is_empty() {
            return Ok(products.into_iter().flatten().min().ok_or(Overflow)?.into());
        }
    }
    bail!("the packages do not split evenly")
}

/// Moves rising indexes below `count` on to the next combination, and says whether there is one.
fn next_combination(chosen: &mut [usize], count: usize) -> bool {
    let spare = count - chosen.len();
    let Some(moved) = (0..chosen.len()).rfind(|&place| chosen[place] < place + spare) else {
        return false;
    };
    chosen[moved] += 1;
    for place in moved + 1..chosen.len() {
        chosen[place] = chosen[place - 1] + 1;
    }
    true
}

/// Whether the packages can be dealt out to groups that have this much room left.
fn fits(weights: &[u64], rooms: &mut [u64], budget: &mut Budget) -> Result<bool> {
    let Some((&weight, others)) = weights.split_last() else { return Ok(true) };
    budget.spend(rooms.len())?;
    for group in 0..rooms.len() {
        if rooms[group] >= weight {
            rooms[group] -= weight;
            if fits(others, rooms, budget)? {
                return Ok(true);
            }
            rooms[group] += weight;
        }
    }
    Ok(false)
}
