//! # Parabolic Reflector Dish
//!
//! Round rocks roll on a platform until they meet its edge, a cube rock or each other. A rock's
//! load is its row, counted from the south. Part one wants the total load after a tilt to the
//! north, and part two after a billion spins, each a tilt north, west, south and east.
//!
//! A spin depends only on where the rocks lie, so once they lie as they did before, everything
//! repeats. This [cycle detection] tells which early spin looks like the last. Whole arrangements
//! are compared, because different ones can have the same load. The [`plain`] solution remembers
//! them all, and rolls each rock a cell at a time. We use [Brent's algorithm], which remembers only
//! one: it saves the rocks after spins 1, 3, 7, 15 and so on, and waits for them to come back.
//!
//! Round rocks are all alike, so a tilt only piles them into a [stack] against each cube. Most
//! stacks soon come out the same in every spin, which invites [incremental computing]: keep the
//! stacks of all four tilts, and follow only the cells that differ from the spin before. Here one
//! row is tilted west in two spins:
//!
//! ```text
//!               before the tilt   after the tilt
//! last spin     #.O.O.#..O.#      #OO...#O...#
//! this spin     #.O...#.OO.#      #O....#OO..#
//! difference        -   +           -     +
//! ```
//!
//! A rock that has gone (`-`) pops its stack, and one that has come (`+`) pushes its stack. The
//! cells popped and pushed are the difference for the next tilt. Differences never multiply, and
//! they cancel whenever a cell is both emptied and filled, so the spins get cheaper as they go.
//!
//! ## House rules
//!
//! The platform may be any rectangle, and an input is at most 4 MiB. Part two may give up if
//! nothing has repeated when the spins times the cells come to 200 million. That is 19,000 spins of
//! an official platform, which needs under 300.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/14), by Eric Wastl.
//!
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection
//! [Brent's algorithm]: https://en.wikipedia.org/wiki/Cycle_detection#Brent's_algorithm
//! [stack]: https://en.wikipedia.org/wiki/Stack_(abstract_data_type)
//! [incremental computing]: https://en.wikipedia.org/wiki/Incremental_computing

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::rc::Rc;

use common::Direction::{Left, Up};
use common::bits::{ones, pack};
use common::parse::{self, among, grid};
use common::prelude::*;
use common::search::Cycle;

const ROUND: u8 = b'O';
const CUBE: u8 = b'#';
const SPINS: u64 = 1_000_000_000;

/// The limit on the spins up to the first repeat, times the cells.
const MAX_WORK: usize = 200_000_000;

/// The rocks, before any tilt.
#[derive(Clone, Debug)]
pub struct Platform {
    /// It has a border of cubes.
    map: Grid<u8>,
    /// The cells with a cube rock.
    cubes: Vec<Cell>,
    /// The cells with a round rock.
    rocks: Vec<Cell>,
}

/// An index into the map's cells. The limit on the input keeps it within 32 bits.
type Cell = u32;

/// The stacks of round rocks that a tilt in one direction makes, one against each cube.
struct Tilt {
    /// The stack that a rock on each cell would join. Opposite tilts share this.
    stack_of: Rc<Vec<u32>>,
    /// For each stack, where its next rock would come to rest.
    tops: Vec<Cell>,
    /// From one rock of a stack to the next.
    step: i32,
}

/// The platform as it is spun.
struct Spinner {
    tilts: [Tilt; 4],
    /// A bit for each cell, which is set if a round rock is there.
    rocks: Vec<u64>,
    /// The cells that the next spin will empty, and those that it will fill.
    gone: Vec<Cell>,
    come: Vec<Cell>,
}

impl Puzzle for Platform {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 14;
    const NAME: &str = "parabolic-reflector-dish";
    const TITLE: &str = "Parabolic Reflector Dish";
    const SUMMARY: &str = "Tilt a platform, and weigh the rocks where they come to rest";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("136").part_two("64")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let map = parse::all(input, grid("`O`, `#` or `.`", among(b"O#.")))?;
        Ok(Self::new(&map))
    }

    fn part_one(&self) -> Result<Answer> {
        let mut rocks = self.rocks.clone();
        Tilt::pair(self, Up)[0].push(&mut rocks);
        Ok(self.load(&rocks).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let mut spinner = Spinner::new(self);
        let cycle = spinner.find_cycle()?;
        // The rocks now lie as they did at the start of the cycle.
        for _ in cycle.start..cycle.earliest(SPINS) {
            spinner.spin();
        }
        Ok(self.load(&members(&spinner.rocks)).into())
    }
}

