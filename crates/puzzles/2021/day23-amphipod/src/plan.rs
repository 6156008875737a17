//! Making plans: clearing one room after another, and finding a spot for each who needs one.
//!
//! A plan looks at the hallway only at the moments when a room *opens*, as its last stranger
//! leaves. An amphipod from that room is sure to be *waiting* then if its home is still closed, or
//! if others who wait are in its way. Those get a spot.
//!
//! In a real solution an amphipod may leave *early*, before its room's turn, and so get past a spot
//! that is taken afterwards. A plan allows that in hindsight if it looks possible: at every opening
//! since that spot was taken, the hallway must have had space for the amphipod and those above it.

use std::array::from_fn;

use common::bits::{ones, pack};
use common::prelude::*;

use crate::hallway::{ALL_ROOMS, ALL_SPOTS, Hallway, Rooms, Spots, between, count, has, reachable};
use crate::play::{State, Stop};
use crate::{Burrow, Kind, MAX_STEPS, ROOMS, SPOTS, detours};

/// Upper bounds on the detours, tried in turn. A roomy burrow has a great many plans but needs
/// little in detours, so a low bound leaves most of its plans unmade.
const BOUNDS: [usize; 3] = [64, 1000, usize::MAX];

/// The plan in hand, and the best solution so far.
pub(crate) struct Search {
    pub(crate) start: State,
    /// For each room, those who have to leave it, from the top down.
    pub(crate) leavers: [Vec<Leaver>; ROOMS],
    /// For each room, the rooms that are open once it is.
    pub(crate) open_with: [Rooms; ROOMS],
    /// The detours of the best solution, or one of the [`BOUNDS`].
    pub(crate) bound: usize,
    pub(crate) best: Vec<Stop>,
    /// The least energy with which this plan has reached each arrangement.
    pub(crate) seen: FastMap<State, usize>,
    pub(crate) budget: Budget,
}

/// An amphipod that has to leave its room, and what the plan in hand allows it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Leaver {
    pub(crate) kind: Kind,
    /// The energy that stopping at each spot adds to its walk home.
    pub(crate) detours: [u16; SPOTS.len()],
    /// The spot that it is given. One that has none may stop anywhere, or go straight home.
    pub(crate) spot: Option<usize>,
    /// Whether its home is open, and the way there has been clear since.
    is_free: bool,
    /// Where it could wait.
    waits: Spots,
    /// Where it could have stopped early, past those in its way, and gone home when that opened.
    slips: Spots,
    /// How many in its room, down to itself, can do nothing but wait.
    waiters: usize,
}

/// A plan that has cleared some of the rooms.
struct Stage {
    open: Rooms,
    hallway: Hallway,
    /// How each room opened. The entry of a closed room stands for the start.
    openings: [Opening; ROOMS],
}

/// The moment when a room opened, before anybody went home.
#[derive(Clone, Copy)]
struct Opening {
    already_open: Rooms,
    vacant: Spots,
    /// The spots of those who were waiting then, and still are.
    blocked: Spots,
}

/// The least energy that detours can cost, and the stops that achieve it.
pub(crate) fn cheapest(burrow: &Burrow) -> Result<(usize, Vec<Stop>)> {
    let leavers: [Vec<Leaver>; ROOMS] = from_fn(|room| {
        let kinds = burrow.unsettled(room).iter().filter_map(|row| row[room]);
        kinds
            .map(|kind| Leaver { kind, detours: detours(room, kind), ..Leaver::default() })
            .collect()
    });
    let open = pack(&leavers, Vec::is_empty) as Rooms;
    let hallway = burrow.hallway.go_home(open);
    // Nobody can have got past those who were in the hallway from the start.
    let opening = Opening { already_open: 0, vacant: 0, blocked: hallway.taken() };
    let mut search = Search {
        start: State { hallway, gone: [0; ROOMS] },
        leavers,
        open_with: [open; ROOMS],
        bound: 0,
        best: Vec::new(),
        seen: FastMap::default(),
        budget: Budget::new(MAX_STEPS, || anyhow!("the search passed its limit on work")),
    };
    for bound in BOUNDS {
        search.bound = bound;
        search.choose_room(&Stage { open, hallway, openings: [opening; ROOMS] }, 0)?;
        if search.bound < bound {
            return Ok((search.bound, search.best));
        }
    }
    bail!("the amphipods cannot be sorted")
}

