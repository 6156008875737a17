//! # All in a Single Night
//!
//! A list gives the distance between every two places. A route visits each place once, and may start
//! and end anywhere. Part one wants the shortest route, and part two the longest.
//!
//! This is the [travelling salesman problem], without the journey home. The [`plain`] solution tries
//! every order of the places, of which 8 places have 40,320.
//!
//! But London, Dublin, Belfast and Dublin, London, Belfast have both visited the same places and ended
//! in Belfast. Whatever comes next, the shorter of the two stays the shorter. So the
//! [Held–Karp algorithm] keeps just one distance for each *set* of places and each *last* place. It
//! builds each set from those with one place fewer. Here is the example:
//!
//! ```text
//! set     last   comes from                        shortest
//! L D     L, D                                          464
//! L B     L, B                                          518
//! D B     D, B                                          141
//! L D B   L      D: 141 + 464, or B: 141 + 518          605
//! L D B   D      L: 518 + 464, or B: 518 + 141          659
//! L D B   B      L: 464 + 518, or D: 464 + 141          605
//! ```
//!
//! The longest route is the shortest one when every distance has its sign changed. The algorithm is
//! in the [`tour`] crate, since two later puzzles need it too.
//!
//! Each further place more than doubles the work, so 18 places take thousands of times as long as 8.
//! No method is known that avoids such growth.
//!
//! ## House rules
//!
//! There are 2 to 18 places, whose names are letters and digits. Every pair has a distance, which fits
//! 32 bits and holds both ways. A pair may be listed again, but only with the same distance.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/9), by Eric Wastl.
//!
//! [travelling salesman problem]: https://en.wikipedia.org/wiki/Travelling_salesman_problem
//! [Held–Karp algorithm]: https://en.wikipedia.org/wiki/Held%E2%80%93Karp_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Names;
use common::parse::{self, Parsed, error_at, integer, lines, name};
use common::prelude::*;
use tour::{Costs, Ends, MAX_STOPS};

/// The places, and the distances between them.
#[derive(Clone, Debug)]
pub struct Atlas {
    places: Names,
    distances: Costs,
}

impl Puzzle for Atlas {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 9;
    const NAME: &str = "all-in-a-single-night";
    const TITLE: &str = "All in a Single Night";
    const SUMMARY: &str = "Find the shortest route that visits every place once";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("605").part_two("982")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut places = Names::default();
        let mut known = FastMap::default();
        for (from, to, distance) in parse::all(input, lines(road))? {
            let fault = |why: &str| error_at(input, from, why);
            let (a, b) = (places.intern(from), places.intern(to));
            ensure!(a != b, fault("a distance is between two different places"));
            ensure!(
                places.len() <= MAX_STOPS,
                fault(&format!("there are over {MAX_STOPS} places"))
            );
            let earlier = *known.entry(pair(a, b)).or_insert(distance);
            ensure!(earlier == distance, fault(&format!("this distance was {earlier} before")));
        }
        let distances = Costs::new(places.len(), &|a, b| {
            let Some(&distance) = known.get(&pair(a, b)) else {
                let why = format!("{} to {} has no distance", places.name(a), places.name(b));
                bail!(error_at(input, &input[input.len()..], why));
            };
            Ok(distance.into())
        })?;
        Ok(Self { places, distances })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.distances.lowest(Ends::Free).total.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.distances.highest(Ends::Free).total.into())
    }
}

/// Two places, in an order that is the same for both directions.
fn pair(a: usize, b: usize) -> (usize, usize) {
    (a.min(b), a.max(b))
}

fn road(input: &[u8]) -> Parsed<'_, (&str, &str, u32)> {
    (name, name.after(" to "), integer.after(" = ")).parse(input)
}
