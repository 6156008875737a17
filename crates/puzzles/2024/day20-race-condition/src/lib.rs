//! # Race Condition
//!
//! A track winds from `S` to `E`, and a racer may cheat once by going through walls for a few steps.
//! Both parts count the cheats that save at least 100 steps. A cheat takes up to 2 steps in part one,
//! and up to 20 in part two.
//!
//! A cheat is known by its two ends alone, and takes their **Manhattan distance**. A **breadth-first
//! search** from `S` gives the time to any cell, and another from `E` the time from any cell to the
//! finish. A race with a cheat takes the sum of those three. The [`plain`] solution works that out
//! for every pair of track cells.
//!
//! Only the 840 cells in a diamond round its start can end a cheat, and on a track that branches each
//! is tried. But an official track is one corridor, where a cheat saves the gap between its ends along
//! the track, less their distance. That allows **complementary counting**: take all the pairs of track
//! cells within reach, which **prefix sums** count a row at a time, and subtract those that save too
//! little. Their gap is under 120, so they lie close together in a list of the track's cells, and
//! **SIMD** measures 16 of them at once.
//!
//! ## House rules
//!
//! The map is at most 1000 cells each way, and its edge acts as a wall. The track may branch, but
//! must lead from `S` to `E`. A saving is measured against the shortest honest race. The setting
//! `saving` is the least that counts; the example uses 50. A cheat of part one may be drawn in, as
//! the puzzle does: `1` is a wall, and `2` is the track beyond it, or `E` if there is no other.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/20), by Eric Wastl.

mod corridor;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use common::parse::{self, among, error_at, grid, only_cell};
use common::prelude::*;
use common::simd::{dispatch, level};
use corridor::Corridor;

/// The map of the race.
#[derive(Clone, Debug)]
pub struct Racetrack {
    /// It has a border of walls, and the points here count those.
    map: Grid<u8>,
    start: Point,
    end: Point,
    least_saving: i32,
    times: Shared<Times>,
    corridor: Shared<Option<Corridor>>,
}

/// How long honest racing takes.
#[derive(Clone, Debug)]
struct Times {
    from_start: Grid<i32>,
    to_end: Grid<i32>,
    race: i32,
}

const SAVING: Setting =
    Setting::new("saving", 100, 1..=1_000_000, "the least that a cheat must save");

/// The most steps in a cheat, for each part.
const LONGEST: [isize; 2] = [2, 20];

const MOST_SIDE: usize = 1000;

/// Past this saving, there are too many pairs to subtract, and trying each cheat is quicker.
const MOST_TO_SUBTRACT: i32 = 2000;

/// Thick enough that no cheat crosses it.
const BORDER: usize = 20;

/// The time of a wall, and of track that has not been reached. Both are far beyond any race.
const WALL: i32 = 1 << 28;
const UNSEEN: i32 = WALL + 1;

impl Puzzle for Racetrack {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 20;
    const NAME: &str = "race-condition";
    const TITLE: &str = "Race Condition";
    const SUMMARY: &str = "Count the short cuts through a racetrack's walls";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("1")
        .part_two("285")
        .set(&[("saving", 50)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const SETTINGS: &[Setting] = &[SAVING];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let is_cell = |byte| among(b"#.SE")(byte) | byte.is_ascii_digit();
        let mut map = parse::all(input, grid("`#`, `.`, `S` or `E`", is_cell))?;
        erase_cheat(input, &mut map)?;
        if map.width().max(map.height()) > MOST_SIDE {
            bail!(error_at(input, input, format!("the map is at most {MOST_SIDE} cells each way")));
        }
        let only = |what, mark| {
            let found = only_cell(input, &map, what, among(mark));
            found.map(|Point { x, y }| Point::new(BORDER + x, BORDER + y))
        };
        Ok(Self {
            start: only("`S`", b"S")?,
            end: only("`E`", b"E")?,
            map: map.bordered(BORDER, b'#'),
            least_saving: settings.get(SAVING)?,
            times: Shared::default(),
            corridor: Shared::default(),
        })
    }

    fn part_one(&self) -> Result<Answer> {
        self.cheats(Part::One, self.least_saving)
    }

    fn part_two(&self) -> Result<Answer> {
        self.cheats(Part::Two, self.least_saving)
    }
}

impl Racetrack {
    fn times(&self) -> Result<&Times> {
        self.times.get(|| {
            let (from_start, to_end) = (self.steps_from(self.start), self.steps_from(self.end));
            let race = from_start[self.end];
            ensure!(race < WALL, "the track does not lead from S to E");
            Ok(Times { from_start, to_end, race })
        })
    }

