//! The two methods that people try first: every order, and always the nearest stop.

use std::iter::successors;

use common::prelude::*;

use crate::Costs;

/// Every permutation of `0..stops`, in dictionary order. Past ten stops there are too many, and the
/// error is [`TooSlow`](common::TooSlow).
pub fn orders(stops: usize) -> Result<impl Iterator<Item = Vec<usize>>> {
    let count = (1..=stops).fold(1, usize::saturating_mul);
    Budget::for_plain(50_000_000).spend(count.saturating_mul(stops))?;
    Ok(successors(Some((0..stops).collect()), |order: &Vec<usize>| next_order(order.clone())))
}

/// The tail that only falls cannot grow. So the stop before it is swapped for the next larger one in
/// the tail, and the tail starts again in rising order.
fn next_order(mut order: Vec<usize>) -> Option<Vec<usize>> {
    let pivot = order.array_windows().rposition(|[a, b]| a < b)?;
    let larger = order.iter().rposition(|&stop| stop > order[pivot])?;
    order.swap(pivot, larger);
    order[pivot + 1..].reverse();
    Some(order)
}

impl Costs {
    /// The stops in the order of a greedy tour, which always takes the cheapest leg to a new stop.
    /// It need not be the best tour.
    pub fn greedy(&self, start: usize) -> Vec<usize> {
        let mut stops = vec![start];
        loop {
            let here = stops[stops.len() - 1];
            let unvisited = (0..self.stops()).filter(|stop| !stops.contains(stop));
            let Some(next) = unvisited.min_by_key(|&stop| self.leg(here, stop)) else {
                return stops;
            };
            stops.push(next);
        }
    }
}
