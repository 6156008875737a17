//! # Seating System
//!
//! In each round, all at once, an empty seat with no occupied neighbour is taken, and a seat with
//! too many is left. Both parts count the occupied seats once nothing changes. In part one the
//! neighbours are the eight cells round a seat, and four are too many. In part two they are the
//! first seats seen in the eight directions, and five are too many.
//!
//! This is a [cellular automaton]. The [`plain`] solution looks round from every seat in every round.
//!
//! People move, but seats do not. So we look round only once, and note the eight cells that each
//! seat watches: an [adjacency list]. After that, a round is the same in both parts. A wall round the
//! room, where nobody ever sits, stops every line of sight. Here `S` watches the cells marked `*`:
//!
//! ```text
//! layout           part one         part two
//! + + + + + + +    + + + + + + +    * + * + * + +
//! + . . . L . +    + * * * L . +    + . . . L . +
//! + . S . . L +    + * S * . L +    * . S . . * +
//! + L . . . L +    + * * * . L +    + * . . . L +
//! + + + + + + +    + + + + + + +    + + * + * + +
//! ```
//!
//! Not every layout settles. A seat watches exactly the seats that watch it, and a theorem of Goles
//! and Olivos says that under such rules the seats either settle or end up swapping between two
//! states. So we also compare each round with the one before last.
//!
//! An official room starts empty, and then we need not play the rounds. All the seats fill at once,
//! and the crowded ones empty again. Whoever stays has too few seats in sight ever to be crowded, so
//! they stay for good (`#`). The seats that they watch stay empty for good (`-`). The undecided seats
//! (`?`) all fill again, and the same happens among them:
//!
//! ```text
//! layout       after round 2    after round 4
//! L L L L L    # - ? - #        # - # - #
//! L L L L L    - - ? - -        - - - - -
//! L L L L L    ? ? ? ? ?        # - ? - #
//! L L L L L    - - ? - -        - - - - -
//! L L L L L    # - ? - #        # - # - #
//! ```
//!
//! So `peel.rs` decides each seat once, working inwards as in finding a graph's [k-core]. If some
//! seats are never decided, they fill and empty for ever.
//!
//! ## House rules
//!
//! The layout is any rectangle, and seats may be occupied (`#`) at the start. A part whose seats
//! never settle has no answer. An input is at most 4 MiB. If seats are occupied at the start, a part
//! gives up past a work limit, which takes a layout of about 450×450.
//!
//! The example is from [the puzzle](https://adventofcode.com/2020/day/11), by Eric Wastl.
//!
//! [cellular automaton]: https://en.wikipedia.org/wiki/Cellular_automaton
//! [adjacency list]: https://en.wikipedia.org/wiki/Adjacency_list
//! [k-core]: https://en.wikipedia.org/wiki/Degeneracy_(graph_theory)

mod explain;
mod generate;
mod mistakes;
mod peel;
pub mod plain;

use common::parse::{self, among, grid};
use common::prelude::*;

const FLOOR: u8 = b'.';
const EMPTY: u8 = b'L';
const OCCUPIED: u8 = b'#';
const WALL: u8 = b'+';

const NEVER_SETTLES: &str = "the seats never settle: they swap between two states";

/// The seats and the floor.
#[derive(Clone, Debug)]
pub struct WaitingArea {
    /// The input, with a wall round it.
    layout: Grid<u8>,
}

/// Whether somebody sits in each cell of the layout.
type People = Grid<bool>;

#[derive(Clone, Copy, Debug)]
struct Rules {
    looks_past_floor: bool,
    /// So many occupied neighbours make a person leave.
    crowd: usize,
}

const ADJACENT: Rules = Rules { looks_past_floor: false, crowd: 4 };
const IN_SIGHT: Rules = Rules { looks_past_floor: true, crowd: 5 };

/// A seat and the cells that it watches, each as an index into the layout's cells.
#[derive(Clone, Debug)]
struct Seat {
    cell: usize,
    watched: [usize; 8],
}

impl Puzzle for WaitingArea {
    const EVENT: Event = Event::Year(2020);
    const DAY: u8 = 11;
    const NAME: &str = "seating-system";
    const TITLE: &str = "Seating System";
    const SUMMARY: &str = "Let people take and leave seats until nobody moves";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("37").part_two("26")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let layout = parse::all(input, grid("`L`, `.` or `#`", among(b"L.#")))?;
        Ok(Self { layout: layout.bordered(1, WALL) })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.occupied(ADJACENT)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.occupied(IN_SIGHT)?.into())
    }
}

impl WaitingArea {
    /// How many seats are occupied in the end.
    fn occupied(&self, rules: Rules) -> Result<usize> {
        if self.layout.cells().contains(&OCCUPIED) {
            return Ok(count(&self.settle(rules, |_| {})?));
        }
        peel::occupied(&self.seats(rules), self.layout.cells().len(), rules)
    }

    /// Where people end up. `report` is shown the outcome of each round that changes something.
    fn settle(&self, rules: Rules, mut report: impl FnMut(&People)) -> Result<People> {
        let mut budget = Budget::new(100_000_000, || anyhow!("the seats take too long to settle"));
        let seats = self.seats(rules);
        let mut now = self.layout.map(|&cell| cell == OCCUPIED);
        let mut before = now.clone();
        loop {
            budget.spend(now.cells().len())?;
            let next = round(&seats, &now, rules);
            if next == now {
                return Ok(now);
            }
            report(&next);
            ensure!(next != before, NEVER_SETTLES);
            before = now;
            now = next;
        }
    }

    fn seats(&self, rules: Rules) -> Vec<Seat> {
        let seat = |place: Point| Seat {
            cell: self.layout.index_of(place),
            watched: Vec2::AROUND.map(|step| self.look(place, step, rules)),
        };
        self.layout.points_where(|&cell| cell == EMPTY || cell == OCCUPIED).map(seat).collect()
    }

    /// The cell that a seat watches in one direction.
    fn look(&self, seat: Point, step: Vec2, rules: Rules) -> usize {
        let mut place = Vec2::from(seat) + step;
        while rules.looks_past_floor && self.layout[place] == FLOOR {
            place += step;
        }
        self.layout.index_of(place.point().expect("the wall stops every line of sight"))
    }
}

impl Seat {
    fn will_be_occupied(&self, people: &[bool], rules: Rules) -> bool {
        let neighbours = self.watched.iter().filter(|&&cell| people[cell]).count();
        if people[self.cell] { neighbours < rules.crowd } else { neighbours == 0 }
    }
}

fn round(seats: &[Seat], now: &People, rules: Rules) -> People {
    let mut next = now.clone();
    for seat in seats {
        next.cells_mut()[seat.cell] = seat.will_be_occupied(now.cells(), rules);
    }
    next
}

fn count(people: &People) -> usize {
    people.cells().iter().filter(|&&is_occupied| is_occupied).count()
}