impl Platform {
    fn new(map: &Grid<u8>) -> Self {
        let map = map.bordered(1, CUBE);
        let cells_with = |symbol| {
            let points = map.points_where(|&cell| cell == symbol);
            points.map(|point| map.index_of(point) as Cell).collect()
        };
        Self { cubes: cells_with(CUBE), rocks: cells_with(ROUND), map }
    }

    fn load(&self, rocks: &[Cell]) -> u64 {
        let load = |&rock: &Cell| self.map.height() - 1 - self.map.point_of(rock as usize).y;
        rocks.iter().map(|rock| load(rock) as u64).sum()
    }
}

impl Tilt {
    /// The tilt in a direction and the opposite one, which sort the cells into stacks in the same way.
    fn pair(platform: &Platform, direction: Direction) -> [Self; 2] {
        let cells = platform.map.cells();
        let step = platform.map.offsets()[direction.back().index()] as i32;
        let mut stack_of = vec![0; cells.len()];
        let firsts: Vec<_> = platform.cubes.iter().map(|it| it.wrapping_add_signed(step)).collect();
        let mut lasts = Vec::with_capacity(firsts.len());
        for (stack, mut cell) in (0..).zip(firsts.iter().copied()) {
            while cells.get(cell as usize).is_some_and(|&symbol| symbol != CUBE) {
                stack_of[cell as usize] = stack;
                cell = cell.wrapping_add_signed(step);
            }
            lasts.push(cell.wrapping_add_signed(-step));
        }
        let stack_of = Rc::new(stack_of);
        let opposite = Self { stack_of: Rc::clone(&stack_of), tops: lasts, step: -step };
        [Self { stack_of, tops: firsts, step }, opposite]
    }

    /// Adds a rock to the stack of each cell, and replaces the cell with the one that this fills.
    fn push(&mut self, cells: &mut [Cell]) {
        for cell in cells {
            let top = &mut self.tops[self.stack_of[*cell as usize] as usize];
            *cell = *top;
            *top = top.wrapping_add_signed(self.step);
        }
    }

    /// Takes a rock off the stack of each cell, and replaces the cell with the one that this empties.
    fn pop(&mut self, cells: &mut [Cell]) {
        for cell in cells {
            let top = &mut self.tops[self.stack_of[*cell as usize] as usize];
            *top = top.wrapping_add_signed(-self.step);
            *cell = *top;
        }
    }
}

impl Spinner {
    /// The stacks start empty, so the first spin has to move every rock.
    fn new(platform: &Platform) -> Self {
        let [north, south] = Tilt::pair(platform, Up);
        let [west, east] = Tilt::pair(platform, Left);
        let mut tilts = [north, west, south, east];
        let mut come = platform.rocks.clone();
        for tilt in &mut tilts {
            tilt.push(&mut come);
        }
        let words = platform.map.cells().chunks(64).map(|cells| pack(cells, |&cell| cell == ROUND));
        Self { tilts, rocks: words.collect(), gone: platform.rocks.clone(), come }
    }

    /// Moves the rocks, and works out what the spin after this one will change.
    fn spin(&mut self) {
        // A cell that is in both lists is toggled twice, and drops out of both.
        self.come.retain(|&cell| toggle(&mut self.rocks, cell));
        self.gone.retain(|&cell| !toggle(&mut self.rocks, cell));
        for tilt in &mut self.tilts {
            tilt.pop(&mut self.gone);
            tilt.push(&mut self.come);
        }
    }

    /// Spins until the rocks lie as they did before. The cycle may also have started earlier.
    fn find_cycle(&mut self) -> Result<Cycle> {
        // Brent's algorithm needs at most three times the spins that lead to the first repeat.
        let mut budget = budget(3 * MAX_WORK);
        let mut saved = self.rocks.clone();
        let mut cycle = Cycle { start: 0, length: 0 };
        loop {
            budget.spend(64 * self.rocks.len())?;
            self.spin();
            cycle.length += 1;
            if self.rocks == saved {
                return Ok(cycle);
            }
            if cycle.length > cycle.start {
                saved.clone_from(&self.rocks);
                cycle = Cycle { start: cycle.start + cycle.length, length: 0 };
            }
        }
    }
}

fn budget(work: usize) -> Budget {
    Budget::new(work, || anyhow!("the rocks take too many spins to repeat"))
}

/// The cells whose bits are set.
fn members(set: &[u64]) -> Vec<Cell> {
    let words = (0..).step_by(64).zip(set);
    words.flat_map(|(first, &word)| ones(word).map(move |bit| first + bit as Cell)).collect()
}

/// Flips a cell's bit, and says whether it is now set.
fn toggle(rocks: &mut [u64], cell: Cell) -> bool {
    let (word, bit) = (&mut rocks[cell as usize / 64], 1 << (cell % 64));
    *word ^= bit;
    *word & bit != 0
}
