//! # Treetop Tree House
//!
//! From a tree you can see in each of four directions as far as the first tree that is at least as
//! tall, or else to the edge. Part one counts the trees that nothing blocks in some direction. Part two
//! wants the best scenic score, which is the product of a tree's four viewing distances.
//!
//! The [`plain`] solution walks outwards from every tree.
//!
//! But there are only ten heights. A **sweep** from the north can keep, for each height and column, the
//! last row with a tree that would block it, so a tree's view is a look-up. Every column gets the same
//! work, with no branches, which the compiler **vectorises**. A sweep from the south gives the opposite
//! views, and two more over the **transposed** grid give those to the west and the east.
//!
//! ## House rules
//!
//! The forest is any rectangle of up to 65535 trees each way. A tree on the edge scores 0.
//! An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/8), by Eric Wastl.

mod explain;
mod generate;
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
    const SUMMARY: &str = "Count the trees that show from outside, and find the best view";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("21").part_two("8")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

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
            let both_ways = |grid: &Grid<u8>| {
                let width = grid.width();
                dispatch!(level(), _ => (blockers(width, grid.rows()), blockers(width, grid.rows().rev())))
            };
            let ((north, south), (west, east)) = (both_ways(&self.heights), both_ways(&self.heights.transposed()));
            Sweeps([north, south, west, east])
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
