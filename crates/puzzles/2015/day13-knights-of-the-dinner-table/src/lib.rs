//! # Knights of the Dinner Table
//!
//! Guests sit round a table, and each gains or loses some happiness from each of their two neighbours.
//! Part one wants the greatest total. In part two you join them, and nobody gains or loses anything
//! by sitting next to you, nor you by sitting next to them.
//!
//! The [`plain`] solution tries every order of the guests.
//!
//! Neighbours always affect each other, so we add their two feelings into one score for the *pair*:
//!
//! ```text
//! Alice and Bob      54 + 83 = 137       Bob and Carol     −7 + 60 =  53
//! Carol and David    55 + 41 =  96       David and Alice   46 −  2 =  44
//! ```
//!
//! Those four pairs make the example's best ring, with 330. Finding it is the
//! [travelling salesman problem], with scores for distances and the highest total for the lowest. The
//! [`tour`] crate solves that by the [Held–Karp algorithm], which day 9 explains.
//!
//! In part two your seat scores nothing on either side, so it cuts the ring open. What is left is a
//! *row* of the same guests, and no ninth person is needed. It is tempting to cut the best ring at its
//! weakest pair. But the two ends of a row may be people who loathe each other, and then the best row
//! comes from a ring that was far from the best. So we search again.
//!
//! Each further guest more than doubles the work, so 18 guests take thousands of times as long as 8.
//!
//! ## House rules
//!
//! There are 2 to 18 guests, whose names are letters and digits. Each has a line about each of the
//! others, with a number that fits 32 bits. A line may be repeated, but not contradicted. Two guests
//! alone are neighbours on both sides, so their feelings count twice.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/13), by Eric Wastl. Its answer
//! to part two is computed.
//!
//! [travelling salesman problem]: https://en.wikipedia.org/wiki/Travelling_salesman_problem
//! [Held–Karp algorithm]: https://en.wikipedia.org/wiki/Held%E2%80%93Karp_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Names;
use common::parse::{self, Parsed, error_at, integer, keyword, lines, name};
use common::prelude::*;
use tour::{Costs, Ends, MAX_STOPS, Tour};

/// The guests, and how each feels about sitting next to each of the others.
#[derive(Clone, Debug)]
pub struct Party {
    guests: Names,
    feelings: Costs,
}

impl Puzzle for Party {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 13;
    const NAME: &str = "knights-of-the-dinner-table";
    const TITLE: &str = "Knights of the Dinner Table";
    const SUMMARY: &str = "Seat guests round a table so that they are as happy as can be";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("330").part_two("286")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut guests = Names::default();
        let mut known = FastMap::default();
        for (guest, change, neighbour) in parse::all(input, lines(feeling))? {
            let fault = |why: &str| error_at(input, guest, why);
            let (a, b) = (guests.intern(guest), guests.intern(neighbour));
            ensure!(a != b, fault("nobody can sit next to themselves"));
            ensure!(
                guests.len() <= MAX_STOPS,
                fault(&format!("there are over {MAX_STOPS} guests"))
            );
            let earlier = *known.entry((a, b)).or_insert(change);
            ensure!(earlier == change, fault(&format!("this change was {earlier} before")));
        }
        let feelings = Costs::new(guests.len(), &|a, b| {
            let Some(&change) = known.get(&(a, b)) else {
                let why = format!("{} has no line about {}", guests.name(a), guests.name(b));
                bail!(error_at(input, &input[input.len()..], why));
            };
            Ok(change)
        })?;
        Ok(Self { guests, feelings })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.best_seating(Ends::Ring)?.total.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best_seating(Ends::Free)?.total.into())
    }
}

impl Party {
    fn best_seating(&self, ends: Ends) -> Result<Tour> {
        let pairs = Costs::new(self.guests.len(), &|a, b| Ok(self.pair_score(a, b)))?;
        Ok(pairs.highest(ends))
    }

    fn pair_score(&self, a: usize, b: usize) -> i64 {
        self.feelings.leg(a, b) + self.feelings.leg(b, a)
    }
}

/// A guest, the change in their happiness, and the neighbour who causes it.
fn feeling(input: &[u8]) -> Parsed<'_, (&str, i64, &str)> {
    let sign = keyword("`gain` or `lose`", [("gain", 1), ("lose", -1)]);
    let change = (sign, integer::<u32>.after(" ")).map(|(sign, units)| sign * i64::from(units));
    let neighbour = name.after(" happiness units by sitting next to ").before(".");
    (name, change.after(" would "), neighbour).parse(input)
}
