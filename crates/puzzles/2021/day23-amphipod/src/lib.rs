//! # Amphipod
//!
//! Four kinds of amphipod are to be sorted into four rooms off a hallway, for the least energy. An
//! amphipod moves at most twice: out to a spot in the hallway, and from there into its own room,
//! once no stranger is left in it. Part two unfolds the diagram to show two more rows.
//!
//! The [`plain`] solution is Dijkstra's search over every arrangement. There are some hundred
//! thousand, and in part two all but a few dozen are dead ends. Three observations avoid nearly all
//! of them.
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
//! **relaxation** of the real ones, so that every real solution follows some plan, and costs at
//! least as much. Few plans survive even those rules. By **branch and bound**, each one that could
//! beat the best solution so far is then played by the real rules, in a depth-first search that is
//! short now that the spots are known.
//!
//! The `plan` module makes the plans and `play` tries them. `hallway` has the geometry as bit
//! masks, and `state` the arrangements.
//!
//! ## House rules
//!
//! Of the 2,520 starts with rooms two deep, 307 cannot be sorted once unfolded; part two then has
//! no answer.
//!
//! Rooms may be of any one depth, with as many of each kind as a room holds. Part two puts its two
//! rows under the first. A burrow of four rows with exactly those two in the middle is taken to be
//! unfolded already: part two sorts it as it is, and part one leaves them out.
//!
//! Amphipods may start in the hallway, though not in front of a door, and then count as having
//! stopped there. Rooms fill from the back: nobody stands above an empty place.
//!
//! A diagram has at most [`MAX_DEPTH`] rows, and the search gives up after [`MAX_STEPS`] steps.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/23), by Eric Wastl.

mod explain;
mod generate;
mod hallway;
pub mod plain;
mod plan;
mod play;
mod read;
mod state;

use common::prelude::*;

use crate::hallway::{SPOTS, door};
pub use crate::play::MAX_STEPS;
use crate::play::Solution;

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
    /// The cheapest way to sort it as it stands in each part.
    solutions: [Shared<Solution>; 2],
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
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        read::burrow(input)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.least_energy(Part::One)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.least_energy(Part::Two)?.into())
    }
}

impl Burrow {
    fn new(hallway: [Option<Kind>; SPOTS.len()], rows: Vec<Row>) -> Self {
        Self { hallway, rows, solutions: Default::default() }
    }

    fn is_unfolded(&self) -> bool {
        self.rows.len() == 4 && self.rows[1..3] == FOLDED_ROWS
    }

    /// The burrow of part one.
    fn folded(&self) -> Self {
        let mut burrow = Self::new(self.hallway, self.rows.clone());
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

    /// The burrow of a part, and the cheapest way to sort it.
    fn solved(&self, part: Part) -> Result<(Self, &Solution)> {
        let burrow = if part == Part::One { self.folded() } else { self.unfolded()? };
        let solution = self.solutions[part.index()].get(|| plan::cheapest(&burrow))?;
        Ok((burrow, solution))
    }

    fn least_energy(&self, part: Part) -> Result<usize> {
        let (burrow, solution) = self.solved(part)?;
        Ok(burrow.fixed_energy() + solution.detours)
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
