//! The rounds of part two, each played once and then counted.

use common::bits::ones;
use common::prelude::*;

use crate::{Item, Troop};

/// The states that items have been in so far.
pub(crate) struct Rounds<'a> {
    troop: &'a Troop,
    modulus: u128,
    states: Vec<State>,
    known: FastMap<Item, Id>,
    /// The states of the item that is being followed, round by round.
    path: Vec<Id>,
    budget: Budget,
}

/// A place in `states`. The budget keeps it within 32 bits.
type Id = u32;

/// An item at the start of a round.
struct State {
    item: Item,
    /// The state after the round, once that has been played.
    next: Id,
    /// A bit for each monkey that inspects the item in the round, or 0 until it has been played.
    inspectors: u64,
    /// How often an item has been in this state.
    times: usize,
    /// Its place in the last path that came through it.
    round: u32,
}

/// What playing a round costs of the budget, where looking one up costs 1.
const COST_OF_PLAYING: usize = 100;

/// Room for the states of most official inputs.
const USUAL_STATES: usize = 4096;

impl<'a> Rounds<'a> {
    pub fn new(troop: &'a Troop) -> Result<Self> {
        let mut rounds = Self {
            troop,
            modulus: troop.modulus()?,
            states: Vec::with_capacity(USUAL_STATES),
            known: FastMap::default(),
            path: Vec::new(),
            budget: Budget::new(100_000_000, || anyhow!("the items take too long to repeat")),
        };
        rounds.known.reserve(USUAL_STATES);
        Ok(rounds)
    }

    /// Counts the states that an item is in during this many rounds.
    pub fn follow(&mut self, item: Item, rounds: usize) -> Result<()> {
        self.path.clear();
        let mut state = self.find(item);
        while self.path.len() < rounds {
            let first_seen = self.states[state as usize].round as usize;
            if self.path.get(first_seen) == Some(&state) {
                let (cycle, left) = (&self.path[first_seen..], rounds - self.path.len());
                let (laps, extra) = (left / cycle.len(), left % cycle.len());
                for (place, &state) in cycle.iter().enumerate() {
                    self.states[state as usize].times += laps + usize::from(place < extra);
                }
                break;
            }
            let here = &mut self.states[state as usize];
            here.round = self.path.len() as u32;
            here.times += 1;
            self.path.push(state);
            state = if here.inspectors == 0 { self.play(state)? } else { here.next };
        }
        self.budget.spend(self.path.len())
    }

    /// Each monkey's inspections of the items that have been followed.
    pub fn inspections(&self) -> Vec<u64> {
        let mut counts = vec![0; self.troop.monkeys.len()];
        for state in &self.states {
            ones(state.inspectors).for_each(|monkey| counts[monkey] += state.times as u64);
        }
        counts
    }

    /// Plays the round that starts in a state, and returns the state after it.
    fn play(&mut self, state: Id) -> Result<Id> {
        self.budget.spend(COST_OF_PLAYING)?;
        let mut item = self.states[state as usize].item;
        let inspectors = self.troop.round(&mut item, |worry| worry % self.modulus)?;
        let next = self.find(item);
        let played = &mut self.states[state as usize];
        (played.inspectors, played.next) = (inspectors, next);
        Ok(next)
    }

    #[inline(always)]
    fn find(&mut self, item: Item) -> Id {
        *self.known.entry(item).or_insert_with(|| {
            self.states.push(State { item, next: 0, inspectors: 0, times: 0, round: 0 });
            self.states.len() as Id - 1
        })
    }
}
