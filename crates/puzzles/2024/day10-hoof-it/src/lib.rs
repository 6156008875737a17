//! # Hoof It
//!
//! On a map of heights, a trail climbs from a 0 to a 9, by exactly one with each step. Part one
//! adds up how many summits each trailhead reaches, its *score*, and part two how many trails it
//! has, its *rating*.
//!
//! The [`plain`] solution walks every trail, by [depth-first search].
//!
//! [Dynamic programming] looks at each cell only once, from the summits downwards. A cell's number
//! of trails is the sum of those of its neighbours that are one higher, and its summits are all of
//! theirs together:
//!
//! ```text
//! heights    trails    summits
//! 6 7 8      3 2 1     1 1 1
//! 7 8 9      1 1 1     1 1 1
//! ```
//!
//! A cell's summits are kept in a [bit set], so each needs a small number. We give every step a
//! value: up 10, right 11, down 1 and left 0. A summit's number is the total for a trail to it. All
//! three trails from the 6 go right twice and down once, so they agree on 11 + 11 + 1 = 23.
//!
//! This always works. The tens count the steps right or up, and the units count the steps right or
//! down. For trails of one length, those two counts say exactly where a trail ends. Neither is
//! above 9, so a set fits in 100 bits. One more step adds its value to every number in the set,
//! which is a shift.
//!
//! ## House rules
//!
//! A `.` is a cell that no trail enters, as in the puzzle's smaller examples. A map has at most ten
//! million cells.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/10), by Eric Wastl.
//!
//! [depth-first search]: https://en.wikipedia.org/wiki/Depth-first_search
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming
//! [bit set]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, checked, grid};
use common::prelude::*;

/// How a step up, right, down or left changes the number of a summit's bit.
const SHIFTS: [u32; 4] = [10, 11, 1, 0];

/// The topographic map.
#[derive(Clone, Debug)]
pub struct Map {
    /// The heights as characters, inside a border of `.`.
    heights: Grid<u8>,
    trailheads: Shared<Vec<Trailhead>>,
}

#[derive(Clone, Copy, Debug)]
struct Trailhead {
    /// Its index among the cells.
    cell: usize,
    score: u32,
    rating: u32,
}

impl Puzzle for Map {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 10;
    const NAME: &str = "hoof-it";
    const TITLE: &str = "Hoof It";
    const SUMMARY: &str = "Count the summits that can be reached from each trailhead";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("36").part_two("81")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let map = grid("a digit or `.`", |cell| cell.is_ascii_digit() | (cell == b'.'));
        let map = checked(map, "a map has at most ten million cells", |map| {
            map.cells().len() <= 10_000_000
        });
        Ok(Self {
            heights: parse::all(input, map)?.bordered(1, b'.'),
            trailheads: Shared::default(),
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.trailheads().iter().map(|head| u64::from(head.score)).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.trailheads().iter().map(|head| u64::from(head.rating)).sum::<u64>().into())
    }
}

impl Map {
    fn trailheads(&self) -> &[Trailhead] {
        self.trailheads.get_or_init(|| descend(&self.heights))
    }

    /// The map as it was written.
    fn unbordered(&self) -> Grid<u8> {
        let map = &self.heights;
        Grid::from_fn(map.width() - 2, map.height() - 2, |at| map[Point::new(at.x + 1, at.y + 1)])
    }
}

/// The trailheads in reading order, scored and rated from the summits down.
fn descend(map: &Grid<u8>) -> Vec<Trailhead> {
    let heights = map.cells();
    // The cells of each height.
    let mut layers: [Vec<usize>; 10] =
        std::array::from_fn(|_| Vec::with_capacity(heights.len() / 8));
    for (cell, &height) in heights.iter().enumerate().filter(|&(_, &height)| height != b'.') {
        layers[usize::from(height - b'0')].push(cell);
    }

    let mut summits = vec![0_u128; heights.len()];
    let mut trails = vec![0; heights.len()];
    for &cell in &layers[9] {
        summits[cell] = 1;
        trails[cell] = 1;
    }
    for &cell in layers[..9].iter().rev().flatten() {
        for (offset, shift) in map.offsets().into_iter().zip(SHIFTS) {
            let next = cell.wrapping_add_signed(offset);
            if heights[next] == heights[cell] + 1 {
                summits[cell] |= summits[next] << shift;
                trails[cell] += trails[next];
            }
        }
    }
    let trailhead =
        |&cell: &usize| Trailhead { cell, score: summits[cell].count_ones(), rating: trails[cell] };
    layers[0].iter().map(trailhead).collect()
}
