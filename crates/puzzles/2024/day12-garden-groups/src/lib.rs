//! # Garden Groups
//!
//! A region is a connected patch of one letter. Part one prices each region at its area times its
//! perimeter, and part two at its area times its number of straight sides.
//!
//! The [`plain`] solution flood-fills each region, and looks at the four edges of every plot.
//!
//! Regions are wide, so it is quicker to work on *runs*: stretches of one letter within a row. By
//! itself a run is a rectangle, whose area, perimeter and four sides are known at once. Where a run
//! lies under another of its letter, **union-find** joins them, and the sums need two corrections.
//! The fence between them goes, from both. And wherever their ends line up, two upright sides
//! become one and a level side vanishes: two fewer. Ends that do not line up make a step, which
//! keeps all its sides. This is **connected-component labelling** on a **run-length encoding**.
//!
//! ## House rules
//!
//! The map is any rectangle of letters and dots. Plots that touch only at a corner are not joined
//! there, and fences that cross at such a corner are separate sides. An input is at most 8 MiB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2024/day/12), by Eric Wastl.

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
    survey: Shared<Survey>,
}

/// The runs of a garden, in reading order, and the regions that they make.
#[derive(Clone, Debug)]
struct Survey {
    /// Where among the cells each run starts, and where the last one ends.
    bounds: Vec<usize>,
    /// Each run's place in `regions`.
    owners: Vec<usize>,
    regions: Vec<Region>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Region {
    /// The first of its cells.
    start: usize,
    area: usize,
    perimeter: usize,
    sides: usize,
}

impl Puzzle for Garden {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 12;
    const NAME: &str = "garden-groups";
    const TITLE: &str = "Garden Groups";
    const SUMMARY: &str = "Price the fences round regions by perimeter, then by sides";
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
        Ok(Self { plots, survey: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(total_price(&self.survey().regions, Part::One).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(total_price(&self.survey().regions, Part::Two).into())
    }
}

impl Garden {
    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::new(&self.plots))
    }
}

impl Survey {
    fn new(plots: &Grid<u8>) -> Self {
        let bounds = run_bounds(plots);
        let (count, contacts) = (bounds.len() - 1, contacts(plots, &bounds));
        let mut groups = UnionFind::new(count);
        for &[upper, lower] in &contacts {
            groups.join(upper, lower);
        }

        // A group gets its region when its first run comes up, and the root remembers which.
        let mut owners = vec![usize::MAX; count];
        let mut regions = Vec::with_capacity(groups.count());
        for (run, &[start, end]) in bounds.array_windows().enumerate() {
            let root = groups.root(run);
            if owners[root] == usize::MAX {
                owners[root] = regions.len();
                regions.push(Region { start, ..Region::default() });
            }
            owners[run] = owners[root];
            regions[owners[run]].add_run(end - start);
        }
        for [upper, lower] in contacts {
            let above = bounds[upper] + plots.width()..bounds[upper + 1] + plots.width();
            regions[owners[lower]].merge_runs(above, bounds[lower]..bounds[lower + 1]);
        }
        Self { bounds, owners, regions }
    }

    /// Each plot's place in `regions`.
    fn labels(&self, plots: &Grid<u8>) -> Grid<usize> {
        let mut labels = plots.map(|_| 0);
        for (&[start, end], &owner) in self.bounds.array_windows().zip(&self.owners) {
            labels.cells_mut()[start..end].fill(owner);
        }
        labels
    }
}

impl Region {
    fn add_run(&mut self, length: usize) {
        self.area += length;
        self.perimeter += 2 * length + 2;
        self.sides += 4;
    }

    /// Corrects for two runs that touch, given as if they were in one row.
    fn merge_runs(&mut self, a: Range<usize>, b: Range<usize>) {
        self.perimeter -= 2 * (a.end.min(b.end) - a.start.max(b.start));
        self.sides -= 2 * (usize::from(a.start == b.start) + usize::from(a.end == b.end));
    }

    fn price(&self, part: Part) -> u128 {
        self.area as u128 * [self.perimeter, self.sides][part.index()] as u128
    }
}

fn total_price(regions: &[Region], part: Part) -> u128 {
    regions.iter().map(|region| region.price(part)).sum()
}

/// Where among the cells each run starts, and where the last one ends.
fn run_bounds(plots: &Grid<u8>) -> Vec<usize> {
    let (mut bounds, mut ends) = (vec![0], vec![0; plots.width()]);
    for (y, row) in plots.rows().enumerate() {
        // Every place is written down, but kept only if a run ends there. That needs no branch.
        let mut count = 0;
        for (end, [left, right]) in (y * row.len() + 1..).zip(row.array_windows()) {
            ends[count] = end;
            count += usize::from(left != right);
        }
        ends[count] = (y + 1) * row.len();
        bounds.extend_from_slice(&ends[..=count]);
    }
    bounds
}

/// The pairs of runs of one letter that lie one over the other. Two pointers go along the runs, a
/// row apart, and whichever run ends first moves on.
fn contacts(plots: &Grid<u8>, bounds: &[usize]) -> Vec<[usize; 2]> {
    let (cells, width) = (plots.cells(), plots.width());
    let (mut upper, mut lower) = (0, bounds.partition_point(|&start| start < width));
    let mut contacts = Vec::with_capacity(bounds.len());
    while lower + 1 < bounds.len() {
        if cells[bounds[upper]] == cells[bounds[lower]] {
            contacts.push([upper, lower]);
        }
        let (upper_end, lower_end) = (bounds[upper + 1] + width, bounds[lower + 1]);
        upper += usize::from(upper_end <= lower_end);
        lower += usize::from(lower_end <= upper_end);
    }
    contacts
}