impl Search {
    /// Goes on with each of the closed rooms in turn, or plays the plan if there is none.
    fn choose_room(&mut self, stage: &Stage, detours: usize) -> Result<()> {
        self.budget.spend(1)?;
        if stage.open == ALL_ROOMS {
            self.seen.clear();
            return self.play(self.start, detours, &mut Vec::new());
        }
        for room in ones((ALL_ROOMS - stage.open).into()) {
            if stage.survey(room, &mut self.leavers[room]) {
                self.open_with[room] = stage.open | 1 << room;
                self.choose_spot(stage, room, 0, stage.hallway, detours)?;
            }
        }
        Ok(())
    }

    /// Tries everything that the leaver at `index` can do, and so on down its room. Those from
    /// above it who wait have been added to the stage's `hallway`.
    fn choose_spot(
        &mut self,
        stage: &Stage,
        room: usize,
        index: usize,
        hallway: Hallway,
        detours: usize,
    ) -> Result<()> {
        let Some(leaver) = self.leavers[room].get(index).copied() else {
            return self.choose_room(&stage.opened(room, hallway), detours);
        };
        let old = stage.hallway.taken();
        let new = hallway.taken() - old;
        let is_shut_in = between(room, leaver.kind) & new != 0;
        if leaver.is_free && !is_shut_in {
            self.leavers[room][index].spot = None;
            return self.choose_spot(stage, room, index + 1, hallway, detours);
        }
        let below = self.leavers[room].last().map_or(0, |last| last.waiters - leaver.waiters);
        let slips = if is_shut_in { 0 } else { leaver.slips };
        let waits = leaver.waits & !hallway.head_on(leaver.kind);
        for spot in ones(((waits | slips) & reachable(room, new)).into()) {
            let detours = detours + usize::from(leaver.detours[spot]);
            let hallway = if has(slips, spot) { hallway } else { hallway.with(leaver.kind, spot) };
            if detours < self.bound && below <= count(reachable(room, hallway.taken() - old) & !old)
            {
                self.leavers[room][index].spot = Some(spot);
                self.choose_spot(stage, room, index + 1, hallway, detours)?;
            }
        }
        Ok(())
    }
}

impl Stage {
    /// Works out what each leaver of a closed room could do, and says whether there are enough
    /// spots for those who have to wait.
    fn survey(&self, room: usize, leavers: &mut [Leaver]) -> bool {
        let vacant = ALL_SPOTS - self.hallway.taken();
        if leavers.iter().filter(|it| !has(self.open, it.kind)).count() > count(vacant) {
            return false;
        }
        let mut needed = [0; ROOMS];
        let (mut waiters, mut usable) = (0, 0);
        for leaver in leavers {
            let kind = leaver.kind;
            leaver.waits = vacant & !self.hallway.head_on(kind);
            // For each opening, where the amphipod could have been standing had it left early.
            let mut early = [0; ROOMS];
            for (index, opening) in self.openings.iter().enumerate() {
                needed[index] += usize::from(!has(opening.already_open, kind));
                early[index] =
                    if needed[index] <= count(opening.vacant) { opening.vacant } else { 0 };
                leaver.waits &= reachable(room, opening.blocked) | early[index];
            }
            let blocked = self.openings[kind].blocked;
            leaver.is_free = has(self.open, kind) && between(room, kind) & blocked == 0;
            leaver.slips = reachable(kind, blocked) & early[kind];
            if !leaver.is_free && leaver.slips == 0 {
                waiters += 1;
                usable |= leaver.waits;
            }
            leaver.waiters = waiters;
            if waiters > count(usable) {
                return false;
            }
        }
        true
    }

    /// The next stage: `room` opens, and those who can go home from the `crowded` hallway do.
    #[inline(always)]
    fn opened(&self, room: usize, crowded: Hallway) -> Self {
        let open = self.open | 1 << room;
        let hallway = crowded.go_home(open);
        let blocked = crowded.taken();
        let mut openings = self.openings;
        openings[room] = Opening { already_open: self.open, vacant: ALL_SPOTS - blocked, blocked };
        for opening in &mut openings {
            opening.blocked &= hallway.taken();
        }
        Self { open, hallway, openings }
    }
}
