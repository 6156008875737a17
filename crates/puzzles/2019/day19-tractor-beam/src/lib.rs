//! # Tractor Beam
//!
//! The input is an [Intcode](intcode) program that reads an x and a y, and says whether a tractor beam
//! pulls on a drone at that place. Part one counts the places that it pulls on in the 50×50 area at the
//! emitter. Part two wants the closest place where a ship of 100×100 fits inside the beam.
//!
//! Each question takes a fresh run of the program, so it pays to ask few. The [`plain`] solution searches
//! every row from its left end, which takes about half a million questions.
//!
//! The beam is a wedge that spreads from 0,0. A wedge is [convex], and this one runs down and to the right,
//! so a square is inside it if its top right and bottom left corners are. We start the ship at 0,0. While its
//! top right corner is outside, it is too high and has to move down. While its bottom left corner is
//! outside, it has to move right. Here a ship of 2×2 ends up on the `O`s:
//!
//! ```text
//! #....      ship at   top right   bottom left   move
//! .#...      0,0       1,0 out                   down
//! .##..      0,1       1,1 in      0,2 out       right
//! ..OO.      1,1       2,1 out                   down
//! ..OO#      1,2       2,2 in      1,3 out       right
//!            2,2       3,2 out                   down
//!            2,3       3,3 in      2,4 in        it fits
//! ```
//!
//! Every move is forced, so the first place that fits is the closest. Far from the emitter, the ship can
//! make many moves in a row in one direction. So we try 1, 3, 7, 15 moves and so on, until the corner has
//! reached the beam, and then halve the last gap. This [exponential search] brings part two down to about
//! 1,000 questions. We never search a row for the beam, so it does not matter that some of the first rows
//! are empty.
//!
//! Part one assumes nothing about the beam's shape. It asks about every place, with the rows shared
//! among the processor's cores.
//!
//! ## House rules
//!
//! Each run must output one 0 or 1, and halt. Part two needs the beam to be a wedge that shows in every
//! column from x = 99 on. No number of questions can prove that, so we check what we can: the ship's whole
//! outline must be in the beam, and no place that was outside may lie within the wedge that the ship spans.
//! The ship's x and y must be under 10,000. The other limits are the [machine's](intcode).
//!
//! The example is ours. [The puzzle](https://adventofcode.com/2019/day/19) is by Eric Wastl.
//!
//! [convex]: https://en.wikipedia.org/wiki/Convex_set
//! [exponential search]: https://en.wikipedia.org/wiki/Exponential_search

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::prelude::*;
use common::threads;
use intcode::Program;

/// The program that sends drones into the beam.
#[derive(Clone, Debug)]
pub struct Beam {
    program: Program,
}

/// Something that says whether the beam pulls at a place.
type Drone<'a> = dyn FnMut(Vec2) -> Result<bool> + 'a;

const AREA_SIDE: usize = 50;
const SHIP_SIDE: i64 = 100;
/// What `x` counts for in the answer.
const X_WEIGHT: i64 = 10_000;
const MAX_DISTANCE: i64 = 10_000;

impl Puzzle for Beam {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 19;
    const NAME: &str = "tractor-beam";
    const TITLE: &str = "Tractor Beam";
    const SUMMARY: &str = "Map a beam by asking an Intcode program about one place at a time";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("275").part_two("7920891").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { program: Program::parse(input)? })
    }

    fn part_one(&self) -> Result<Answer> {
        if let Some(count) = self.count_on_all_cores() {
            return Ok(count.into());
        }
        let area = scan(AREA_SIDE, &mut self.drone())?;
        Ok(area.points_where(|&is_pulled| is_pulled).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(encode(closest_square(SHIP_SIDE, &mut self.drone())?))
    }
}

impl Beam {
    /// Part one, with an equal share of the budget for each row. It is `None` if a row fails, and then
    /// a scan in order has to tell whether the program is at fault, and where.
    fn count_on_all_cores(&self) -> Option<usize> {
        let count_row = |y: usize| {
            let budget = Budget::new(intcode::MAX_STEPS / AREA_SIDE, || anyhow!("the row is slow"));
            let mut is_pulled = self.drone_within(budget);
            let places = (0..AREA_SIDE).map(|x| Point::new(x, y).into());
            places.map(|place| is_pulled(place).ok().map(usize::from)).sum::<Option<usize>>()
        };
        threads::share(AREA_SIDE, |rows| rows.map(count_row).sum::<Option<usize>>())
            .into_iter()
            .sum()
    }

