//! # Chronal Coordinates
//!
//! Some coordinates lie on an endless grid. Each owns the places that are nearer to it than to any
//! other, by [Manhattan distance], and part one wants the largest such area that is finite. Part two
//! counts the places whose distances to all the coordinates add up to less than a bound.
//!
//! The [`plain`] solution measures from every place to every coordinate. It finds the infinite areas by
//! doing that again on a larger map, and seeing which have grown.
//!
//! In part one we look only at the [bounding box], the smallest rectangle round the coordinates. A step
//! outwards from its edge adds one to *every* distance, so the owner stays the same for ever. An area is
//! therefore infinite exactly if it touches that edge.
//!
//! Nor do we measure from every place. For each row, every coordinate writes its distance into its own
//! column. Then one sweep to the right and one to the left pass the distances on, one more at each step.
//! This is a [distance transform]. Here A is 1 from the row, B is 3 from it, and `?` is a tie:
//!
//! ```text
//! own columns       .   A1  .   .   .   B3  .
//! swept right       .   A1  A2  A3  A4  B3  B4
//! swept left        A2  A1  A2  A3  ?4  B3  B4
//! ```
//!
//! For part two, a Manhattan distance is a distance across plus a distance down. So a place's total is
//! a total for its column plus a total for its row. With coordinates at 0,0 and 1,2 and 3,1:
//!
//! ```text
//!                        x = -1   0   1   2   3
//!              column total   7   4   3   4   5
//! y = 0   row total 3        10   7   6   7   8
//!     1             2         9   6   5   6   7
//!     2             3        10   7   6   7   8
//! ```
//!
//! We sort the row totals. Then for each column, a binary search counts the rows that keep the sum below
//! the bound. This region may reach outside the box, but not far: with 50 coordinates, each step outwards
//! adds 50 to the total.
//!
//! ## House rules
//!
//! Coordinates fit 32 bits with their sign. One that is listed twice ties with itself, and so owns
//! nothing. Part one has no answer if no coordinate owns a finite area. Part two's bound is the setting
//! `bound`. Each part gives up past a work limit: with 50 coordinates, part one allows a box of about
//! 8,000 by 8,000.
//!
//! The example is from [the puzzle](https://adventofcode.com/2018/day/6), by Eric Wastl.
//!
//! [Manhattan distance]: https://en.wikipedia.org/wiki/Taxicab_geometry
//! [bounding box]: https://en.wikipedia.org/wiki/Minimum_bounding_box
//! [distance transform]: https://en.wikipedia.org/wiki/Distance_transform

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::cmp::Ordering;

use common::parse::{self, array, integer, lines};
use common::prelude::*;

/// The coordinates, and the corners of their bounding box.
#[derive(Clone, Debug)]
pub struct Chart {
    coordinates: Vec<Vec2>,
    top_left: Vec2,
    bottom_right: Vec2,
    bound: i64,
}

/// How far a place is from the nearest coordinates.
#[derive(Clone, Copy, Debug)]
struct Nearest {
    distance: u32,
    /// The index of the coordinate, or [`TIE`].
    owner: u32,
}

const TIE: u32 = u32::MAX;

const BOUND: Setting =
    Setting::new("bound", 10_000, 0..=1_000_000, "a limit that part one ignores");

const TOO_LARGE: &str = "the coordinates are too many, or too far apart";

