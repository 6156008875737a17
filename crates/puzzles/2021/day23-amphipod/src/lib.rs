//! # Amphipod
//!
//! Four kinds of amphipod are to be sorted into four rooms off a hallway, for the least energy. An
//! amphipod moves at most twice: out to a spot in the hallway, and from there into its own room,
//! once no stranger is left in it. Part two unfolds the diagram to show two more rows.
//!
//! Arrangements are the nodes of a graph and moves are its edges, so [Dijkstra's algorithm] finds
//! the cheapest way. That is the [`plain`] solution, and the one to read first. It visits some
//! hundred thousand arrangements, and in part two all but a few dozen are dead ends. Three
//! observations avoid nearly all of them.
//!
//! **Most of the energy is fixed.** Whoever has to move climbs out, walks to the right door and
//! steps down, whatever the order of the moves. The only choice that costs anything is a *detour*:
//! stopping at a spot that is not on the way. So only detours are counted. Here are the extra
//! steps at each spot for a `C` that goes from the second room to the third:
//!
//! ```text
//! 8 6 . 2 . 0 . 2 . 6 8
//!     #   C   #   #
//! ```
//!
//! **Going home is never wrong.** It costs the same now as later, and only clears the way for
//! others. So everybody who can go home does so at once, and the only moves to choose from are
//! those out to the hallway.
//!
//! **Where they wait matters more than when they leave.** Most arrangements differ only in how the
//! moves out of the four rooms are interleaved. A *plan* leaves that out. It clears whole rooms,
//! one after another, and names a spot for each amphipod that is sure to have to wait. Here are two
//! plans that clear the second room first, with the `A` on different spots:
//!
//! ```text
//! #...A.......#     The B has to step aside to the left, and the A can
//! ###B#.#C#D###     then go home. Detours: 0 for the A and 20 for the B.
//!
//! #.....A.....#     The B walks straight home, and then so does the A.
//! ###B#.#C#D###     Detours: 2 for the A.
//! ```
//!
//! A plan's rules are a [relaxation] of the real ones: every real solution follows some plan, and
//! costs at least as much. Few plans survive even those rules. Each one that could beat the best
//! solution so far is then *played* by the real rules, in a depth-first search that is short now
//! that the spots are known. This is [branch and bound].
//!
//! The `plan` module makes the plans, `play` tries them, and `hallway` has the geometry.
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
//!
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm
//! [branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound
//! [relaxation]: https://en.wikipedia.org/wiki/Relaxation_(approximation)

mod explain;
mod generate;
mod hallway;
mod mistakes;
pub mod plain;
mod plan;
mod play;

use common::parse::{self, Parsed, alt, array, error_at, keyword, literal, newline, opt};
use common::parse::{rejected, spaces};
use common::prelude::*;

use crate::hallway::{Hallway, has};

/// The most rows that a diagram may have.
pub const MAX_DEPTH: usize = 50;

/// The most arrangements and part-made plans that one part looks at. Official burrows take a few
/// thousand.
pub const MAX_STEPS: usize = 3_000_000;

/// The number of rooms, and of kinds of amphipod.
const ROOMS: usize = 4;

/// How far along the hallway each room's door is.
const DOORS: [usize; ROOMS] = [2, 4, 6, 8];

/// How far along the hallway each spot is at which an amphipod may stop.
const SPOTS: [usize; 7] = [0, 1, 3, 5, 7, 9, 10];

/// The energy of one step, for each kind.
const ENERGY: [usize; ROOMS] = [1, 10, 100, 1000];

/// The rows that part two reveals: `DCBA` and `DBAC`.
const FOLDED_ROWS: [Row; 2] =
    [[Some(3), Some(2), Some(1), Some(0)], [Some(3), Some(1), Some(0), Some(2)]];

/// A kind of amphipod, given as the room that it belongs in: 0 for `A`, up to 3 for `D`.
type Kind = usize;

type Row = [Option<Kind>; ROOMS];

/// A burrow, as the diagram shows it.
#[derive(Clone, Debug)]
pub struct Burrow {
    hallway: Hallway,
    /// The rooms side by side, starting with the row next to the hallway.
    rows: Vec<Row>,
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
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let burrow = parse::all(input, diagram)?;
        let depth = burrow.rows.len();
        let counts = ['A', 'B', 'C', 'D'].map(|letter| (letter, input.matches(letter).count()));
        // A missing amphipod cannot be pointed at, so one too many is looked for first.
        let surplus = counts.iter().find(|(_, count)| *count > depth);
        if let Some(&(letter, count)) = surplus.or(counts.iter().find(|(_, n)| *n < depth)) {
            let at = input.matches(letter).nth(depth).unwrap_or(&input[input.len()..]);
            let why = format!("room {letter} holds {depth}, but the burrow has {count} of them");
            bail!(error_at(input, at, why));
        }
        Ok(burrow)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.folded().least_energy()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.unfolded()?.least_energy()?.into())
    }
}