    /// A drone that asks the program. All its questions share one budget.
    fn drone(&self) -> impl FnMut(Vec2) -> Result<bool> {
        self.drone_within(intcode::budget())
    }

    fn drone_within(&self, mut budget: Budget) -> impl FnMut(Vec2) -> Result<bool> {
        move |place| match self.program.outputs(&place.axes(), &mut budget)?[..] {
            [0] => Ok(false),
            [1] => Ok(true),
            _ => bail!("asked about {place}, the program does not output just a 0 or a 1"),
        }
    }
}

/// Where the beam pulls, in a square at the emitter.
fn scan(side: usize, is_pulled: &mut Drone) -> Result<Grid<bool>> {
    let mut area = Grid::new(side, side, false);
    for cell in area.points() {
        area[cell] = is_pulled(cell.into())?;
    }
    Ok(area)
}

/// The top left corner of the closest square that fits in the beam.
fn closest_square(side: i64, is_pulled: &mut Drone) -> Result<Vec2> {
    let mut misses = Vec::new();
    let corner = slide(side, &mut |place| {
        let is_inside = is_pulled(place)?;
        if !is_inside {
            misses.push(place);
        }
        Ok(is_inside)
    })?;
    check_wedge(corner, side, &misses, is_pulled)?;
    Ok(corner)
}

/// Moves a square down and right by turns, each time as far as it has to.
fn slide(side: i64, is_pulled: &mut Drone) -> Result<Vec2> {
    let [across, down] = far_corners(Vec2::ZERO, side);
    let mut corner = Vec2::ZERO;
    while !is_pulled(corner + across)? {
        corner.y += 1;
        ensure!(corner.y < MAX_DISTANCE, too_thin());
    }
    // The ray through this place lies in the beam, so it tells on which side of the beam a miss is.
    let ray = corner + across;
    loop {
        let before = corner;
        corner.x = first_not(corner.x, |x| {
            let bottom_left = Vec2::new(x, corner.y) + down;
            Ok(ray.cross(bottom_left) > 0 && !is_pulled(bottom_left)?)
        })?;
        corner.y = first_not(corner.y, |y| {
            let top_right = Vec2::new(corner.x, y) + across;
            Ok(ray.cross(top_right) < 0 && !is_pulled(top_right)?)
        })?;
        if corner == before {
            return Ok(corner);
        }
    }
}

/// The first number from `start` on that is not too low, by exponential search.
fn first_not(start: i64, mut is_too_low: impl FnMut(i64) -> Result<bool>) -> Result<i64> {
    let (mut low, mut high) = (start, start);
    while is_too_low(high)? {
        low = high + 1;
        ensure!(low < MAX_DISTANCE, too_thin());
        high = (2 * high - start + 1).min(MAX_DISTANCE - 1);
    }
    while low < high {
        let middle = low.midpoint(high);
        if is_too_low(middle)? {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    Ok(low)
}

fn too_thin() -> String {
    format!(
        "the beam is too thin: no room for the ship was found with x and y under {MAX_DISTANCE}"
    )
}

/// The top right and bottom left corners of a square, from its top left one.
fn far_corners(corner: Vec2, side: i64) -> [Vec2; 2] {
    [corner + Vec2::new(side - 1, 0), corner + Vec2::new(0, side - 1)]
}

/// Checks that a square that seems to fit, and the misses on the way to it, agree with a wedge.
fn check_wedge(corner: Vec2, side: i64, misses: &[Vec2], is_pulled: &mut Drone) -> Result<()> {
    let gap = |place: Vec2| anyhow!("the beam is not a wedge from 0,0: it has a gap at {place}");
    let [top_right, bottom_left] = far_corners(corner, side);
    for along in 0..side {
        let [across, down] = [Vec2::new(along, 0), Vec2::new(0, along)];
        for place in [corner + across, corner + down, bottom_left + across, top_right + down] {
            ensure!(is_pulled(place)?, gap(place));
        }
    }
    for &miss in misses {
        // The sign of a cross product tells on which side of a ray from 0,0 a place lies.
        ensure!(top_right.cross(miss) < 0 || bottom_left.cross(miss) > 0, gap(miss));
    }
    Ok(())
}

fn encode(place: Vec2) -> Answer {
    (place.x * X_WEIGHT + place.y).into()
}
