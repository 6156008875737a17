//! # Treetop Tree House
//!
//! From a tree you can see in each of four directions as far as the first tree that is at least as
//! tall, or else to the edge. Part one counts the trees that nothing blocks in some direction. Part
//! two wants the best scenic score, which is the product of a tree's four viewing distances.
//!
//! The [`plain`] solution walks outwards from every tree.
//!
//! Finding what blocks each tree is a form of the [all nearest smaller values] problem, and it is
//! easy when there are only ten heights. We sweep down a column from the north. For each height we
//! remember the last row with a tree at least that tall, so a tree's blocker is a single look-up.
//! Here is a column with heights up to 3, where row 0 means that there is none:
//!
//! ```text
//!              blocker  last row with at least
//! row  height  in row   0  1  2  3
//!  1     2        0     1  1  1  0
//!  2     0        1     2  1  1  0
//!  3     1        1     3  3  1  0
//!  4     3        0     4  4  4  4
//! ```
//!
//! The tree in row 3 sees 3 − 1 = 2 trees to the north, and those in rows 1 and 4 are visible from
//! there. Every column gets the same work, so the compiler can [vectorise] the sweep to do many
//! columns at once. A sweep from the south gives the opposite views, and two more over the
//! [transposed] grid give those to the west and the east.
//!
//! ## House rules
//!
//! The forest is any rectangle of up to 65535 trees each way. A tree on the edge scores 0. An input
//! may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/8), by Eric Wastl.
//!
//! [all nearest smaller values]: https://en.wikipedia.org/wiki/All_nearest_smaller_values
//! [vectorise]: https://en.wikipedia.org/wiki/Automatic_vectorization
//! [transposed]: https://en.wikipedia.org/wiki/Transpose

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, checked, digit_grid};
use common::prelude::*;
use common::simd::{dispatch, level};

/// The heights of the trees.
#[derive(Clone, Debug)]
pub struct Forest {
    heights: Grid<u8>,
    sweeps: Shared<Sweeps>,
}

/// The [`blockers`] from the north, south, west and east. Each grid has its rows in the order in
/// which they were swept.
#[derive(Clone, Debug)]
struct Sweeps([Grid<u16>; 4]);

/// What there is to see from a tree in one direction.
#[derive(Clone, Copy, Debug)]
struct View {
    distance: usize,
    is_clear: bool,
}

impl Puzzle for Forest {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 8;
    const NAME: &str = "treetop-tree-house";
    const TITLE: &str = "Treetop Tree House";
    const SUMMARY: &str = "Count the trees that can be seen from outside a forest";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("21").part_two("8")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let fits = |grid: &Grid<u8>| u16::try_from(grid.width().max(grid.height())).is_ok();
        let forest = checked(digit_grid, "the forest has at most 65535 trees each way", fits);
        Ok(Self { heights: parse::all(input, forest)?, sweeps: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let sweeps = self.sweeps();
        Ok(self.heights.points().filter(|&tree| sweeps.is_visible(tree)).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let sweeps = self.sweeps();
        Ok(self.heights.points().map(|tree| sweeps.score(tree)).fold(0, u64::max).into())
    }
}

impl Forest {
    fn sweeps(&self) -> &Sweeps {
        self.sweeps.get_or_init(|| {
            let (rows, columns) = (&self.heights, &self.heights.transposed());
            Sweeps(dispatch!(level(), _ => [
                blockers(rows.width(), rows.rows()),
                blockers(rows.width(), rows.rows().rev()),
                blockers(columns.width(), columns.rows()),
                blockers(columns.width(), columns.rows().rev()),
            ]))
        })
    }
}

/// For each tree, the last row before its own with a tree as tall in its column. Rows count from 1,
/// and 0 means that there is none.
#[inline(always)]
fn blockers<'a>(width: usize, rows: impl ExactSizeIterator<Item = &'a [u8]>) -> Grid<u16> {
    let mut blockers = Grid::new(width, rows.len(), 0);
    let mut last_rows = Grid::new(width, 10, 0);
    for (number, trees) in (1..=u16::MAX).zip(rows) {
        let found = blockers.row_mut(usize::from(number) - 1);
        for height in 0..10 {
            let last_row = last_rows.row_mut(height.into());
            for ((&tree, found), last_row) in trees.iter().zip(&mut *found).zip(last_row) {
                // Multiplying by a test stands in for an `if`, which would stop the vectorising.
                *found |= *last_row * u16::from(tree == height);
                *last_row = (*last_row).max(number * u16::from(tree >= height));
            }
        }
    }
    blockers
}

impl Sweeps {
    /// The views to the north, south, west and east.
    #[inline(always)]
    fn views(&self, Point { x, y }: Point) -> [View; 4] {
        let view = |blockers: &Grid<u16>, from_edge: usize, along: usize| {
            let blocker = usize::from(blockers.cells()[from_edge * blockers.width() + along]);
            View { distance: from_edge + 1 - blocker.max(1), is_clear: blocker == 0 }
        };
        let [north, south, west, east] = &self.0;
        let (from_south, from_east) = (north.height() - 1 - y, north.width() - 1 - x);
        [view(north, y, x), view(south, from_south, x), view(west, x, y), view(east, from_east, y)]
    }

    #[inline]
    fn is_visible(&self, tree: Point) -> bool {
        self.views(tree).iter().fold(false, |any, view| any | view.is_clear)
    }

    #[inline]
    fn score(&self, tree: Point) -> u64 {
        self.views(tree).iter().map(|view| view.distance as u64).product()
    }
}
