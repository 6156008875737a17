//! Every set of buttons tried in turn, and for part two again for each binary digit of the presses.
//!
//! Any way of setting the counters presses some set of buttons an odd number of times. Take one press
//! of each of those away, and what is left is twice a way of setting counters half as high.

use common::parse::integers;
use common::prelude::*;

/// Each set of buttons, as its size and what pressing them once adds to the counters. The sets are
/// filed under the lights that they turn on.
type Sets = FastMap<Vec<bool>, Vec<(u64, Vec<u32>)>>;

/// Adds up the fewest presses for each machine.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut budget = Budget::for_plain(200_000_000);
    let mut total = 0;
    for line in input.lines().filter(|line| !line.trim().is_empty()) {
        let (wiring, joltages) = line.split_once('{').context("expected joltages")?;
        let pattern: Vec<_> = wiring.matches(['#', '.']).map(|light| light == "#").collect();
        let buttons = wiring.split('(').skip(1).map(integers).collect::<Result<Vec<_>, _>>()?;
        budget.spend(20_usize.saturating_mul(2_usize.saturating_pow(buttons.len() as u32)))?;
        ensure!(buttons.len() <= 20, common::TooSlow);

        let sets = sets(&buttons, pattern.len());
        let presses = match part {
            Part::One => sets.get(&pattern).and_then(|sets| sets.iter().map(|set| set.0).min()),
            Part::Two => {
                let joltages = integers(joltages)?;
                ensure!(joltages.len() == pattern.len(), "a light and its joltage go together");
                fewest(joltages, &sets, &mut FastMap::default(), &mut budget)?
            }
        };
        total += presses.context("a machine cannot be set")?;
    }
    Ok(total.into())
}

fn sets(buttons: &[Vec<usize>], counters: usize) -> Sets {
    let mut sets = Sets::default();
    for set in 0..1_u64 << buttons.len() {
        let mut rises = vec![0; counters];
        for &counter in common::bits::ones(set).flat_map(|button| &buttons[button]) {
            rises[counter] += 1;
        }
        sets.entry(odd(&rises)).or_default().push((set.count_ones().into(), rises));
    }
    sets
}

fn odd(counters: &[u32]) -> Vec<bool> {
    counters.iter().map(|counter| counter % 2 == 1).collect()
}

/// The fewest presses that make these joltages, with memoisation.
fn fewest(
    joltages: Vec<u32>,
    sets: &Sets,
    known: &mut FastMap<Vec<u32>, Option<u64>>,
    budget: &mut Budget,
) -> Result<Option<u64>> {
    if joltages.iter().all(|&joltage| joltage == 0) {
        return Ok(Some(0));
    }
    if let Some(&presses) = known.get(&joltages) {
        return Ok(presses);
    }
    let mut options = Vec::new();
    for (size, rises) in sets.get(&odd(&joltages)).into_iter().flatten() {
        budget.spend(joltages.len())?;
        let halves = joltages.iter().zip(rises).map(|(it, &rise)| Some(it.checked_sub(rise)? / 2));
        if let Some(halves) = halves.collect() {
            options.extend(fewest(halves, sets, known, budget)?.map(|rest| size + 2 * rest));
        }
    }
    let best = options.into_iter().min();
    known.insert(joltages, best);
    Ok(best)
}
