//! Following every path, on a map of any size.
//!
//! A map with few paths may still have a tangle with no way out, in which a plain search would be
//! lost for ever. So now and then the walk checks whether it can still reach `end`, and if not,
//! backs up to the last cave from which it could.

use std::ops::ControlFlow;

use common::Rows;
use common::prelude::*;

use crate::{Cave, Caves, END, START};

/// Stands for the depth of a cave that is not on the path, or is big.
const UNSEEN: u32 = u32::MAX;

/// The steps charged for a look at a tunnel or a cave, on a map too large for the cache.
const LOOK_COST: usize = 2;

/// Every tunnel that a path may take, sorted by the cave that it leaves.
pub(crate) struct Tunnels<'a> {
    caves: &'a Caves,
    targets: Rows<Cave>,
}

/// One cave on a path.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub(crate) cave: Cave,
    /// How many of its tunnels have been tried.
    tried: u32,
    /// Whether the spare visit is left after this one.
    spare: bool,
}

impl<'a> Tunnels<'a> {
    pub(crate) fn new(caves: &'a Caves) -> Self {
        let both_ways = caves.tunnels.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        let mut pairs: Vec<_> = both_ways
            .filter(|&(from, to)| from != END && to != START)
            .map(|(from, to)| (from as usize, to))
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        Self { caves, targets: Rows::grouped(caves.names.len(), &pairs) }
    }

    /// The caves that a path may go on to.
    pub(crate) fn from(&self, cave: Cave) -> &[Cave] {
        &self.targets[cave as usize]
    }

    /// Shows each path, without its `end`, to `found`. No two big caves may be side by side.
    pub(crate) fn each_path(
        &self,
        spare: bool,
        budget: &mut Budget,
        mut found: impl FnMut(&[Visit]) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut path = vec![Visit { cave: START, tried: 0, spare }];
        // Where on the path each small cave first comes.
        let mut depths = vec![UNSEEN; self.caves.names.len()];
        // Long enough that the checks are a small share of the work.
        let patience = 16 * (self.targets.items().len() + depths.len());
        let mut fruitless = 0;
        while let Some(visit) = path.last_mut() {
            budget.spend(2 * LOOK_COST)?;
            fruitless += 1;
            let (next, spare) = (self.from(visit.cave).get(visit.tried as usize), visit.spare);
            visit.tried += 1;
            match next {
                None => back_up(path.len() - 1, &mut path, &mut depths),
                Some(&END) if found(&path).is_break() => break,
                Some(&END) => fruitless = 0,
                Some(&cave) if depths[cave as usize] == UNSEEN => {
                    if !self.caves.is_big(cave) {
                        depths[cave as usize] = path.len() as u32;
                    }
                    path.push(Visit { cave, tried: 0, spare });
                }
                Some(&cave) if spare => path.push(Visit { cave, tried: 0, spare: false }),
                Some(_) => {}
            }
            if fruitless > patience {
                fruitless = 0;
                back_up(self.hopeful_length(&path, &depths, budget)?, &mut path, &mut depths);
            }
        }
        Ok(())
    }

    /// How much of the path can still be led to `end`, by binary search.
    #[cold]
    fn hopeful_length(&self, path: &[Visit], depths: &[u32], budget: &mut Budget) -> Result<usize> {
        let (mut low, mut high) = (0, path.len());
        while low < high {
            budget.spend(LOOK_COST * (self.targets.items().len() + depths.len()))?;
            let middle = low.midpoint(high);
            if self.can_finish(path[middle], |cave| depths[cave as usize] as usize <= middle) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Ok(low)
    }

    pub(crate) fn has_a_path(&self) -> bool {
        self.can_finish(Visit { cave: START, tried: 0, spare: false }, |_| false)
    }

    fn can_finish(&self, visit: Visit, is_seen: impl Fn(Cave) -> bool) -> bool {
        // Whether each cave has been reached without the spare visit, and with it.
        let mut reached = vec![[false; 2]; self.caves.names.len()];
        let mut pending = vec![(visit.cave, visit.spare)];
        while let Some((cave, spare)) = pending.pop() {
            for &next in self.from(cave).iter().filter(|&&next| spare || !is_seen(next)) {
                if next == END {
                    return true;
                }
                let spare = spare && !is_seen(next);
                if !std::mem::replace(&mut reached[next as usize][usize::from(spare)], true) {
                    pending.push((next, spare));
                }
            }
        }
        false
    }
}

/// Cuts the path to `length`, and forgets the caves that were first seen after that.
#[inline]
fn back_up(length: usize, path: &mut Vec<Visit>, depths: &mut [u32]) {
    for visit in &path[length..] {
        let depth = &mut depths[visit.cave as usize];
        if *depth as usize >= length {
            *depth = UNSEEN;
        }
    }
    path.truncate(length);
}
