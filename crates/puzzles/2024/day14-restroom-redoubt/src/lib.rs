//! # Restroom Redoubt
//!
//! Robots move in straight lines through a room whose edges wrap round. Part one multiplies the
//! numbers of robots in the four quadrants after 100 seconds. Part two asks when they first form a
//! picture of a Christmas tree, and does not say what that looks like.
//!
//! The tree comes in a solid frame, so we look for long straight lines of robots. The [`plain`]
//! solution looks at the room every second. After width × height seconds it is back at its start.
//!
//! But the **axes are independent**: the robots' columns repeat every 101 seconds, and their rows
//! every 103. An upright line needs a crowded column, and a level line a crowded row. So it takes
//! only 101 + 103 counts to find the seconds in each cycle that could show one, and on a real input
//! there is one of each. As in the **Chinese remainder theorem**, those two remainders pin down a
//! single second. Crowding is necessary but not enough, so that second's room is then checked.
//!
//! ## House rules
//!
//! The tree is the first moment, from second 0, with an unbroken line of 20 occupied tiles both
//! across and down. The official frame is 31×33. Robots may overlap then, or fail to overlap at
//! other times, and the safety factor need not be at its lowest.
//!
//! The settings are `width` and `height`, which are 11 and 7 in the example, and `line`, for another
//! picture. Robots start inside the room, and speeds fit 32 bits. A side of even length has no
//! middle tiles. Part two gives up after 300 million robot moves.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/14), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, array, integer, lines, literal, rejected};
use common::prelude::*;

/// The room, and the robots in it.
#[derive(Clone, Debug)]
pub struct Room {
    robots: Vec<Robot>,
    size: Vec2,
    /// The length of line that marks the tree.
    line: usize,
    tree: Shared<i64>,
}

#[derive(Clone, Copy, Debug)]
struct Robot {
    start: Vec2,
    velocity: Vec2,
}

const WIDTH: Setting = Setting::new("width", 101, 1..=1000, "the tiles across the room");
const HEIGHT: Setting = Setting::new("height", 103, 1..=1000, "the tiles down the room");
const LINE: Setting = Setting::new("line", 20, 1..=1000, "the length of line that marks the tree");

/// When part one counts the robots.
const SECONDS: i64 = 100;

impl Puzzle for Room {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 14;
    const NAME: &str = "restroom-redoubt";
    const TITLE: &str = "Restroom Redoubt";
    const SUMMARY: &str = "Count robots by quadrant, and find when they draw a Christmas tree";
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
        let robots = parse::all(input, lines(|input| robot(input, size)))?;
        Ok(Self { robots, size, line: settings.get(LINE)?, tree: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.quadrants(self.size, SECONDS).iter().product::<u128>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.tree()?.into())
    }
}

impl Room {
    /// Where the robots are at some second, in a room of some size.
    fn positions(&self, size: Vec2, second: i64) -> impl Iterator<Item = Vec2> {
        let unwrapped = self.robots.iter().map(move |robot| robot.start + robot.velocity * second);
        unwrapped.map(move |position| position.zip(size, i64::rem_euclid))
    }

    /// The robots in each quadrant, in reading order.
    fn quadrants(&self, size: Vec2, second: i64) -> [u128; 4] {
        let mut counts = [0; 4];
        for position in self.positions(size, second) {
            let side = position.zip(size, |at, length| 2 * at + 1 - length);
            if side.x != 0 && side.y != 0 {
                counts[usize::from(side.x > 0) + 2 * usize::from(side.y > 0)] += 1;
            }
        }
        counts
    }

    fn tree(&self) -> Result<i64> {
        let search = || {
            let mut budget = budget();
            let (columns, rows) = (self.crowding(0, &mut budget)?, self.crowding(1, &mut budget)?);
            let crowds = columns.iter().cycle().zip(rows.iter().cycle());
            for (second, (&column, &row)) in (0..self.period()).zip(crowds) {
                if column.min(row) >= self.line {
                    budget.spend(self.robots.len() + self.period() as usize)?;
                    let tiles = self.occupied(second);
                    if self.has_line(&tiles) && self.has_line(&tiles.transposed()) {
                        return Ok(second);
                    }
                }
            }
            bail!("the robots never draw a tree, with a line of {} across and down", self.line)
        };
        self.tree.get(search).copied()
    }

    /// For each second of an axis's cycle, the most robots that share a coordinate on it.
    fn crowding(&self, axis: usize, budget: &mut Budget) -> Result<Vec<usize>> {
        let length = self.size.axes()[axis];
        budget.spend(self.robots.len().saturating_mul(length as usize))?;
        // A side is at most 1,000 tiles, and small numbers let many robots move at once.
        let wrapped = |vector: Vec2| vector.axes()[axis].rem_euclid(length) as i16;
        let (mut places, speeds): (Vec<_>, Vec<_>) =
            self.robots.iter().map(|robot| (wrapped(robot.start), wrapped(robot.velocity))).unzip();
        let (length, mut counts) = (length as i16, vec![0_u32; length as usize]);
        let most_crowded = |_| {
            counts.fill(0);
            for &place in &places {
                counts[place as usize] += 1;
            }
            for (place, speed) in places.iter_mut().zip(&speeds) {
                *place += speed - if *place + speed >= length { length } else { 0 };
            }
            counts.iter().copied().fold(0, u32::max) as usize
        };
        Ok((0..length).map(most_crowded).collect())
    }

    /// A number of seconds after which every robot is back at its start.
    fn period(&self) -> i64 {
        self.size.x * self.size.y
    }

    fn occupied(&self, second: i64) -> Grid<bool> {
        let mut tiles = Grid::new(self.size.x as usize, self.size.y as usize, false);
        self.positions(self.size, second).for_each(|position| tiles[position] = true);
        tiles
    }

    fn has_line(&self, tiles: &Grid<bool>) -> bool {
        tiles.rows().flat_map(|row| row.split(|is_on| !is_on)).any(|run| run.len() >= self.line)
    }
}

fn budget() -> Budget {
    Budget::new(300_000_000, || anyhow!("there are too many robots to search for the tree"))
}

fn robot(line: &[u8], size: Vec2) -> Parsed<'_, Robot> {
    let (input, start) = array(",", integer::<i32>)(literal("p=")(line)?.0)?;
    let (rest, velocity) = array(",", integer::<i32>)(literal(" v=")(input)?.0)?;
    let (start, velocity) = (Vec2::from(start), Vec2::from(velocity));
    if !(0..size.x).contains(&start.x) || !(0..size.y).contains(&start.y) {
        return rejected(line, "this robot is outside the room, whose size is `width` by `height`");
    }
    Ok((rest, Robot { start, velocity }))
}
