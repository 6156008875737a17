//! # Reindeer Olympics
//!
//! Each reindeer flies at a fixed speed for some seconds, rests for some more, and repeats. Part one
//! wants the greatest distance after 2,503 seconds. In part two, every reindeer in the lead at the end
//! of a second gets a point, and we want the most points.
//!
//! The [`plain`] solution is a simulation, in which each reindeer counts down to its next change.
//!
//! But a flight and a rest make a cycle of fixed length, so [division with remainder] gives the
//! distance at any time directly. Each whole cycle holds one whole flight. The remainder starts with
//! another flight, which may be cut short. Comet flies at 14 km/s for 10 seconds of every 137:
//!
//! ```text
//! time   cycles   remainder   seconds flown         km
//!  140        1           3   1 × 10 +  3 = 13     182
//! 1000        7          41   7 × 10 + 10 = 80    1120
//! ```
//!
//! Part one uses that once for each reindeer, and part two once for each reindeer and second.
//!
//! ## House rules
//!
//! Numbers fit 32 bits. A flight lasts at least a second, but a speed or a rest may be 0. Every line
//! is a reindeer of its own, even if a name is repeated. The setting `seconds` is the length of the race.
//! Part two is refused if it would need over 200 million distances.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/14), by Eric Wastl.
//!
//! [division with remainder]: https://en.wikipedia.org/wiki/Euclidean_division

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, integer, integer_in, lines, name};
use common::prelude::*;

/// The reindeer, and how long they race.
#[derive(Clone, Debug)]
pub struct Race {
    herd: Vec<Reindeer>,
    seconds: u64,
}

/// Its numbers all fit 32 bits, so that no distance can overflow.
#[derive(Clone, Debug)]
struct Reindeer {
    name: String,
    speed: u64,
    flight: u64,
    rest: u64,
}

const SECONDS: Setting =
    Setting::new("seconds", 2503, 1..=100_000_000, "the length of the race").tested_at(400);

/// The most distances that part two may work out.
const MAX_WORK: usize = 200_000_000;

impl Puzzle for Race {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 14;
    const NAME: &str = "reindeer-olympics";
    const TITLE: &str = "Reindeer Olympics";
    const SUMMARY: &str = "Race reindeer that fly and rest in turn";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("1120")
        .part_two("689")
        .set(&[("seconds", 1000)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[SECONDS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        Ok(Self { herd: parse::all(input, lines(reindeer))?, seconds: settings.get(SECONDS)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.herd.iter().map(|reindeer| reindeer.distance(self.seconds)).max().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.points()?.into_iter().max().into())
    }
}

impl Race {
    /// Each reindeer's points at the end of the race.
    fn points(&self) -> Result<Vec<u64>> {
        let mut points = vec![0; self.herd.len()];
        self.run(|_, leaders| leaders.iter().for_each(|&leader| points[leader] += 1))?;
        Ok(points)
    }

    /// Tells `watch` about each second, and who is in the lead at its end.
    fn run(&self, mut watch: impl FnMut(u64, &[usize])) -> Result<()> {
        let mut budget = Budget::new(MAX_WORK, || anyhow!("the race is too long for this herd"));
        let mut leaders = Vec::new();
        for second in 1..=self.seconds {
            budget.spend(self.herd.len())?;
            let mut lead = 0;
            leaders.clear();
            for (index, reindeer) in self.herd.iter().enumerate() {
                let distance = reindeer.distance(second);
                if distance > lead {
                    lead = distance;
                    leaders.clear();
                }
                if distance == lead {
                    leaders.push(index);
                }
            }
            watch(second, &leaders);
        }
        Ok(())
    }
}

impl Reindeer {
    fn distance(&self, seconds: u64) -> u64 {
        let flown =
            seconds / self.cycle() * self.flight + (seconds % self.cycle()).min(self.flight);
        self.speed * flown
    }

    fn cycle(&self) -> u64 {
        self.flight + self.rest
    }
}

fn reindeer(input: &[u8]) -> Parsed<'_, Reindeer> {
    let speed = integer::<u32>.after(" can fly ");
    let flight = integer_in(1_u32.., "a flight lasts at least a second").after(" km/s for ");
    let rest = integer::<u32>.after(" seconds, but then must rest for ").before(" seconds.");
    let (input, (name, speed, flight, rest)) = (name, speed, flight, rest).parse(input)?;
    let [speed, flight, rest] = [speed, flight, rest].map(u64::from);
    Ok((input, Reindeer { name: name.to_owned(), speed, flight, rest }))
}
