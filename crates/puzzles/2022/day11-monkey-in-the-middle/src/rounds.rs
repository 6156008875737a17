//! The rounds of part two, each played once and then counted.

use std::collections::hash_map::Entry;

use common::bits::ones;
use common::prelude::*;

use crate::{Item, Troop};

/// What a round does to an item in some state.
struct Round {
    /// The state afterwards.
    next: Item,
    /// A bit for each monkey that inspects the item.
    inspectors: u64,
    /// How often an item has been through this round.
    times: u64,
    /// Its place in the last path that came through it.
    place: usize,
}

/// What playing a round costs of the budget, where looking one up costs 1.
const COST_OF_PLAYING: usize = 100;

/// Room for the states of most official inputs.
const USUAL_STATES: usize = 4096;

/// Each monkey's inspections in this many rounds.
pub(crate) fn inspections(troop: &Troop, rounds: usize) -> Result<Vec<u64>> {
    let modulus = troop.modulus()?;
    let mut budget = Budget::new(100_000_000, || anyhow!("the items take too long to repeat"));
    let mut known: FastMap<Item, Round> = FastMap::default();
    known.reserve(USUAL_STATES);

    // The states of the item that is being followed, round by round.
    let mut path = Vec::new();
    for mut item in troop.items() {
        path.clear();
        while path.len() < rounds {
            let round = match known.entry(item) {
                Entry::Occupied(played) => played.into_mut(),
                Entry::Vacant(new) => {
                    budget.spend(COST_OF_PLAYING)?;
                    let mut next = item;
                    let inspectors = troop.round(&mut next, |worry| worry % modulus)?;
                    new.insert(Round { next, inspectors, times: 0, place: 0 })
                }
            };
            if path.get(round.place) == Some(&item) {
                let cycle = &path[round.place..];
                go_round(&mut known, cycle, rounds - path.len());
                break;
            }
            round.place = path.len();
            round.times += 1;
            path.push(item);
            item = round.next;
        }
        budget.spend(path.len())?;
    }

    let mut counts = vec![0; troop.monkeys.len()];
    for round in known.values() {
        ones(round.inspectors).for_each(|monkey| counts[monkey] += round.times);
    }
    Ok(counts)
}

/// Counts some more rounds that an item spends in a cycle of states.
fn go_round(known: &mut FastMap<Item, Round>, cycle: &[Item], rounds: usize) {
    let (laps, extra) = (rounds / cycle.len(), rounds % cycle.len());
    for (place, &item) in cycle.iter().enumerate() {
        known.entry(item).and_modify(|it| it.times += laps as u64 + u64::from(place < extra));
    }
}