impl Puzzle for Chart {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 6;
    const NAME: &str = "chronal-coordinates";
    const TITLE: &str = "Chronal Coordinates";
    const SUMMARY: &str = "Find the largest finite area that is nearest to one coordinate";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("17")
        .part_two("16")
        .set(&[("bound", 32)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[BOUND];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let coordinates = parse::all(input, lines(array(",", integer::<i32>).map(Vec2::from)))?;
        let corner = |pick| coordinates.iter().fold(coordinates[0], |a, &b| a.zip(b, pick));
        let [top_left, bottom_right] = [i64::min, i64::max].map(corner);
        Ok(Self { coordinates, top_left, bottom_right, bound: settings.get(BOUND)? })
    }

    fn part_one(&self) -> Result<Answer> {
        let largest = self.areas()?.into_iter().flatten().filter(|&area| area > 0).max();
        Ok(largest.context("no coordinate owns a finite area")?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let columns = self.totals(|place| place.x)?;
        let mut rows = self.totals(|place| place.y)?;
        rows.sort_unstable();
        let safe_rows = |column| rows.partition_point(|row| column + row < self.bound) as u64;
        Ok(columns.into_iter().map(safe_rows).sum::<u64>().into())
    }
}

impl Chart {
    /// The area of each coordinate, or `None` if it is infinite.
    fn areas(&self) -> Result<Vec<Option<u64>>> {
        let mut budget = Budget::new(700_000_000, || anyhow!(TOO_LARGE));
        let size = self.bottom_right - self.top_left + Vec2::new(1, 1);
        // A place is ten times the work of a coordinate. Within the budget, distances fit 31 bits.
        let work = (10 * size.x + self.coordinates.len() as i64).saturating_mul(size.y);
        budget.spend(work.try_into().unwrap_or(usize::MAX))?;

        let mut areas = vec![Some(0); self.coordinates.len()];
        for y in self.top_left.y..=self.bottom_right.y {
            let mut x = self.top_left.x;
            for run in self.row(y, size.x as usize).chunk_by(|a, b| a.owner == b.owner) {
                let ends = [x, x + run.len() as i64 - 1];
                let is_inside = ends.iter().all(|&x| self.is_inside(Vec2::new(x, y)));
                if run[0].owner != TIE {
                    let area = &mut areas[run[0].owner as usize];
                    *area = area.filter(|_| is_inside).map(|area| area + run.len() as u64);
                }
                x += run.len() as i64;
            }
        }
        Ok(areas)
    }

    /// What is nearest to each place in one row of the box.
    fn row(&self, y: i64, width: usize) -> Vec<Nearest> {
        let far = Nearest { distance: u32::MAX / 2, owner: TIE };
        let mut row = vec![far; width];
        for (owner, coordinate) in (0..).zip(&self.coordinates) {
            let place = &mut row[(coordinate.x - self.top_left.x) as usize];
            *place = place.or(Nearest { distance: coordinate.y.abs_diff(y) as u32, owner });
        }
        let sweep = |before: Nearest, place: &mut Nearest| {
            *place = place.or(Nearest { distance: before.distance + 1, ..before });
            *place
        };
        row.iter_mut().fold(far, sweep);
        row.iter_mut().rfold(far, sweep);
        row
    }

    /// The places in the box, in reading order.
    fn places(&self) -> impl Iterator<Item = Vec2> {
        let row = |y| (self.top_left.x..=self.bottom_right.x).map(move |x| Vec2::new(x, y));
        (self.top_left.y..=self.bottom_right.y).flat_map(row)
    }

    /// Whether a place is in the box, and not on its edge.
    fn is_inside(&self, place: Vec2) -> bool {
        (self.top_left.x + 1..self.bottom_right.x).contains(&place.x)
            && (self.top_left.y + 1..self.bottom_right.y).contains(&place.y)
    }

    /// The index of the nearest coordinate, unless several are equally near.
    fn owner(&self, place: Vec2) -> Option<usize> {
        let (mut owner, mut least) = (None, u64::MAX);
        for (index, coordinate) in self.coordinates.iter().enumerate() {
            let distance = coordinate.manhattan(place);
            if distance <= least {
                owner = (distance < least).then_some(index);
                least = distance;
            }
        }
        owner
    }

    /// The totals of the columns or of the rows, in order, without those that reach the bound alone.
    fn totals(&self, axis: fn(Vec2) -> i64) -> Result<Vec<i64>> {
        let mut budget = Budget::new(100_000_000, || anyhow!(TOO_LARGE));
        let positions: Vec<_> = self.coordinates.iter().copied().map(axis).collect();
        let margin = self.bound / positions.len() as i64;
        let mut totals = Vec::new();
        for at in axis(self.top_left) - margin..=axis(self.bottom_right) + margin {
            budget.spend(positions.len())?;
            let total = positions.iter().map(|position| (position - at).abs()).sum();
            if total < self.bound {
                totals.push(total);
            }
        }
        Ok(totals)
    }
}

impl Nearest {
    /// The nearer of the two, or a tie.
    fn or(self, other: Self) -> Self {
        match self.distance.cmp(&other.distance) {
            Ordering::Less => self,
            Ordering::Equal => Self { owner: TIE, ..self },
            Ordering::Greater => other,
        }
    }
}
