//! # Hydrothermal Venture
//!
//! Lines of vents cross the sea floor. Both parts count the cells that two or more lines cover:
//! part one looks only at horizontal and vertical lines, and part two at the diagonal ones as well.
//!
//! The [`plain`] solution keeps a counter for every cell and walks along every line.
//!
//! We need only one row at a time, so we move a [sweep line] down the map. A vertical line keeps to
//! one column, and a diagonal line to one diagonal. Call those *lanes*, and keep a counter for each
//! lane that goes up on the row where a line begins, and down after the row where it ends. A
//! horizontal line is in many columns, for just one row.
//!
//! Neighbouring cells lie in neighbouring lanes, so a row of the map is the sum of three stretches
//! of counters. The stretches of the diagonals slide by one place from each row to the next:
//!
//! ```text
//! the map       row 1          row 2
//! \ . | . /
//! . \ | / .     0 0 1 0 0      0 0 1 0 0      columns
//! . . X . .     0 1 0 0 0      0 0 1 0 0      diagonals like \
//!               0 0 0 1 0      0 0 1 0 0      diagonals like /
//!               ---------      ---------
//!               0 1 1 1 0      0 0 3 0 0      lines on each cell
//! ```
//!
//! Adding up slices is a loop that the compiler turns into [vector instructions], which deal with
//! as many as 32 cells at once.
//!
//! ## House rules
//!
//! A line that is not horizontal, vertical or at 45° is an error. A line may be a single cell, and
//! then counts in both parts.
//!
//! Coordinates run from -30,000 to 30,000. There may be [`MAX_LINES`] lines, and the rectangle
//! round them may have [`MAX_CELLS`] cells. A picture is scaled down to 2,048 pixels a side.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/5), by Eric Wastl.
//!
//! [sweep line]: https://en.wikipedia.org/wiki/Sweep_line_algorithm
//! [vector instructions]: https://en.wikipedia.org/wiki/Automatic_vectorization

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, array, end_of_line, integer_in, lines, rejected};
use common::prelude::*;
use common::simd::{dispatch, level};

/// The most lines. The number on one cell then fits 16 bits.
pub const MAX_LINES: usize = 60_000;

/// The most cells that are swept. An official map has a million.
pub const MAX_CELLS: usize = 1_000_000_000;

/// The sea floor: its lines of vents, of which there is at least one.
#[derive(Clone, Debug)]
pub struct Floor {
    vents: Vec<Vent>,
    overlaps: Shared<[usize; 2]>,
}

/// A line of vents. Both ends belong to it.
#[derive(Clone, Copy, Debug)]
struct Vent {
    start: Vec2,
    end: Vec2,
}

impl Puzzle for Floor {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 5;
    const NAME: &str = "hydrothermal-venture";
    const TITLE: &str = "Hydrothermal Venture";
    const SUMMARY: &str = "Count the cells where lines of vents overlap";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5").part_two("12")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let vents = parse::all(input, lines(vent))?;
        ensure!(vents.len() <= MAX_LINES, "there are more lines than the limit of {MAX_LINES}");
        Ok(Self { vents, overlaps: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.overlaps.get(|| overlaps(&self.vents))?[0].into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.overlaps.get(|| overlaps(&self.vents))?[1].into())
    }
}

/// How many cells are covered more than once: without the diagonal lines, and with them.
fn overlaps(vents: &[Vent]) -> Result<[usize; 2]> {
    let (corner, size) = bounds(vents);
    // Rows are padded to a whole number of vectors.
    let (width, height) = ((size.x as usize).next_multiple_of(128), size.y as usize);
    Budget::new(MAX_CELLS, || anyhow!("the map is past the limit of {MAX_CELLS} cells"))
        .spend(width * height)?;

    // All lanes share one list: the columns, then the `\` diagonals, then the `/` diagonals.
    let falling_lane = |x: usize, y: usize| width + height + x - y;
    let rising_lane = |x: usize, y: usize| 2 * width + height + x + y;
    let mut changes = Vec::with_capacity(2 * vents.len());
    for vent in vents {
        let [x1, y1] = (vent.start - corner).axes().map(|at| at as usize);
        let [x2, y2] = (vent.end - corner).axes().map(|at| at as usize);
        let (first_lane, count) = match (vent.end.x - vent.start.x) * (vent.end.y - vent.start.y) {
            0 => (x1.min(x2), x1.abs_diff(x2) + 1),
            1.. => (falling_lane(x1, y1), 1),
            _ => (rising_lane(x1, y1), 1),
        };
        changes.push((y1.min(y2), (first_lane, count, 1)));
        changes.push((y1.max(y2) + 1, (first_lane, count, -1)));
    }
    let changes = common::Rows::grouped(height + 1, &changes);

    let mut lanes = vec![0_u16; rising_lane(width, height)];
    let mut totals = [0; 2];
    dispatch!(level(), _ => for y in 0..height {
        for &(first_lane, count, change) in &changes[y] {
            for lines in &mut lanes[first_lane..][..count] {
                *lines = lines.wrapping_add_signed(change);
            }
        }
        let row = [0, falling_lane(0, y), rising_lane(0, y)].map(|first| &lanes[first..][..width]);
        totals = add_row(totals, row);
    });
    Ok(totals)
}

/// Adds the overlaps in one row to the totals: without the diagonal lines, and with them.
#[inline(always)]
fn add_row(totals: [usize; 2], [straight, falling, rising]: [&[u16]; 3]) -> [usize; 2] {
    let (mut without, mut with) = (0, 0);
    for x in 0..straight.len() {
        without += u16::from(straight[x] > 1);
        with += u16::from(straight[x] + falling[x] + rising[x] > 1);
    }
    [totals[0] + usize::from(without), totals[1] + usize::from(with)]
}

/// The top left corner and the size of the smallest rectangle that holds all the lines.
fn bounds(vents: &[Vent]) -> (Vec2, Vec2) {
    let ends = || vents.iter().flat_map(|vent| [vent.start, vent.end]);
    let min = ends().reduce(|a, b| a.zip(b, i64::min)).unwrap_or_default();
    let max = ends().reduce(|a, b| a.zip(b, i64::max)).unwrap_or_default();
    (min, max - min + Vec2::new(1, 1))
}

#[inline]
fn vent(input: &[u8]) -> Parsed<'_, Vent> {
    let coordinate = integer_in(-30_000..=30_000, "a coordinate is from -30000 to 30000");
    let (rest, ends) = array(" -> ", array(",", coordinate)).before(end_of_line)(input)?;
    let [start, end] = ends.map(|cell: [i16; 2]| Vec2::from(cell.map(i64::from)));
    match (end - start).map(i64::abs) {
        Vec2 { x, y } if x == 0 || y == 0 || x == y => Ok((rest, Vent { start, end })),
        _ => rejected(input, "a line is horizontal, vertical or at 45°"),
    }
}
