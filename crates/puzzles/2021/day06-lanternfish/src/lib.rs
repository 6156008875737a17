//! # Lanternfish
//!
//! Every fish has a timer that counts down the days until it spawns. It then starts again from 6,
//! and the new fish starts from 8. Part one counts the fish after 80 days, and part two after 256.
//!
//! A list of timers doubles about every eight days. With such [exponential growth], part two would
//! need terabytes.
//!
//! But fish with the same timer behave alike, and only their number matters. The [`plain`] solution
//! ticks nine such counts. Better still, no timer needs to tick: keep a table of how many fish are
//! *due* to spawn on each day. Those due today are due again in seven days, and their young in
//! nine. Here is the school `3,4,3,1,2`, with the days counted from 0:
//!
//! ```text
//! due on day       0  1  2  3  4  5  6  7  8  9 10 11 12
//! at the start     0  1  1  2  1  0  0  0  0
//! after day 1            1  2  1  0  0  0  1  0  1
//! after day 2               2  1  0  0  0  1  1  1  1
//! after day 3                  1  0  0  0  1  1  3  1  2
//! ```
//!
//! That is two additions a day for any school: a [linear recurrence], like the Fibonacci numbers.
//!
//! ## House rules
//!
//! A timer is 0 to 8, as no fish ever has another. The list may follow the label `Initial state:`,
//! as it does in the puzzle's text.
//!
//! There is no limit. One fish becomes fewer than 2³³ in 256 days, so no school comes near 128
//! bits.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/6), by Eric Wastl.
//!
//! [exponential growth]: https://en.wikipedia.org/wiki/Exponential_growth
//! [linear recurrence]: https://en.wikipedia.org/wiki/Linear_recurrence_with_constant_coefficients

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, each, integer_in, literal, opt};
use common::prelude::*;

/// The days between one spawning and the next.
const CYCLE: usize = 7;
/// The days from a fish's birth to its first spawning, and so the number of different timers.
const FIRST_CYCLE: usize = 9;
/// How long each part waits.
const DAYS: [usize; 2] = [80, 256];

/// A school of lanternfish.
#[derive(Clone, Debug)]
pub struct School {
    /// How many fish have each timer.
    fish: [u128; FIRST_CYCLE],
}

impl Puzzle for School {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 6;
    const NAME: &str = "lanternfish";
    const TITLE: &str = "Lanternfish";
    const SUMMARY: &str = "Count a school of fish that keeps on doubling";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5934").part_two("26984457539")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, school)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.after(DAYS[0]).size().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.after(DAYS[1]).size().into())
    }
}

impl School {
    fn size(&self) -> u128 {
        self.fish.iter().sum()
    }

    /// The school some days later, no more than part two asks for.
    fn after(&self, days: usize) -> Self {
        // A timer says in how many days its fish is due.
        let mut due = [0; DAYS[1] + FIRST_CYCLE];
        due[..FIRST_CYCLE].copy_from_slice(&self.fish);
        for today in 0..days {
            due[today + CYCLE] += due[today];
            due[today + FIRST_CYCLE] = due[today];
        }
        Self { fish: std::array::from_fn(|timer| due[days + timer]) }
    }
}

fn school(input: &[u8]) -> Parsed<'_, School> {
    let (input, _) = opt(literal("Initial state:")).parse(input)?;
    let mut fish = [0; FIRST_CYCLE];
    let timer = integer_in(..FIRST_CYCLE, "a timer is 0 to 8");
    let (rest, ()) = each(",", timer, |timer: usize| fish[timer] += 1)(input)?;
    Ok((rest, School { fish }))
}
