//! # Red-Nosed Reports
//!
//! A report is a line of levels. It is safe if they all rise, or all fall, by 1 to 3 at each step.
//! Part one counts the safe reports, and part two those that are safe with at most one level
//! removed.
//!
//! The [`plain`] solution removes each level in turn, and checks the whole report again.
//!
//! But once we choose a direction, only the two levels of the first bad step are worth removing:
//! without any other level, that step would still be there. Two directions and two levels make at
//! most four tries, so a report takes [linear time]. Here they are for `5 6 4 3 1`:
//!
//! ```text
//! direction   first bad step   without one end   without the other
//! rising      6 to 4           5 4 3 1  unsafe   5 6 3 1  unsafe
//! falling     5 to 6           6 4 3 1  safe     5 4 3 1  safe
//! ```
//!
//! Both directions have to be tried. The first step cannot tell us which is right, since it may be
//! the bad one.
//!
//! ## House rules
//!
//! Levels fit 64 bits with their sign. A report has any length, and a single level is safe.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/2), by Eric Wastl.
//!
//! [linear time]: https://en.wikipedia.org/wiki/Time_complexity#Linear_time

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Rows;
use common::parse::{self, integer, rows};
use common::prelude::*;

/// The reports from the reactor.
#[derive(Clone, Debug)]
pub struct Reports(Rows<Level>);

type Level = i64;

/// The direction of a report.
#[derive(Clone, Copy)]
enum Trend {
    Rising,
    Falling,
}

impl Puzzle for Reports {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 2;
    const NAME: &str = "red-nosed-reports";
    const TITLE: &str = "Red-Nosed Reports";
    const SUMMARY: &str = "Count the reports that rise or fall gently";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("2").part_two("4")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self(parse::all(input, rows(" ", integer))?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.count(|trend, levels| trend.first_bad_step(levels).is_none()))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.count(|trend, levels| trend.level_to_remove(levels).is_some()))
    }
}

impl Reports {
    /// How many reports pass a test for either trend.
    fn count(&self, test: impl Fn(Trend, &[Level]) -> bool) -> Answer {
        let passes =
            |levels: &&[Level]| test(Trend::Rising, levels) || test(Trend::Falling, levels);
        self.0.iter().filter(passes).count().into()
    }
}

impl Trend {
    /// The index of a level without which the report is safe: 0 if it is safe already.
    fn level_to_remove(self, levels: &[Level]) -> Option<usize> {
        let Some(step) = self.first_bad_step(levels) else { return Some(0) };
        [step, step + 1].into_iter().find(|&index| self.is_safe_without(levels, index))
    }

    /// Whether the report is safe without this level, given that the steps before it are good.
    fn is_safe_without(self, levels: &[Level], index: usize) -> bool {
        match (&levels[..index], &levels[index + 1..]) {
            (&[.., before], &[after, ..]) if !self.allows(before, after) => false,
            (_, rest) => self.first_bad_step(rest).is_none(),
        }
    }

    /// The index of the level at which the first bad step starts.
    fn first_bad_step(self, levels: &[Level]) -> Option<usize> {
        levels.array_windows().position(|&[from, to]| !self.allows(from, to))
    }

    fn allows(self, from: Level, to: Level) -> bool {
        let step = to.saturating_sub(from);
        match self {
            Self::Rising => (1..=3).contains(&step),
            Self::Falling => (-3..=-1).contains(&step),
        }
    }
}