    fn corridor(&self) -> Result<&Option<Corridor>> {
        self.corridor.get(|| Ok(Corridor::follow(&self.map, self.start, self.end)))
    }

    /// Breadth-first search.
    fn steps_from(&self, origin: Point) -> Grid<i32> {
        let mut grid = self.map.map(|&cell| WALL + i32::from(cell != b'#'));
        grid[origin] = 0;
        let (offsets, mut queue) = (grid.offsets(), VecDeque::from([(grid.index_of(origin), 0)]));
        let steps = grid.cells_mut();
        while let Some((cell, time)) = queue.pop_front() {
            for offset in offsets {
                let next = cell.wrapping_add_signed(offset);
                if steps[next] == UNSEEN {
                    steps[next] = time + 1;
                    queue.push_back((next, time + 1));
                }
            }
        }
        grid
    }

    /// How many of a part's cheats save at least this much.
    fn cheats(&self, part: Part, saving: i32) -> Result<Answer> {
        let (longest, mut count) = (LONGEST[part.index()], 0);
        match self.corridor()? {
            Some(corridor) if saving <= MOST_TO_SUBTRACT => {
                count = dispatch!(level(), _ => corridor.cheats(longest as i16, saving as i16));
            }
            _ => self.times()?.each_cheat(longest, saving, |_, _, _| count += 1),
        }
        Ok(count.into())
    }
}

impl Times {
    /// Gives `visit` the start, the end and the saving of each cheat that saves enough.
    fn each_cheat(&self, longest: isize, least: i32, mut visit: impl FnMut(Point, Point, i32)) {
        let width = self.to_end.width().cast_signed();
        let cheat = |(dx, dy): (isize, isize)| (dy * width + dx, (dx.abs() + dy.abs()) as i32);
        let diamond: Vec<_> = (2..=longest).flat_map(ring).map(cheat).collect();
        for start in self.from_start.points_where(|&time| time < self.race) {
            let left = self.race - self.from_start[start];
            let index = self.to_end.index_of(start);
            for &(offset, steps) in &diamond {
                let end = index.wrapping_add_signed(offset);
                let saving = left - steps - self.to_end.cells()[end];
                if saving >= least {
                    visit(start, self.to_end.point_of(end), saving);
                }
            }
        }
    }
}

/// Takes the drawing of a two-step cheat off the map. A longer one may cover walls or track.
fn erase_cheat(input: &str, map: &mut Grid<u8>) -> Result<()> {
    let mut steps: Vec<_> = map.points_where(u8::is_ascii_digit).take(3).collect();
    steps.sort_by_key(|&step| map[step]);
    match steps[..] {
        [] => {}
        [first, second] if [map[first], map[second]] == *b"12" => {
            map[first] = b'#';
            map[second] = if map.find(&b'E').is_some() { b'.' } else { b'E' };
        }
        [first, ..] => {
            let at = &input[map.index_of(first) + first.y..];
            bail!(error_at(input, at, "a cheat is drawn in digits, which may hide walls or track"));
        }
    }
    Ok(())
}

/// The ways across and down that take exactly this many steps.
fn ring(steps: isize) -> impl Iterator<Item = (isize, isize)> {
    let side = (0..steps).map(move |x| (x, steps - x));
    side.flat_map(|(x, y)| [(x, y), (y, -x), (-x, -y), (-y, x)])
}
