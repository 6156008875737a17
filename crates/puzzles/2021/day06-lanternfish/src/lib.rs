//! # Lanternfish
//!
//! Every fish has a timer that counts down the days until it spawns. It then starts again from 6,
//! and the new fish starts from 8. Part one counts the fish after 80 days, and part two after 256.
//!
//! The plain method keeps a list of timers. The list doubles about every eight days, so for part
//! two it would need terabytes.
//!
//! But fish with the same timer behave alike, and only their number matters. Better still, no timer
//! needs to tick: keep a diary of how many fish are *due* to spawn on each day. Those due today are
//! due again in seven days, and their young in nine. That is two additions a day, for any school.
//!
//! ## House rules
//!
//! A timer is 0 to 8, as no fish ever has another.
//!
//! ## Limits
//!
//! None. One fish becomes fewer than 2³³ in 256 days, so no school comes near 128 bits.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/6), by Eric Wastl.

mod explain;
mod generate;

use common::parse::{self, Parsed, checked, integer, list, preceded, spaces};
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

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, school)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.after(DAYS[0]).size().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.after(DAYS[1]).size().into())
    }

    fn generate(rng: &mut Rng, scale: Scale) -> Option<String> {
        Some(generate::input(rng, scale))
    }

    fn keeps_promises(&self) -> Result<()> {
        generate::keeps_promises(self)
    }

    fn shrink(&self, input: &str) -> impl Iterator<Item = String> {
        generate::shrink(input)
    }

    fn explain(&self, out: &mut Explanation) {
        explain::explain(self, out);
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

fn school(mut input: &[u8]) -> Parsed<'_, School> {
    let mut fish = [0_u64; FIRST_CYCLE];
    // All but the last of an official list is a digit and a comma, over and over.
    while let [timer @ b'0'..=b'8', b',', rest @ ..] = input {
        fish[usize::from(timer - b'0')] += 1;
        input = rest;
    }
    let timer = checked(integer::<u64>, "a timer is 0 to 8", |&timer| timer < FIRST_CYCLE as u64);
    let tally = timer.map(|timer| fish[timer as usize] += 1);
    let (rest, _) = preceded(spaces, list(",", tally)).parse(input)?;
    Ok((rest, School { fish: fish.map(u128::from) }))
}
