//! The rounds of part two, each played once and then counted.

use common::bits::ones;
use common::prelude::*;

use crate::{Item, Troop};

/// The states that items have been in, numbered in the order in which they turned up.
struct Known {
    states: Vec<State>,
    numbers: FastMap<Item, Number>,
}

/// A state's number. The budget keeps it within 32 bits.
type Number = u32;

struct State {
    item: Item,
    /// The state after a round, once that has been played.
    next: Option<Number>,
    /// A bit for each monkey that inspects the item in that round.
    inspectors: u64,
    /// How often an item has begun a round in this state.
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
    let mut known = Known::new();

    // The states of the item that is being followed, round by round.
    let mut path = Vec::new();
    for item in troop.items() {
        path.clear();
        let mut number = known.number(item);
        while path.len() < rounds {
            let state = known.state(number);
            if path.get(state.place) == Some(&number) {
                let cycle = &path[state.place..];
                known.go_round(cycle, rounds - path.len());
                break;
            }
            state.place = path.len();
            state.times += 1;
            path.push(number);
            number = if let Some(next) = state.next {
                next
            } else {
                budget.spend(COST_OF_PLAYING)?;
                known.play(number, troop, modulus)?
            };
        }
        budget.spend(path.len())?;
    }

    let mut counts = vec![0; troop.monkeys.len()];
    for state in &known.states {
        ones(state.inspectors).for_each(|monkey| counts[monkey] += state.times);
    }
    Ok(counts)
}

impl Known {
    fn new() -> Self {
        let mut numbers = FastMap::default();
        numbers.reserve(USUAL_STATES);
        Self { states: Vec::new(), numbers }
    }

    fn state(&mut self, number: Number) -> &mut State {
        &mut self.states[number as usize]
    }

    /// The number of an item's state, which is added if it is new.
    fn number(&mut self, item: Item) -> Number {
        *self.numbers.entry(item).or_insert_with(|| {
            self.states.push(State { item, next: None, inspectors: 0, times: 0, place: 0 });
            self.states.len() as Number - 1
        })
    }

    /// Plays the round from a state, and returns the state that it leads to.
    fn play(&mut self, from: Number, troop: &Troop, modulus: u64) -> Result<Number> {
        let mut item = self.state(from).item;
        self.state(from).inspectors = troop.round(&mut item, |worry| worry % modulus)?;
        let next = self.number(item);
        self.state(from).next = Some(next);
        Ok(next)
    }

    /// Counts some more rounds that an item spends in a cycle of states.
    fn go_round(&mut self, cycle: &[Number], rounds: usize) {
        let (laps, extra) = (rounds / cycle.len(), rounds % cycle.len());
        for (place, &number) in cycle.iter().enumerate() {
            self.state(number).times += laps as u64 + u64::from(place < extra);
        }
    }
}
