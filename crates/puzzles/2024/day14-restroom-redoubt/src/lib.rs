//! # Restroom Redoubt
//!
//! Robots move in straight lines through a room whose edges wrap round. Part one multiplies the
//! numbers of robots in the four quadrants after 100 seconds. Part two asks when they first form a
//! picture of a Christmas tree, and does not say what that looks like.
//!
//! Part one needs no simulation. A robot is at its start plus 100 times its velocity, [modulo] the
//! size of the room.
//!
//! The tree comes in a solid frame, so we look for long straight lines of robots. The [`plain`]
//! solution looks at the room every second. After width × height seconds all the robots are back
//! where they started.
//!
//! But the two axes are independent: the robots' columns repeat every 101 seconds, and their rows
//! every 103. A vertical line needs a crowded column, and a horizontal line a crowded row. So it
//! takes only 101 + 103 counts to find the seconds in each cycle that could show a line, and a real
//! input has one in each. Suppose that they are 14 and 8:
//!
//! ```text
//! a column is crowded at    14   115   216   317   418 ...
//! a row is crowded at        8   111   214   317   420 ...
//!                                            ^^^
//! ```
//!
//! By the [Chinese remainder theorem], the two lists meet exactly once in 101 × 103 seconds. A
//! crowded column may still have gaps in it, so we then place its robots for that second. Only if
//! they make a line do we look at the whole room, for the line across.
//!
//! ## House rules
//!
//! The tree is the first moment, from second 0, with an unbroken line of 20 occupied tiles both
//! across and down. The official frame is 31×33. Robots may overlap then, or fail to overlap at
//! other times, and the safety factor need not be at its lowest.
//!
//! The settings are `width` and `height`, which are 11 and 7 in the example, and `line`, which
//! replaces the 20. Robots start inside the room, and speeds fit 32 bits. A side of even length has
//! no middle tiles. Part two is refused past a work limit, which takes over a million robots or
//! many crowded seconds.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/14), by Eric Wastl.
//!
//! [modulo]: https://en.wikipedia.org/wiki/Modular_arithmetic
//! [Chinese remainder theorem]: https://en.wikipedia.org/wiki/Chinese_remainder_theorem

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, array, checked, integer, lines};
use common::prelude::*;

/// The room, and the robots in it.
#[derive(Clone, Debug)]
pub struct Room {
    robots: Vec<Robot>,
    size: Vec2,
    /// The length of line that marks the tree.
    line: usize,
}

#[derive(Clone, Copy, Debug)]
struct Robot {
    start: Vec2,
    velocity: Vec2,
}

const WIDTH: Setting = Setting::new("width", 101, 1..=1000, "the tiles across the room");
const HEIGHT: Setting = Setting::new("height", 103, 1..=1000, "the tiles down the room");
const LINE: Setting = Setting::new("line", 20, 1..=1000, "a length that part two looks for");

/// When part one counts the robots.
const SECONDS: i64 = 100;

