//! # Amphipod
//!
//! Four kinds of amphipod are to be sorted into four rooms off a hallway, for the least energy. An
//! amphipod moves at most twice: out to a spot in the hallway, and from there into its own room,
//! once no stranger is left in it. Part two unfolds the diagram to show two more rows.
//!
//! The plain method is Dijkstra's search over every arrangement. There are some hundred thousand,
//! and in part two all but a few dozen are dead ends. Three observations avoid nearly all of them.
//!
//! **Most of the energy is fixed.** Whoever has to move climbs out, walks to the right door and
//! steps down, whatever the order of the moves. The only choice that costs anything is a *detour*:
//! stopping at a spot that is not on the way. So only detours are counted.
//!
//! **Going home is never wrong.** It costs the same now as later, and only clears the way for
//! others. So everybody who can go home does so at once.
//!
//! **Where they wait matters more than when they leave.** Most arrangements differ only in how the
//! moves out of four rooms are interleaved. A *plan* leaves that out. It clears whole rooms, one
//! after another, and names a spot for each amphipod that is sure to have to wait. Its rules are a
//! little lenient, so that every real solution follows some plan, and costs at least as much. Few
//! plans survive even those rules. Each one that could beat the best solution so far is then played
//! by the real rules, which takes little searching now that the spots are known.
//!
//! The `plan` module makes the plans and `play` tries them. `hallway` has the geometry as bit masks,
//! and `state` the arrangements.
//!
//! ## House rules
//!
//! About one start in eight cannot be sorted once unfolded; part two then has no answer.
//!
//! Rooms may be of any one depth, with as many of each kind as a room holds. Part two puts its two
//! rows under the first. A burrow of four rows with exactly those two in the middle is taken to be
//! unfolded already: part two sorts it as it is, and part one leaves them out.
//!
//! Amphipods may start in the hallway, though not in front of a door, and then count as having
//! stopped there. Rooms fill from the back: nobody stands above an empty place.
//!
//! ## Limits
//!
//! A diagram has at most [`MAX_DEPTH`] rows, and the search gives up after [`MAX_STEPS`] steps.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/23), by Eric Wastl.

mod explain;
mod generate;
mod hallway;
mod plan;
mod play;
mod read;
mod state;

use common::prelude::*;

use crate::hallway::{SPOTS, door};
pub use crate::play::MAX_STEPS;

/// The most rows that a diagram may have. Unfolded, a room's occupants can be counted in a byte.
pub const MAX_DEPTH: usize = 250;

/// The number of rooms, and of kinds of amphipod.
const ROOMS: usize = 4;

/// The rows that part two reveals.
const FOLDED_ROWS: [Row; 2] = {
    use Kind::{A, B, C, D};
    [[Some(D), Some(C), Some(B), Some(A)], [Some(D), Some(B), Some(A), Some(C)]]
};

/// A burrow, as the diagram shows it.
#[derive(Clone, Debug)]
pub struct Burrow {
    /// Who stands on each of the [`SPOTS`].
    hallway: [Option<Kind>; SPOTS.len()],
    /// The rooms side by side, starting with the row next to the hallway.
    rows: Vec<Row>,
}

type Row = [Option<Kind>; ROOMS];

/// Amber, bronze, copper or desert.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    A,
    B,
    C,
    D,
}

impl Puzzle for Burrow {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 23;
    const NAME: &str = "amphipod";
    const TITLE: &str = "Amphipod";
    const SUMMARY: &str = "Sort the amphipods into their rooms with the least energy";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("12521").part_two("44169")];
    const SPACES: Spaces = Spaces::Trimmed;

    fn parse(input: &str) -> Result<Self> {
        read::burrow(input)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.folded().least_energy()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.unfolded()?.least_energy()?.into())
    }

    fn generate(rng: &mut Rng, _scale: Scale) -> Option<String> {
        Some(generate::input(rng))
    }

    fn keeps_promises(&self) -> Result<()> {
        generate::keeps_promises(self)
    }

    fn explain(&self, out: &mut Explanation) {
        explain::explain(self, out);
    }
}

impl Burrow {
    fn is_unfolded(&self) -> bool {
        self.rows.len() == 4 && self.rows[1..3] == FOLDED_ROWS
    }

    /// The burrow of part one.
    fn folded(&self) -> Self {
        let mut burrow = self.clone();
        if self.is_unfolded() {
            burrow.rows.drain(1..3);
        }
        burrow
    }

    /// The burrow of part two.
    fn unfolded(&self) -> Result<Self> {
        let mut burrow = self.folded();
        ensure!(
            burrow.rows[1..].as_flattened().iter().all(Option::is_some),
            "unfolding would put amphipods above an empty place"
        );
        burrow.rows.splice(1..1, FOLDED_ROWS);
        Ok(burrow)
    }

    fn least_energy(&self) -> Result<usize> {
        Ok(self.fixed_energy() + plan::cheapest(self)?.detours)
    }

    /// How many places of a room, from the top, are not yet filled for good.
    fn unsettled(&self, room: usize) -> usize {
        let is_wrong = |row: &Row| row[room].is_none_or(|kind| kind.home() != room);
        self.rows.iter().rposition(is_wrong).map_or(0, |row| row + 1)
    }

    /// Those who have to leave a room, from the top down, each with the steps up to the hallway.
    fn leavers(&self, room: usize) -> impl Iterator<Item = (Kind, usize)> {
        (0..self.unsettled(room)).filter_map(move |row| Some((self.rows[row][room]?, row + 1)))
    }

    /// The energy that sorting would take if nobody were ever in the way.
    fn fixed_energy(&self) -> usize {
        let mut energy = 0;
        for (owner, room) in Kind::ALL.into_iter().zip(0..) {
            for (kind, up) in self.leavers(room) {
                energy += kind.energy() * (up + hallway::shortest_walk(room, kind));
            }
            energy += owner.energy() * (1..=self.unsettled(room)).sum::<usize>();
        }
        for (kind, x) in self.hallway.into_iter().zip(SPOTS) {
            energy += kind.map_or(0, |kind| kind.energy() * x.abs_diff(door(kind.home())));
        }
        energy
    }
}

impl Kind {
    const ALL: [Self; ROOMS] = [Self::A, Self::B, Self::C, Self::D];

    /// The room that it belongs in, counted from the left.
    const fn home(self) -> usize {
        self as usize
    }

    /// The energy of one step.
    const fn energy(self) -> usize {
        [1, 10, 100, 1000][self.home()]
    }

    const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }
}
