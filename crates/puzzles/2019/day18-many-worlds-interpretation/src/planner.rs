//! Choosing the order of the keys.

use common::bits::ones;
use common::prelude::*;

use crate::junctions::{Junction, junctions};
use crate::routes::{Keys, Route, is_subset, key_of, routes_from};

/// Places are numbered: first the keys from `a` to `z`, and then the entrances.
pub(crate) const LETTERS: usize = 26;

/// All that matters for the rest of the walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    /// A bit for each place at which a robot stands. A key's place has the same bit as the key.
    pub robots: u32,
    pub keys: Keys,
}

/// The routes of one map, and the states that have been worked out.
pub(crate) struct Planner {
    pub start: State,
    pub all_keys: Keys,
    /// The routes from each place.
    routes: Vec<Vec<Route>>,
    known: FastMap<State, Option<u32>>,
    pub budget: Budget,
}

impl Planner {
    /// The map has at most four entrances.
    pub fn new(map: &Grid<u8>) -> Result<Self> {
        let mut budget = Budget::new(50_000_000, || anyhow!("the vault has too many routes"));
        let mut routes = vec![Vec::new(); LETTERS];
        let mut all_keys = 0;
        let mut start = State { robots: 0, keys: 0 };
        let junctions = junctions(map)?;
        for (at, &Junction { tile, .. }) in junctions.iter().enumerate() {
            if tile.is_ascii_lowercase() {
                routes[usize::from(tile - b'a')] = routes_from(&junctions, at, &mut budget)?;
                all_keys |= key_of(tile);
            } else if tile == b'@' {
                start.robots |= 1 << routes.len();
                routes.push(routes_from(&junctions, at, &mut budget)?);
            }
        }
        let budget = Budget::new(150_000_000, || anyhow!("the keys have too many possible orders"));
        Ok(Self { start, all_keys, routes, known: FastMap::default(), budget })
    }

    pub fn fewest_steps(&mut self) -> Result<u32> {
        self.steps_left(self.start)?.context("some key cannot be reached")
    }

    /// The fewest steps that collect the other keys, if any do. Each call goes one key further, so
    /// the recursion is at most 26 deep.
    pub fn steps_left(&mut self, state: State) -> Result<Option<u32>> {
        if state.keys == self.all_keys {
            return Ok(Some(0));
        }
        if let Some(&steps) = self.known.get(&state) {
            return Ok(steps);
        }
        let mut fewest = None;
        for (next, steps) in self.moves(state)? {
            let total = self.steps_left(next)?.map(|rest| steps + rest);
            fewest = fewest.into_iter().chain(total).min();
        }
        self.known.insert(state, fewest);
        Ok(fewest)
    }

    /// Each way for one robot to fetch one more key: the state after it, and its steps.
    pub fn moves(&mut self, state: State) -> Result<Vec<(State, u32)>> {
        let mut moves = Vec::new();
        for place in ones(state.robots.into()) {
            self.budget.spend(self.routes[place].len())?;
            for &Route { key, needs, steps } in &self.routes[place] {
                if state.keys & key == 0 && is_subset(needs, state.keys) {
                    let robots = (state.robots & !(1 << place)) | key;
                    moves.push((State { robots, keys: state.keys | key }, steps));
                }
            }
        }
        // Looking up a state is far dearer than testing a route.
        self.budget.spend(10 * moves.len())?;
        Ok(moves)
    }
}
