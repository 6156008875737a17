//! # Beacon Exclusion Zone
//!
//! Each sensor reports its closest beacon by [Manhattan distance], so there is no other beacon in
//! the diamond that reaches that far. Part one counts the places in one row where no beacon can be.
//! Part two finds the only place in a huge square that no diamond covers.
//!
//! A diamond covers one interval of each row. With a range of 9, in a row that is 3 away from the
//! sensor, it reaches 9 − 3 = 6 columns to each side. So part one sorts these intervals and merges
//! them. The [`plain`] solution goes on row by row for part two, through four million rows.
//!
//! The solver turns the map by 45° instead. In the coordinates `u = x + y` and `v = x − y`,
//! Manhattan distance becomes [Chebyshev distance], and diamonds become upright squares. Here is a
//! sensor at 3,1 with a range of 1:
//!
//! ```text
//!     x = 2 3 4            u = 3 4 5
//! y = 0   . a .        v = 1   b . e
//!     1   b S d            2   . S .
//!     2   . e .            3   a . d
//! ```
//!
//! Squares are easy to subtract. We begin with one rectangle round the whole search area, and cut
//! each sensor's square out of every rectangle that we have. A cut leaves at most four smaller
//! rectangles:
//!
//! ```text
//! 1 1 3 3 3 2 2
//! 1 1 # # # 2 2
//! 1 1 # # # 2 2
//! 1 1 4 4 4 2 2
//! ```
//!
//! A rectangle that holds no place of the search area is dropped. What is left in the end is
//! exactly what no sensor covers, even if that is on an edge or in a corner.
//!
//! ## House rules
//!
//! Coordinates fit 32 bits with their sign. The settings are the `row` of part one and the `bound`
//! of part two. A sensor's own place cannot hold a beacon, unless one is reported there. Part two
//! has an answer only if exactly one place is left. It gives up past a work limit, or with over a
//! million rectangles at once.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/15), by Eric Wastl.
//!
//! [Manhattan distance]: https://en.wikipedia.org/wiki/Taxicab_geometry
//! [Chebyshev distance]: https://en.wikipedia.org/wiki/Chebyshev_distance

mod explain;
mod generate;
mod mistakes;
mod patch;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, integer, lines};
use common::prelude::*;
use common::{Interval, IntervalSet};
use patch::Patch;

/// The sensors, and where to look.
#[derive(Clone, Debug)]
pub struct Survey {
    sensors: Vec<Sensor>,
    row: i64,
    bound: i64,
}

#[derive(Clone, Copy, Debug)]
struct Sensor {
    place: Vec2,
    beacon: Vec2,
}

const ROW: Setting =
    Setting::new("row", 2_000_000, -1_000_000_000..=1_000_000_000, "the row that is counted");
/// The greatest x and y of the search area.
const BOUND: Setting =
    Setting::new("bound", 4_000_000, 0..=1_000_000_000, "a limit that part one ignores");

/// What `x` counts for in a tuning frequency, whatever the bound.
const TUNING: i64 = 4_000_000;

impl Puzzle for Survey {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 15;
    const NAME: &str = "beacon-exclusion-zone";
    const TITLE: &str = "Beacon Exclusion Zone";
    const SUMMARY: &str = "Count the places in a row that sensors rule out";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("26")
        .part_two("56000011")
        .set(&[("row", 10), ("bound", 20)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const SETTINGS: &[Setting] = &[ROW, BOUND];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let sensors = parse::all(input, lines(sensor))?;
        Ok(Self { sensors, row: settings.get(ROW)?, bound: settings.get(BOUND)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok((self.covered(self.row).len() - self.beacons(self.row).len()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let gap = self.gap()?;
        Ok((gap.x * TUNING + gap.y).into())
    }
}

impl Survey {
    /// The columns of a row that some sensor covers.
    fn covered(&self, y: i64) -> IntervalSet {
        self.sensors.iter().map(|sensor| sensor.columns(y)).collect()
    }

    /// The columns of a row that hold a known beacon. Its own sensor covers each.
    fn beacons(&self, y: i64) -> IntervalSet {
        let in_row = self.sensors.iter().filter(|sensor| sensor.beacon.y == y);
        in_row.map(|sensor| Interval::new(sensor.beacon.x, sensor.beacon.x)).collect()
    }

    /// The only place in the search area that no sensor covers.
    fn gap(&self) -> Result<Vec2> {
        let patches = uncovered(&self.sensors, self.bound)?;
        let mut places = patches.iter().flat_map(|patch| patch.places(self.bound));
        let gap = places.next().context("the sensors cover the whole search area")?;
        match places.next() {
            Some(other) => bail!("more than one place is left, such as {gap} and {other}"),
            None => Ok(gap),
        }
    }
}

/// What the sensors leave of the search area, as patches that do not overlap.
fn uncovered(sensors: &[Sensor], bound: i64) -> Result<Vec<Patch>> {
    let too_many = || anyhow!("the sensors cut the search area into too many pieces");
    let mut budget = Budget::new(200_000_000, too_many);
    let mut patches = vec![Patch::around(Vec2::ZERO, 2 * bound)];
    for sensor in sensors {
        budget.spend(patches.len())?;
        ensure!(patches.len() <= 1_000_000, too_many());
        let diamond = Patch::around(sensor.place, sensor.range());
        let mut left = Vec::with_capacity(patches.len() + 3);
        for patch in patches {
            if patch.overlaps(diamond) {
                let pieces = patch.without(diamond).into_iter();
                left.extend(pieces.filter(|piece| !piece.columns(bound).is_empty()));
            } else {
                left.push(patch);
            }
        }
        patches = left;
    }
    Ok(patches)
}

impl Sensor {
    fn range(&self) -> i64 {
        self.place.manhattan(self.beacon).cast_signed()
    }

    /// The columns that it covers in a row, which may be none.
    fn columns(&self, y: i64) -> Interval {
        let spare = self.range() - (y - self.place.y).abs();
        Interval::new(self.place.x - spare, self.place.x + spare)
    }
}

fn sensor(input: &[u8]) -> Parsed<'_, Sensor> {
    let (input, place) = position.after("Sensor at ")(input)?;
    let (rest, beacon) = position.after(": closest beacon is at ")(input)?;
    Ok((rest, Sensor { place, beacon }))
}

fn position(input: &[u8]) -> Parsed<'_, Vec2> {
    let (rest, (x, y)) = (integer::<i32>.after("x="), integer.after(", y=")).parse(input)?;
    Ok((rest, Vec2::from([x, y])))
}
