//! # Race Condition
//!
//! A track winds from `S` to `E`, and a racer may cheat once by going through walls for a few
//! steps. Both parts count the cheats that save at least 100 steps. A cheat takes up to 2 steps in
//! part one, and up to 20 in part two.
//!
//! A cheat is known by its two ends alone, and its length is their [Manhattan distance]. A
//! [breadth-first search] from `S` gives the time to any cell, and another from `E` the time from
//! any cell to the finish. A race with a cheat takes the sum of those three. The [`plain`] solution
//! works that out for every pair of track cells. But only the 840 cells in a diamond round its
//! start can end a cheat, and on a track that branches we try just those.
//!
//! An official track is one corridor, which allows a much quicker count. Number its cells in order.
//! A cheat then saves the *gap* between the numbers of its ends, less their distance:
//!
//! ```text
//! map      numbers     cheat     gap   distance   saves
//! S#E      0 # 6       0 to 6      6          2       4
//! .#.      1 # 5       1 to 5      4          2       2
//! ...      2 3 4       2 to 4      2          2       0
//! ```
//!
//! We count all the pairs of track cells that are within a cheat's reach, and subtract those that
//! save too little. The first count takes a row of the diamond at a time, with [prefix sums]. A
//! pair that saves too little has a gap under 100 + 20, so its cells lie close together in a list
//! of the track. For each such gap we go along that list once, and [SIMD] instructions measure 16
//! pairs at a time.
//!
//! ## House rules
//!
//! The map is at most 1000 cells each way, and its edge acts as a wall. The track may branch, but
//! must lead from `S` to `E`. A saving is measured against the shortest honest race. The setting
//! `saving` is the least that counts; the example uses 50. A cheat of part one may be drawn in, as
//! the puzzle does: `1` is a wall, and `2` is the track beyond it, or `E` if there is no other.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/20), by Eric Wastl.
//!
//! [Manhattan distance]: https://en.wikipedia.org/wiki/Taxicab_geometry
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [prefix sums]: https://en.wikipedia.org/wiki/Prefix_sum
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data

mod corridor;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, among, error_at, grid, only_cell};
use common::prelude::*;
use common::simd::{dispatch, level};
use corridor::Corridor;

/// The map of the race.
#[derive(Clone, Debug)]
pub struct Racetrack {
    map: Grid<u8>,
    start: Point,
    end: Point,
    least_saving: usize,
    corridor: Shared<Option<Corridor>>,
}

const SAVING: Setting =
    Setting::new("saving", 100, 1..=1_000_000, "the least that a cheat must save");

/// The most steps in a cheat, for each part.
const LONGEST: [usize; 2] = [2, 20];

const MAX_SIDE: usize = 1000;

/// Past this saving, there are too many pairs to subtract, and trying each cheat is quicker.
const MAX_TO_SUBTRACT: usize = 2000;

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
        if map.width().max(map.height()) > MAX_SIDE {
            bail!(error_at(input, input, format!("the map is at most {MAX_SIDE} cells each way")));
        }
        let start = only_cell(input, &map, "`S`", among(b"S"))?;
        let end = only_cell(input, &map, "`E`", among(b"E"))?;
        let least_saving = settings.get(SAVING)?;
        Ok(Self { map, start, end, least_saving, corridor: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.cheats(LONGEST[0], self.least_saving)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.cheats(LONGEST[1], self.least_saving)?.into())
    }
}

impl Racetrack {
    fn corridor(&self) -> Option<&Corridor> {
        self.corridor.get_or_init(|| Corridor::follow(&self.map, self.start, self.end)).as_ref()
    }

    /// How many cheats of up to `longest` steps save `least` or more.
    fn cheats(&self, longest: usize, least: usize) -> Result<u64> {
        if let Some(corridor) = self.corridor().filter(|_| least <= MAX_TO_SUBTRACT) {
            return Ok(dispatch!(level(), _ => corridor.cheats(longest, least)));
        }
        let mut count = 0;
        self.each_cheat(longest, least, |_, _, _| count += 1)?;
        Ok(count)
    }

    /// The steps along the track from one cell to each of the others.
    fn steps_from(&self, origin: Point) -> Grid<Option<u32>> {
        self.map.distances([origin], |_, &to| to != b'#')
    }

    /// Gives `visit` the start, the end and the saving of each cheat that saves enough.
    fn each_cheat(
        &self,
        longest: usize,
        least: usize,
        mut visit: impl FnMut(Point, Point, usize),
    ) -> Result<()> {
        let [from_start, to_end] = [self.start, self.end].map(|origin| self.steps_from(origin));
        let race = from_start[self.end].context("the track does not lead from S to E")? as usize;
        let near =
            |at: usize, reach, side: usize| at.saturating_sub(reach)..side.min(at + reach + 1);
        for start in self.map.points() {
            let Some(before) = from_start[start] else { continue };
            for y in near(start.y, longest, self.map.height()) {
                let down = y.abs_diff(start.y);
                for x in near(start.x, longest - down, self.map.width()) {
                    let Some(after) = to_end.row(y)[x] else { continue };
                    let time = (before + after) as usize + down + x.abs_diff(start.x);
                    if time + least <= race {
                        visit(start, Point::new(x, y), race - time);
                    }
                }
            }
        }
        Ok(())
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
