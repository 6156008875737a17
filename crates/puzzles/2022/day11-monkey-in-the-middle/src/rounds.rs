//! The rounds of part two, each played once and then counted.

use common::bits::ones;
use common::prelude::*;

use crate::{Item, Troop};

/// An item at the start of a round.
struct State {
    item: Item,
    /// The index of the state after the round, once that has been played.
    next: Option<usize>,
    /// A bit for each monkey that inspects the item in the round.
    inspectors: u64,
    /// How often an item has been in this state.
    times: u64,
    /// Its place in the last path that came through it.
    round: usize,
}

/// What playing a round costs of the budget, where looking one up costs 1.
const COST_OF_PLAYING: usize = 100;

/// Room for the states of most official inputs.
const USUAL_STATES: usize = 4096;

/// Each monkey's inspections in this many rounds.
pub(crate) fn inspections(troop: &Troop, rounds: usize) -> Result<Vec<u64>> {
    let modulus = troop.modulus()?;
    let mut budget = Budget::new(100_000_000, || anyhow!("the items take too long to repeat"));
    let mut states = Vec::with_capacity(USUAL_STATES);
    let mut known = FastMap::default();
    known.reserve(USUAL_STATES);
    let mut find = |states: &mut Vec<State>, item| {
        *known.entry(item).or_insert_with(|| {
            states.push(State { item, next: None, inspectors: 0, times: 0, round: 0 });
            states.len() - 1
        })
    };

    // The states of the item that is being followed, round by round.
    let mut path = Vec::new();
    for item in troop.items() {
        path.clear();
        let mut state = find(&mut states, item);
        while path.len() < rounds && path.get(states[state].round) != Some(&state) {
            states[state].round = path.len();
            states[state].times += 1;
            path.push(state);
            state = if let Some(next) = states[state].next {
                next
            } else {
                budget.spend(COST_OF_PLAYING)?;
                let mut item = states[state].item;
                states[state].inspectors = troop.round(&mut item, |worry| worry % modulus)?;
                let next = find(&mut states, item);
                *states[state].next.insert(next)
            };
        }
        budget.spend(path.len())?;
        if path.len() < rounds {
            let cycle = &path[states[state].round..];
            go_round(&mut states, cycle, rounds - path.len());
        }
    }

    let mut counts = vec![0; troop.monkeys.len()];
    for state in states {
        ones(state.inspectors).for_each(|monkey| counts[monkey] += state.times);
    }
    Ok(counts)
}

/// Counts some more rounds that an item spends in a cycle of states.
fn go_round(states: &mut [State], cycle: &[usize], rounds: usize) {
    let (laps, extra) = (rounds / cycle.len(), rounds % cycle.len());
    for (place, &state) in cycle.iter().enumerate() {
        states[state].times += laps as u64 + u64::from(place < extra);
    }
}
