//! Branch and bound over the orders in which to open the valves.

use std::cmp::Reverse;

use common::bits::ones;
use common::prelude::*;
use common::search::breadth_first;

use crate::{MINUTES, Volcano};

/// The valves that have a flow, largest first. A *place* is an index into those, or one more for
/// `AA`.
#[derive(Clone, Debug)]
pub(crate) struct Network {
    flows: Vec<u32>,
    /// The minutes that it takes to go from a row's place to a column's valve, and open it.
    costs: Grid<u32>,
    /// The least cost between two different valves.
    cheapest: u32,
    /// The most that could still be released with a row's minutes left, just after opening a
    /// column's valve, if valves could be opened again and again.
    ceilings: Grid<u32>,
}

/// One worker's progress, just after opening a valve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    pub(crate) place: usize,
    pub(crate) minutes_left: u32,
    /// A bit for each valve that may still be opened.
    pub(crate) closed: u64,
    /// All that the opened valves will have released by the end.
    pub(crate) pressure: u32,
}

impl Volcano {
    /// The numbers of the valves that have a flow, largest flow first.
    pub(crate) fn useful(&self) -> Vec<usize> {
        let mut valves: Vec<_> = (0..self.flows.len()).filter(|&it| self.flows[it] > 0).collect();
        valves.sort_by_key(|&valve| Reverse(self.flows[valve]));
        valves
    }
}

impl Network {
    pub(crate) fn new(volcano: &Volcano) -> Result<Self> {
        let valves = volcano.useful();
        ensure!(valves.len() <= 64, "more than 64 valves have a flow");
        let flows: Vec<_> = valves.iter().map(|&valve| volcano.flows[valve].into()).collect();

        let mut costs = Grid::new(valves.len(), valves.len() + 1, u32::MAX);
        for (place, &from) in valves.iter().chain([&volcano.start]).enumerate() {
            let reached = breadth_first([from], |&valve| volcano.tunnels[valve].iter().copied());
            for (valve, steps) in reached.filter(|&(valve, _)| volcano.flows[valve] > 0) {
                let column = valves.iter().take_while(|&&it| it != valve).count();
                costs.row_mut(place)[column] = u32::try_from(steps + 1)?;
            }
        }

        let between = costs.points().filter(|&Point { x, y }| x != y && y < valves.len());
        let cheapest = between.map(|point| costs[point]).min().unwrap_or(1);

        let mut ceilings = Grid::new(valves.len(), MINUTES[0] as usize + 1, 0);
        for Point { x: from, y: minutes } in ceilings.points() {
            let onward = (0..valves.len()).filter(|&to| to != from).map(|to| {
                let left = (minutes as u32).saturating_sub(costs.row(from)[to]);
                flows[to] * left + ceilings.row(left as usize)[to]
            });
            ceilings.row_mut(minutes)[from] = onward.max().unwrap_or(0);
        }
        Ok(Self { flows, costs, cheapest, ceilings })
    }

    /// The best route for one worker.
    pub(crate) fn alone(&self, minutes: u32) -> Result<Route> {
        self.best(self.start(minutes), 0, &mut budget())
    }

    /// The best pair of routes for two workers.
    pub(crate) fn together(&self, minutes: u32) -> Result<[Route; 2]> {
        let start = self.start(minutes);
        let mut pair = [start; 2];
        let mut total = 0_u32;
        let mut add_elephant = |you: Route, budget: &mut Budget| {
            let floor = total.saturating_sub(you.pressure);
            let elephant = self.best(Route { closed: you.closed, ..start }, floor, budget)?;
            if you.pressure + elephant.pressure > total {
                pair = [you, elephant];
                total = you.pressure + elephant.pressure;
            }
            Ok(total / 2)
        };
        // Your best route makes a good first pair, which rules most of the others out.
        let mut budget = budget();
        let half = add_elephant(self.best(start, 0, &mut budget)?, &mut budget)?;
        self.search(start, half, &mut budget, &mut add_elephant)?;
        Ok(pair)
    }

    /// A route that has not left `AA`.
    pub(crate) fn start(&self, minutes: u32) -> Route {
        let closed = (0..self.flows.len()).map(|valve| 1 << valve).sum();
        Route { place: self.flows.len(), minutes_left: minutes, closed, pressure: 0 }
    }

    /// The route with one more valve. If that is too far away, no minutes are left.
    #[inline]
    pub(crate) fn open(&self, route: Route, valve: usize) -> Route {
        let minutes_left = route.minutes_left.saturating_sub(self.costs.row(route.place)[valve]);
        let pressure = route.pressure + self.flows[valve] * minutes_left;
        Route { place: valve, minutes_left, closed: route.closed & !(1 << valve), pressure }
    }

    /// The best way to go on from `start` if it releases more than `floor`, and otherwise `start`.
    pub(crate) fn best(&self, start: Route, floor: u32, budget: &mut Budget) -> Result<Route> {
        let mut best = start;
        self.search(start, floor, budget, &mut |route, _| {
            best = route;
            Ok(route.pressure)
        })?;
        Ok(best)
    }

    /// Shows `visit` each route from this one on that releases more than `floor`. Both `visit` and
    /// the search give back the new floor.
    fn search(
        &self,
        route: Route,
        mut floor: u32,
        budget: &mut Budget,
        visit: &mut impl FnMut(Route, &mut Budget) -> Result<u32>,
    ) -> Result<u32> {
        budget.spend(self.flows.len())?;
        if route.pressure > floor {
            floor = visit(route, budget)?;
        }
        for next in ones(route.closed).map(|valve| self.open(route, valve)) {
            if next.minutes_left > 0 && self.may_beat(next, floor) {
                floor = self.search(next, floor, budget, visit)?;
            }
        }
        Ok(floor)
    }

    /// Whether both optimists think that the route can come to more than `floor`.
    #[inline]
    fn may_beat(&self, route: Route, floor: u32) -> bool {
        let reopening = self.ceilings.row(route.minutes_left as usize)[route.place];
        let left = |nth| route.minutes_left.checked_sub(self.cheapest.saturating_mul(nth));
        let in_turn = ones(route.closed).zip(1..);
        let in_turn = in_turn.map_while(|(valve, nth)| Some(self.flows[valve] * left(nth)?));
        route.pressure + reopening > floor && route.pressure + in_turn.sum::<u32>() > floor
    }
}

pub(crate) fn budget() -> Budget {
    Budget::new(500_000_000, || anyhow!("there are too many good routes to try"))
}
