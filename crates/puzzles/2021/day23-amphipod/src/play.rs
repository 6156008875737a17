//! Playing a plan by the real rules, in search of a solution that beats the best so far.

use common::anyhow::Error;
use common::prelude::*;

use crate::hallway::{self, ALL_SPOTS, Hallway, Rooms, SPOTS, Spots, each, reachable, way};
use crate::state::{Leavers, Move, Place, State};
use crate::{Burrow, Kind, ROOMS};

/// The most arrangements and part-made plans that one part looks at. Official burrows take a few
/// thousand.
pub const MAX_STEPS: usize = 10_000_000;

/// Which room opens when, and who waits where.
#[derive(Debug)]
pub(crate) struct Plan {
    /// For each room, the rooms that are open once it is.
    pub(crate) open_with: [Rooms; ROOMS],
    /// The spot of each of the [`Leavers`]. One without a spot may need none, or may pick any.
    pub(crate) spots: [Vec<Option<u8>>; ROOMS],
}

/// A way to sort the burrow.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    /// The energy spent on detours.
    pub(crate) detours: usize,
    /// Who steps out of which room, to which spot. In between, all who can go home do.
    stops: Vec<(Kind, usize, usize)>,
}

/// Plays plan after plan, and keeps the best solution.
pub(crate) struct Player<'a> {
    start: State,
    leavers: &'a Leavers,
    /// For each room, kind and spot, the energy of the detour.
    pub(crate) detours: [[[usize; SPOTS.len()]; ROOMS]; ROOMS],
    /// Only solutions whose detours cost less than this are wanted.
    pub(crate) bound: usize,
    pub(crate) best: Option<Solution>,
    /// The stops that led to the arrangement in hand.
    stops: Vec<(Kind, usize, usize)>,
    /// The least energy with which this plan has reached each arrangement.
    seen: FastMap<State, usize>,
    budget: Budget,
    /// Set once the budget is spent.
    refusal: Option<Error>,
}

impl<'a> Player<'a> {
    pub(crate) fn new(start: State, leavers: &'a Leavers) -> Self {
        Self {
            start,
            leavers,
            detours: std::array::from_fn(|room| Kind::ALL.map(|k| hallway::detours(room, k))),
            bound: 0,
            best: None,
            stops: Vec::new(),
            seen: FastMap::default(),
            budget: Budget::new(MAX_STEPS, || {
                anyhow!("the search passed its limit of {MAX_STEPS} steps")
            }),
            refusal: None,
        }
    }

    /// Whether detours of this much could still be an improvement.
    pub(crate) fn is_within_bound(&self, detours: usize) -> bool {
        detours < self.bound
    }

    /// Counts a step, and says whether it is within the limit.
    pub(crate) fn may_step(&mut self) -> bool {
        if self.refusal.is_none() {
            self.refusal = self.budget.spend(1).err();
        }
        self.refusal.is_none()
    }

    /// Tries a plan whose own spots cost `detours`.
    pub(crate) fn play(&mut self, plan: &Plan, detours: usize) {
        self.seen.clear();
        self.explore(plan, self.start, detours);
    }

    fn explore(&mut self, plan: &Plan, state: State, detours: usize) {
        let state = state.go_home(self.leavers, |_| ());
        let least = self.seen.entry(state).or_insert(usize::MAX);
        if *least <= detours {
            return;
        }
        *least = detours;
        if state.hallway == Hallway::EMPTY && state.open(self.leavers) == Rooms::ALL {
            self.bound = detours;
            self.best = Some(Solution { detours, stops: self.stops.clone() });
            return;
        }
        if !self.may_step() {
            return;
        }

        let ahead = |room: usize| &plan.spots[room][usize::from(state.gone[room])..];
        let still_needed: [Spots; ROOMS] = std::array::from_fn(|room| {
            ahead(room).iter().flatten().fold(0, |all, &spot| all | way(room, spot.into()))
        });
        let opponents = state.hallway.opponents();
        for room in 0..ROOMS {
            let Some(kind) = state.next(self.leavers, room) else { continue };
            let planned = ahead(room)[0];
            let mut spots = planned.map_or(ALL_SPOTS, |spot| 1 << spot);
            spots &= reachable(room, state.hallway.taken()) & !opponents.spots_of(kind);
            // It stays until its home opens, so it must not block a room that is cleared by then.
            for other in (0..ROOMS).filter(|&other| plan.open_with[kind.home()].contains(other)) {
                // A planned spot was chosen to suit the rest of its own room.
                if other != room || planned.is_none() {
                    spots &= !still_needed[other];
                }
            }
            for spot in each(spots) {
                let extra = planned.map_or(self.detours[room][kind.home()][spot], |_| 0);
                if self.is_within_bound(detours + extra) {
                    self.stops.push((kind, room, spot));
                    self.explore(plan, state.step_out(kind, room, spot), detours + extra);
                    self.stops.pop();
                }
            }
        }
    }

    /// The best solution of all the plans played.
    pub(crate) fn finish(self) -> Result<Solution> {
        self.refusal.map_or_else(|| self.best.context("the amphipods cannot be sorted"), Err)
    }
}

impl Solution {
    /// Every move, in order.
    pub(crate) fn moves(&self, burrow: &Burrow) -> Vec<Move> {
        let (start, leavers) = State::start(burrow);
        let mut moves = Vec::new();
        let mut state = start.go_home(&leavers, |step| moves.push(step));
        for &(kind, room, spot) in &self.stops {
            moves.push(Move { kind, from: Place::Room(room), to: Place::Spot(spot) });
            state = state.step_out(kind, room, spot).go_home(&leavers, |step| moves.push(step));
        }
        moves
    }
}
