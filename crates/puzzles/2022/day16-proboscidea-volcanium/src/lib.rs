//! # Proboscidea Volcanium
//!
//! Tunnels join some valves. Taking a tunnel or opening a valve takes a minute, and an open valve
//! releases its flow in every minute that is left. Part one wants the most pressure that you can
//! release in 30 minutes, and part two the most in 26 with an elephant working beside you.
//!
//! The [`plain`] solution goes minute by minute through every place and set of open valves. For
//! part two it then tries every pair of sets that share no valve.
//!
//! Most valves have no flow, so [breadth-first search] reduces the tunnels to the times between
//! those that do. A route is then just an order of valves, and each is credited at once with all
//! that it will ever release. With tunnels `BB - AA - CC`, and flows of 10 at `BB` and 5 at `CC`:
//!
//! ```text
//! order      minutes left    releases
//! BB, CC     28, 25          10 × 28 +  5 × 25 = 405
//! CC, BB     28, 25           5 × 28 + 10 × 25 = 390
//! ```
//!
//! [Branch and bound] tries the orders depth first, and gives a route up once even an optimist
//! would not expect it to beat the best so far. We ask two optimists. One opens the closed valves
//! largest first, as if each were as near to the last as any two valves are. The other keeps the
//! real distances, but may open a valve again and again. That game depends only on the place and
//! the minutes left, so [dynamic programming] solves all of it beforehand.
//!
//! In part two, one of the two workers releases at least half of the total, and it may as well be
//! you. So only your routes that release over half of the best total so far are of interest, and
//! those are few. For each, the same search finds what the elephant can do with the other valves.
//! Your route may have to stop early. Above, you alone would release 345 in 26 minutes, but it is
//! better to leave `CC` to the elephant, for 240 + 120.
//!
//! ## House rules
//!
//! Everyone starts at `AA`, which may have a flow. A tunnel goes one way unless both ends list it.
//! Flows go up to 65535, and at most 64 valves have any. A part gives up past a work limit, which
//! can happen when dozens of similar valves lie close together. An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/16), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [Branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod search;
#[cfg(test)]
mod tests;

use common::Names;
use common::parse::{self, Parsed, error_at, integer, keyword, lines, list, name, preceded};
use common::prelude::*;
use search::Network;

/// The valves and their tunnels. A valve's number is its line's, from 0.
#[derive(Clone, Debug)]
pub struct Volcano {
    names: Names,
    flows: Vec<u16>,
    tunnels: Vec<Vec<usize>>,
    start: usize,
    network: Shared<Network>,
}

/// The time that there is in each part.
const MINUTES: [u32; 2] = [30, 26];

impl Puzzle for Volcano {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 16;
    const NAME: &str = "proboscidea-volcanium";
    const TITLE: &str = "Proboscidea Volcanium";
    const SUMMARY: &str = "Open valves in the order that releases the most pressure";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1651").part_two("1707")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let valves = parse::all(input, lines(valve))?;
        let mut names = Names::with_capacity(valves.len());
        for (number, &(name, ..)) in valves.iter().enumerate() {
            let is_new = names.intern(name) == number;
            ensure!(is_new, error_at(input, name, format!("valve {name} already has a line")));
        }
        let find = |name, at| {
            names.find(name).ok_or_else(|| error_at(input, at, format!("there is no valve {name}")))
        };
        let tunnels =
            valves.iter().map(|(.., exits)| exits.iter().map(|&it| find(it, it)).collect());
        let tunnels = tunnels.collect::<Result<_, _>>()?;
        let flows = valves.iter().map(|&(_, flow, _)| flow).collect();
        let start = find("AA", input)?;
        Ok(Self { names, flows, tunnels, start, network: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.network()?.alone(MINUTES[0])?.pressure.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let [you, elephant] = self.network()?.together(MINUTES[1])?;
        Ok((you.pressure + elephant.pressure).into())
    }
}

impl Volcano {
    fn network(&self) -> Result<&Network> {
        self.network.get(|| Network::new(self))
    }
}

/// A valve's name, its flow, and the names that its tunnels lead to.
fn valve(input: &[u8]) -> Parsed<'_, (&str, u16, Vec<&str>)> {
    let wordings = [("tunnels lead to valves ", ()), ("tunnel leads to valve ", ())];
    let wording = keyword("`tunnels lead to valves` or `tunnel leads to valve`", wordings);
    let flow = integer.after(" has flow rate=").before("; ");
    (name.after("Valve "), flow, preceded(wording, list(",", name))).parse(input)
}
