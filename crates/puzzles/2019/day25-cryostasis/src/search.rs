//! Finding the items that have the right weight, in few tries.

use std::collections::VecDeque;

use common::bits::ones;
use common::prelude::*;
use intcode::Program;

use crate::droid::Droid;
use crate::map::Map;
use crate::reply::Verdict;

/// A set of the safe items, with a bit for each.
type Items = u64;

pub struct Search<'a> {
    map: &'a Map,
    /// The safe items.
    pub items: Vec<&'a str>,
    /// Each try so far: the items that were dropped, and what the floor said.
    pub tries: Vec<(Items, Verdict)>,
    known: FastMap<Items, Verdict>,
}

/// A saved game, with the droid next to the floor.
struct Load {
    droid: Droid,
    dropped: Items,
}

impl<'a> Search<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self { map, items: map.safe_items(), tries: Vec::new(), known: FastMap::default() }
    }

    /// Plays the game from its start, and returns the password.
    pub fn run(&mut self, program: &Program, budget: &mut Budget) -> Result<String> {
        let most = Load { droid: self.map.fetch_all(program, budget)?, dropped: 0 };
        let password = match self.weigh(&most, 0, budget)? {
            Verdict::Password(password) => Some(password),
            Verdict::TooLight => None,
            Verdict::TooHeavy => {
                let open: VecDeque<Items> = (0..self.items.len()).map(|index| 1 << index).collect();
                let least = self.swapped(&most, open.iter().sum(), budget)?;
                self.settle(least, most, open, budget)?
            }
        };
        password.context("no set of the safe items has the weight that the floor wants")
    }

    /// Settles the `open` items. `least` has only the needed items. `most` has the open ones as well,
    /// and is known to be too heavy.
    fn settle(
        &mut self,
        mut least: Load,
        mut most: Load,
        mut open: VecDeque<Items>,
        budget: &mut Budget,
    ) -> Result<Option<String>> {
        // How many items in a row have had to be put off.
        let mut put_off = 0;
        while let Some(item) = open.pop_front() {
            match self.weigh(&most, item, budget)? {
                Verdict::Password(password) => return Ok(Some(password)),
                Verdict::TooLight => {
                    least = self.swapped(&least, item, budget)?;
                    put_off = 0;
                    continue;
                }
                Verdict::TooHeavy => {}
            }
            match self.weigh(&least, item, budget)? {
                Verdict::Password(password) => return Ok(Some(password)),
                Verdict::TooLight if put_off < open.len() => {
                    open.push_back(item);
                    put_off += 1;
                    continue;
                }
                Verdict::TooLight => {
                    // No item can be settled, so guess that this one is needed.
                    let with_item = self.swapped(&least, item, budget)?;
                    let copy = Load { droid: most.droid.fork(budget)?, ..most };
                    if let Some(password) = self.settle(with_item, copy, open.clone(), budget)? {
                        return Ok(Some(password));
                    }
                }
                Verdict::TooHeavy => {}
            }
            // The item is ruled out.
            most = self.swapped(&most, item, budget)?;
            put_off = 0;
        }
        Ok(None)
    }

    /// What the floor says about a load once some items are [swapped](Self::swapped).
    fn weigh(&mut self, load: &Load, items: Items, budget: &mut Budget) -> Result<Verdict> {
        let dropped = load.dropped ^ items;
        if let Some(verdict) = self.known.get(&dropped) {
            return Ok(verdict.clone());
        }
        let verdict =
            self.swapped(load, items, budget)?.droid.weigh(self.map.floor_door, budget)?;
        self.tries.push((dropped, verdict.clone()));
        self.known.insert(dropped, verdict.clone());
        Ok(verdict)
    }

    /// A copy of a load that has dropped those of the `items` that it had, and taken the rest of them.
    fn swapped(&self, load: &Load, items: Items, budget: &mut Budget) -> Result<Load> {
        let mut droid = load.droid.fork(budget)?;
        for index in ones(items) {
            let verb = if load.dropped >> index & 1 == 1 { "take" } else { "drop" };
            droid.handle(verb, self.items[index], budget)?;
        }
        Ok(Load { droid, dropped: load.dropped ^ items })
    }
}
