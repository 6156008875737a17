//! # Garden Groups
//!
//! A region is a connected patch of one letter. Part one prices each region at its area times its
//! perimeter, and part two at its area times its number of straight sides.
//!
//! The [`plain`] solution finds each region by [flood fill], and looks at the four edges of every
//! plot.
//!
//! Regions are wide, so it is quicker to work on *runs*: stretches of one letter within a row. By
//! itself a run is a rectangle, whose area, perimeter and four sides are known at once. Where a run
//! lies under another of its letter, [union-find] puts them in one region, and the sums need two
//! corrections:
//!
//! ```text
//!                                      area  perimeter  sides
//! AAA    the upper run                    3          8      4
//! AA     the lower run                    2          6      4
//!        they touch along two plots                 -4
//!        their left ends line up                           -2
//!        the region                       5         10      6
//! ```
//!
//! Where they touch, both runs lose their fence. Where their ends line up, two vertical sides
//! become one, and a horizontal side vanishes. Ends that do not line up make a step, which keeps
//! all its sides. The method is known as [connected-component labelling].
//!
//! ## House rules
//!
//! The map is any rectangle of letters and dots. Plots that touch only at a corner are not joined
//! there, and fences that cross at such a corner are separate sides. An input is at most 8 MiB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2024/day/12), by Eric Wastl.
//!
//! [flood fill]: https://en.wikipedia.org/wiki/Flood_fill
//! [union-find]: https://en.wikipedia.org/wiki/Disjoint-set_data_structure
//! [connected-component labelling]: https://en.wikipedia.org/wiki/Connected-component_labeling

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::Range;

use common::UnionFind;
use common::parse::{self, grid};
use common::prelude::*;

/// A map of garden plots.
#[derive(Clone, Debug)]
pub struct Garden {
    plots: Grid<u8>,
    regions: Shared<Vec<Region>>,
}

/// The measures of a region, or of a piece of one. The limit on the input keeps them within 32 bits.
#[derive(Clone, Copy, Debug, Default)]
struct Region {
    area: u32,
    perimeter: u32,
    sides: u32,
}

/// A stretch of one letter within a row, as places among the map's cells.
type Run = Range<u32>;

impl Puzzle for Garden {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 12;
    const NAME: &str = "garden-groups";
    const TITLE: &str = "Garden Groups";
    const SUMMARY: &str = "Price the fences round the regions of a garden";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("1930").part_two("1206"),
        Example::new(include_str!("../example2.txt")).part_one("140").part_two("80"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_plant = |byte: u8| byte.is_ascii_alphabetic() | (byte == b'.');
        let plots = parse::all(input, grid("a letter or `.`", is_plant))?;
        Ok(Self { plots, regions: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.total_price(|region| region.perimeter).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.total_price(|region| region.sides).into())
    }
}

impl Garden {
    fn total_price(&self, fence: fn(&Region) -> u32) -> u64 {
        let regions = self.regions.get_or_init(|| regions(&self.plots));
        regions.iter().map(|region| u64::from(region.area) * u64::from(fence(region))).sum()
    }
}

/// Each region, in the place of the run that union-find picks for it. The other places are empty.
fn regions(plots: &Grid<u8>) -> Vec<Region> {
    let runs = runs(plots);
    let width = plots.width() as u32;
    let letter = |run: &Run| plots.cells()[run.start as usize];
    let rectangle = |length: u32| Region { area: length, perimeter: 2 * length + 2, sides: 4 };
    let mut pieces: Vec<_> = runs.iter().map(|run| rectangle(run.end - run.start)).collect();
    let mut groups = UnionFind::new(runs.len());

    // Two pointers go along the runs, a row apart, and whichever run ends first moves on.
    let mut upper = 0;
    let mut lower = runs.partition_point(|run| run.start < width);
    while let Some(below) = runs.get(lower) {
        let above = runs[upper].start + width..runs[upper].end + width;
        if letter(&runs[upper]) == letter(below) {
            groups.join(upper, lower);
            let touching = above.end.min(below.end) - above.start.max(below.start);
            let lined_up =
                u32::from(above.start == below.start) + u32::from(above.end == below.end);
            pieces[lower].perimeter -= 2 * touching;
            pieces[lower].sides -= 2 * lined_up;
        }
        upper += usize::from(above.end <= below.end);
        lower += usize::from(below.end <= above.end);
    }

    for run in 0..runs.len() {
        let piece = std::mem::take(&mut pieces[run]);
        let region = &mut pieces[groups.root(run)];
        region.area += piece.area;
        region.perimeter += piece.perimeter;
        region.sides += piece.sides;
    }
    pieces
}

/// The runs in reading order.
fn runs(plots: &Grid<u8>) -> Vec<Run> {
    let mut runs = Vec::with_capacity(plots.cells().len() / 4);
    let mut start = 0;
    for row in plots.rows() {
        for run in row.chunk_by(u8::eq) {
            let end = start + run.len() as u32;
            runs.push(start..end);
            start = end;
        }
    }
    runs
}