impl Burrow {
    /// The burrow of part one.
    fn folded(&self) -> Self {
        let mut burrow = self.clone();
        if self.rows.len() == 4 && self.rows[1..3] == FOLDED_ROWS {
            burrow.rows.drain(1..3);
        }
        burrow
    }

    /// The burrow of part two.
    fn unfolded(&self) -> Result<Self> {
        let mut burrow = self.folded();
        let is_full_below = burrow.rows[1..].as_flattened().iter().all(Option::is_some);
        ensure!(is_full_below, "unfolding would put amphipods above an empty place");
        burrow.rows.splice(1..1, FOLDED_ROWS);
        Ok(burrow)
    }

    fn least_energy(&self) -> Result<usize> {
        Ok(self.fixed_energy() + plan::cheapest(self)?.0)
    }

    /// The rows from the top down to the deepest in which a room lacks one of its owners.
    fn unsettled(&self, room: usize) -> &[Row] {
        let deepest = self.rows.iter().rposition(|row| row[room] != Some(room));
        &self.rows[..deepest.map_or(0, |row| row + 1)]
    }

    /// The energy that sorting would take if nobody were ever in the way.
    fn fixed_energy(&self) -> usize {
        let mut energy = 0;
        for room in 0..ROOMS {
            for (depth, row) in (1..).zip(self.unsettled(room)) {
                // Whoever is in this place climbs out of it, and an owner steps down into it.
                energy += row[room].map_or(0, |kind| ENERGY[kind] * (depth + walk(room, kind)));
                energy += ENERGY[room] * depth;
            }
            for (spot, x) in SPOTS.into_iter().enumerate() {
                if has(self.hallway.spots_of(room), spot) {
                    energy += ENERGY[room] * x.abs_diff(DOORS[room]);
                }
            }
        }
        energy
    }
}

/// The fewest steps along the hallway from a room to a kind's own. Leaving one's own room takes a
/// step aside and a step back.
fn walk(room: usize, kind: Kind) -> usize {
    DOORS[room].abs_diff(DOORS[kind]).max(2)
}

/// For each spot, the energy that stopping there adds to the [`walk`]: 16 steps at the most.
fn detours(room: usize, kind: Kind) -> [u16; SPOTS.len()] {
    let steps = |x: usize| x.abs_diff(DOORS[room]) + x.abs_diff(DOORS[kind]);
    SPOTS.map(|x| (ENERGY[kind] * (steps(x) - walk(room, kind))) as u16)
}

/// A ceiling, the hallway, the rows of the rooms, and a floor.
fn diagram(input: &[u8]) -> Parsed<'_, Burrow> {
    let (cells, ()) = literal("#############").before(newline).before("#")(input)?;
    let (mut input, places) = array::<_, 11>("", place).before("#").before(newline)(cells)?;
    if let Some(&x) = DOORS.iter().find(|&&x| places[x].is_some()) {
        return rejected(&cells[x..], "an amphipod never stops in front of a door");
    }
    let waiting = (0..SPOTS.len()).filter_map(|spot| Some((places[SPOTS[spot]]?, spot)));
    let hallway = waiting.fold(Hallway::default(), |all, (kind, spot)| all.with(kind, spot));
    let mut rows: Vec<Row> = Vec::new();
    while rows.is_empty() || !spaces(input)?.0.starts_with(b"####") {
        if rows.len() == MAX_DEPTH {
            return rejected(input, "the limit for a room's depth is 50");
        }
        let (rest, row) = array("#", place).after(wall).before(wall).before(newline)(input)?;
        let is_gap = |above: &Row| (0..ROOMS).any(|x| above[x].is_some() && row[x].is_none());
        if rows.last().is_some_and(is_gap) {
            return rejected(input, "this row has an empty place under an amphipod");
        }
        rows.push(row);
        input = rest;
    }
    let (rest, _) = opt(literal("####")).after("#########").after(spaces)(input)?;
    Ok((rest, Burrow { hallway, rows }))
}

/// The wall beside a row. The rock behind it may be drawn or not.
fn wall(input: &[u8]) -> Parsed<'_, ()> {
    alt((literal("###"), literal("#"))).after(spaces)(input)
}

fn place(input: &[u8]) -> Parsed<'_, Option<Kind>> {
    let places = [(".", None), ("A", Some(0)), ("B", Some(1)), ("C", Some(2)), ("D", Some(3))];
    keyword("`A`, `B`, `C`, `D` or `.`", places)(input)
}
