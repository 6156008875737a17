//! # The best tour
//!
//! Days 9 and 13 of 2015, and day 24 of 2016, ask for the best order in which to visit some stops.
//! That is the [travelling salesman problem]. The plain method tries all the [`orders`], but 8 stops
//! have 40,320 of them, and 18 stops have over 6 million billion.
//!
//! The [Held–Karp algorithm] does far less. How a path can go on depends only on the *set* of stops
//! that it has visited, and on the *last* of them. So of all the paths that agree in those two things,
//! we keep only the cheapest. Each set is worked out from the sets with one stop fewer:
//!
//! ```text
//! best({A,B,C,D}, ending at D) = the least of
//!     best({A,B,C}, ending at A) + the leg from A to D
//!     best({A,B,C}, ending at B) + the leg from B to D
//!     best({A,B,C}, ending at C) + the leg from C to D
//! ```
//!
//! A set is held as the bits of a number, so counting upwards reaches every set after its subsets. For
//! 8 stops the table has 256 sets, with 8 entries each. To find the tour itself, we start from the full
//! set and retrace the choices. Day 9's essay has an example.
//!
//! [travelling salesman problem]: https://en.wikipedia.org/wiki/Travelling_salesman_problem
//! [Held–Karp algorithm]: https://en.wikipedia.org/wiki/Held%E2%80%93Karp_algorithm

mod plain;

use common::bits::ones;
use common::prelude::*;
pub use plain::orders;

/// The most stops that a tour may have. Each one more doubles the time and the memory.
pub const MAX_STOPS: usize = 18;

/// A leg costs at most this much either way, so that no sum can overflow.
const MAX_COST: i64 = 1 << 40;

/// The cost of a path that starts at the wrong stop. No sum of legs comes near it.
const FORBIDDEN: i64 = i64::MAX / 2;

/// The cost of the leg from each stop to each other one. Stops are numbered from 0.
#[derive(Clone, Debug)]
pub struct Costs {
    legs: Vec<Vec<i64>>,
}

/// Where a tour starts and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// It starts anywhere and ends anywhere.
    Free,
    /// It starts at stop 0 and ends anywhere.
    FromFirst,
    /// It starts at stop 0 and comes back there.
    Ring,
}

/// A way to visit every stop once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    /// The stops in order. A ring has its first stop again at the end.
    pub stops: Vec<usize>,
    /// What its legs cost together.
    pub total: i64,
}

impl Costs {
    /// Asks `cost` about the leg from each stop to each other one, and passes on its first error.
    /// There must be 1 to [`MAX_STOPS`] stops. A cost may be negative, and has at most 40 bits.
    pub fn new(stops: usize, cost: &dyn Fn(usize, usize) -> Result<i64>) -> Result<Self> {
        ensure!((1..=MAX_STOPS).contains(&stops), "a tour has 1 to {MAX_STOPS} stops");
        let mut legs = vec![vec![0; stops]; stops];
        for (from, row) in legs.iter_mut().enumerate() {
            for to in (0..stops).filter(|&to| to != from) {
                row[to] = cost(from, to)?;
                ensure!((-MAX_COST..=MAX_COST).contains(&row[to]), "a cost overflows 40 bits");
            }
        }
        Ok(Self { legs })
    }

    /// How many stops there are.
    pub fn stops(&self) -> usize {
        self.legs.len()
    }

    /// The cost from one stop to another. Staying at a stop costs 0.
    pub fn leg(&self, from: usize, to: usize) -> i64 {
        self.legs[from][to]
    }

    /// The cost of visiting these stops in this order.
    pub fn total(&self, stops: &[usize]) -> i64 {
        stops.array_windows().map(|&[from, to]| self.leg(from, to)).sum()
    }

    /// A tour with the lowest total.
    pub fn lowest(&self, ends: Ends) -> Tour {
        let best = self.best_paths(ends);
        // The stops are found from the last to the first, so a ring's return comes first.
        let mut stops = if ends == Ends::Ring { vec![0] } else { Vec::new() };
        let mut set = best.height() - 1;
        loop {
            let onward = |stop| stops.last().map_or(0, |&next| self.leg(stop, next));
            let choice = members(set).min_by_key(|&stop| best.row(set)[stop] + onward(stop));
            let Some(stop) = choice else { break };
            stops.push(stop);
            set ^= 1 << stop;
        }
        stops.reverse();
        Tour { total: self.total(&stops), stops }
    }

    /// A tour with the highest total. It is the lowest one when every cost has its sign changed.
    pub fn highest(&self, ends: Ends) -> Tour {
        let Tour { stops, total } = self.negated().lowest(ends);
        Tour { stops, total: -total }
    }

    /// The same costs with their signs changed.
    pub fn negated(&self) -> Self {
        Self { legs: self.legs.iter().map(|row| row.iter().map(|cost| -cost).collect()).collect() }
    }

    /// The table of Held and Karp, with a row for each set and a column for each last stop.
    fn best_paths(&self, ends: Ends) -> Grid<i64> {
        let mut best = Grid::new(self.stops(), 1 << self.stops(), FORBIDDEN);
        for set in 1..best.height() {
            for last in members(set) {
                let before = set ^ (1 << last);
                let paths =
                    members(before).map(|from| best.row(before)[from] + self.leg(from, last));
                // With no stop before it, `last` is also the start.
                let start = if ends == Ends::Free || last == 0 { 0 } else { FORBIDDEN };
                best.row_mut(set)[last] = paths.min().unwrap_or(start);
            }
        }
        best
    }
}

/// The stops in a set.
fn members(set: usize) -> impl Iterator<Item = usize> {
    ones(set as u64)
}