impl Puzzle for Room {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 14;
    const NAME: &str = "restroom-redoubt";
    const TITLE: &str = "Restroom Redoubt";
    const SUMMARY: &str = "Count the robots in each quadrant of a room that wraps round";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("12")
        .set(&[("width", 11), ("height", 7)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const SETTINGS: &[Setting] = &[WIDTH, HEIGHT, LINE];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let size = Vec2::new(settings.get(WIDTH)?, settings.get(HEIGHT)?);
        let vector = || array(",", integer::<i32>).map(Vec2::from);
        let is_inside = |at: &Vec2| (0..size.x).contains(&at.x) && (0..size.y).contains(&at.y);
        let start = checked(vector(), "this is outside the room of `width` by `height`", is_inside);
        let fields = (start.after("p="), vector().after(" v="));
        let robot = fields.map(|(start, velocity)| Robot { start, velocity });
        let robots = parse::all(input, lines(robot))?;
        Ok(Self { robots, size, line: settings.get(LINE)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(quadrants(self.size, self.positions(SECONDS)).iter().product::<u128>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.tree()?.into())
    }
}

impl Room {
    /// Where the robots are at some second.
    fn positions(&self, second: i64) -> impl Iterator<Item = Vec2> {
        let unwrapped = self.robots.iter().map(move |robot| robot.start + robot.velocity * second);
        unwrapped.map(|position| position.zip(self.size, i64::rem_euclid))
    }

    fn tree(&self) -> Result<i64> {
        let mut budget = Budget::new(300_000_000, || anyhow!("too many robots to find the tree"));
        budget.spend(self.robots.len().saturating_mul((self.size.x + self.size.y) as usize))?;
        let [columns, rows] = [0, 1].map(|axis| self.crowding(axis));
        let mut earliest = None;
        for (first, _) in (0..).zip(columns).filter(|&(_, crowd)| crowd >= self.line) {
            // The same robots share these columns again in every cycle.
            let crowds = self.crowded_columns(first);
            let end = earliest.unwrap_or(self.size.x * self.size.y);
            let seconds = (first..end).step_by(self.size.x as usize);
            for second in seconds.filter(|it| rows[(it % self.size.y) as usize] >= self.line) {
                if self.is_tree(&crowds, second, &mut budget)? {
                    earliest = Some(second);
                    break;
                }
            }
        }
        let line = self.line;
        earliest.with_context(|| {
            format!("the robots never draw a tree, with a line of {line} across and down")
        })
    }

    /// The robots of each column that has enough of them for a line at some second.
    fn crowded_columns(&self, second: i64) -> Vec<Vec<Robot>> {
        let mut columns = vec![Vec::new(); self.size.x as usize];
        for (&robot, position) in self.robots.iter().zip(self.positions(second)) {
            columns[position.x as usize].push(robot);
        }
        columns.retain(|robots| robots.len() >= self.line);
        columns
    }

    /// Whether there is a line down one of these columns at some second, and one across the room.
    fn is_tree(&self, columns: &[Vec<Robot>], second: i64, budget: &mut Budget) -> Result<bool> {
        for robots in columns {
            let mut column = vec![false; self.size.y as usize];
            budget.spend(robots.len() + column.len())?;
            for Robot { start, velocity } in robots {
                column[(start.y + velocity.y * second).rem_euclid(self.size.y) as usize] = true;
            }
            if self.has_line(&column) {
                let tiles = self.occupied(second);
                budget.spend(self.robots.len() + tiles.cells().len())?;
                return Ok(tiles.rows().any(|row| self.has_line(row)));
            }
        }
        Ok(false)
    }

    /// For each second of an axis's cycle, the most robots that share a coordinate on it.
    fn crowding(&self, axis: usize) -> Vec<usize> {
        // A side is at most 1,000 tiles, and small numbers let the processor move many robots at once.
        let length = self.size.axes()[axis] as u16;
        let wrapped = |vector: Vec2| vector.axes()[axis].rem_euclid(length.into()) as u16;
        let mut places: Vec<_> = self.robots.iter().map(|robot| wrapped(robot.start)).collect();
        let speeds: Vec<_> = self.robots.iter().map(|robot| wrapped(robot.velocity)).collect();
        let count_and_move = |_| {
            let mut counts = vec![0_u32; length.into()];
            for &place in &places {
                counts[usize::from(place)] += 1;
            }
            for (place, speed) in places.iter_mut().zip(&speeds) {
                *place = (*place + speed).checked_sub(length).unwrap_or(*place + speed);
            }
            counts.into_iter().fold(0, u32::max) as usize
        };
        (0..length).map(count_and_move).collect()
    }

    fn occupied(&self, second: i64) -> Grid<bool> {
        let mut tiles = Grid::new(self.size.x as usize, self.size.y as usize, false);
        self.positions(second).for_each(|position| tiles[position] = true);
        tiles
    }

    fn has_line(&self, tiles: &[bool]) -> bool {
        tiles.split(|is_on| !is_on).any(|run| run.len() >= self.line)
    }
}

/// How many of the positions are in each quadrant of a room, in reading order.
fn quadrants(size: Vec2, positions: impl Iterator<Item = Vec2>) -> [u128; 4] {
    // Each coordinate is negative before the middle of the room, and positive after it.
    let sides = positions.map(|position| position.zip(size, |at, length| 2 * at + 1 - length));
    let mut counts = [0; 4];
    for side in sides.filter(|side| side.x != 0 && side.y != 0) {
        counts[usize::from(side.x > 0) + 2 * usize::from(side.y > 0)] += 1;
    }
    counts
}
