//! Part two: the longest hike, by dynamic programming over a moving frontier.

use common::prelude::*;

use crate::graph::{GOAL, Graph, START};

/// Each corridor of the frontier is given one of the slots 1 to 14.
type Slot = usize;

/// The slot that stands for the start, which is always the end of a strand.
const HOME: Slot = 15;

/// Four bits for each slot: the slot at the other end of its strand, or 0 if its corridor is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Strands(u64);

impl Strands {
    fn other_end(self, slot: Slot) -> Slot {
        (self.0 >> (4 * slot) & 15) as Slot
    }

    /// With a strand between these slots, in place of whatever they held.
    fn with(self, a: Slot, b: Slot) -> Self {
        let others = self.0 & !(15 << (4 * a) | 15 << (4 * b));
        Self(others | (b as u64) << (4 * a) | (a as u64) << (4 * b))
    }
}

/// How the frontier changes when a junction is settled.
struct Step {
    /// The slots of the corridors that end at the junction, and so leave the frontier.
    closed: Vec<Slot>,
    /// The slot and length of each corridor that goes on from it.
    opened: Vec<(Slot, u32)>,
}

/// The steps of the longest hike, if slopes are ignored.
pub(crate) fn longest(graph: &Graph, budget: &mut Budget) -> Result<Option<u32>> {
    // The hike comes to the start by a corridor of no length, in slot 1.
    let mut hikes = FastMap::from_iter([(Strands(0).with(HOME, 1), 0)]);
    let mut longer = FastMap::default();
    for step in plan(graph)? {
        budget.spend(hikes.len())?;
        for (strands, length) in hikes.drain() {
            step.extend(strands, |strands, added| {
                let best = longer.entry(strands).or_insert(0);
                *best = u32::max(*best, length + added);
            });
        }
        std::mem::swap(&mut hikes, &mut longer);
    }
    // Only the goal's corridor is left on the frontier, so any hike that is left is whole.
    Ok(hikes.into_values().max())
}

impl Step {
    /// Offers each way to take none or two of the junction's corridors, with the length that it adds.
    #[inline]
    fn extend(&self, strands: Strands, mut offer: impl FnMut(Strands, u32)) {
        let rest = Strands(self.closed.iter().fold(strands.0, |it, slot| it & !(15 << (4 * slot))));
        let ends = self.closed.iter().map(|&slot| (slot, strands.other_end(slot)));
        let mut ends = ends.filter(|&(_, far)| far != 0);
        match (ends.next(), ends.next(), ends.next()) {
            // No strand arrives: pass the junction by, or start a new one through it.
            (None, ..) => {
                offer(rest, 0);
                for (index, &(a, a_length)) in self.opened.iter().enumerate() {
                    for &(b, b_length) in &self.opened[..index] {
                        offer(rest.with(a, b), a_length + b_length);
                    }
                }
            }
            // One arrives, and must go on.
            (Some((_, far)), None, _) => {
                for &(slot, length) in &self.opened {
                    offer(rest.with(far, slot), length);
                }
            }
            // Two ends meet. They may not belong to the same strand, which would be a loop.
            (Some((_, a)), Some((slot, b)), None) if a != slot => offer(rest.with(a, b), 0),
            _ => {}
        }
    }
}

/// Settles every junction but the goal. A greedy choice of the next one keeps the frontier short.
fn plan(graph: &Graph) -> Result<Vec<Step>> {
    let mut is_settled = vec![false; graph.junctions.len()];
    // The junction that the corridor in each slot leads to.
    let mut frontier = [None; HOME];
    frontier[1] = Some(START);
    let mut steps = Vec::new();
    loop {
        let cost = |&junction: &usize| {
            let junction = &graph.junctions[junction];
            let growth = junction.exits.iter().map(|exit| if is_settled[exit.to] { -1 } else { 1 });
            (growth.sum::<i32>(), junction.tile)
        };
        let next = frontier.into_iter().flatten().filter(|&to| to != GOAL).min_by_key(cost);
        let Some(here) = next else { return Ok(steps) };
        is_settled[here] = true;
        let closed = (1..HOME).filter(|&slot| frontier[slot].take_if(|to| *to == here).is_some());
        let mut step = Step { closed: closed.collect(), opened: Vec::new() };
        for exit in graph.junctions[here].exits.iter().filter(|exit| !is_settled[exit.to]) {
            let free = (1..HOME).find(|&slot| frontier[slot].is_none());
            let slot = free.context("over 14 corridors run side by side")?;
            frontier[slot] = Some(exit.to);
            step.opened.push((slot, graph.lengths[exit.corridor]));
        }
        steps.push(step);
    }
}
