//! The working: the best routes, valve by valve.

use common::bits::ones;
use common::prelude::*;
use common::text::counted;

use crate::search::{Route, budget};
use crate::{MINUTES, Volcano};

impl Explain for Volcano {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let useful = self.useful().len();
        out.line(format_args!("{}, {useful} with a flow.", counted(self.flows.len(), "valve")));
        out.part(Part::One, |out| {
            let network = self.network()?;
            timetable(self, "You", network.start(MINUTES[0]), network.alone(MINUTES[0])?, out)
        });
        out.part(Part::Two, |out| {
            let network = self.network()?;
            let start = network.start(MINUTES[1]);
            let [you, elephant] = network.together(MINUTES[1])?;
            timetable(self, "You", start, you, out)?;
            timetable(self, "The elephant", Route { closed: you.closed, ..start }, elephant, out)
        });
    }
}

/// Finds again the order of the valves that were opened between `start` and `end`, and lists them.
fn timetable(
    volcano: &Volcano,
    who: &str,
    start: Route,
    end: Route,
    out: &mut Explanation,
) -> Result<()> {
    let (network, valves) = (volcano.network()?, volcano.useful());
    let mut budget = budget();
    let mut route = Route { closed: start.closed & !end.closed, ..start };
    let mut rows = Vec::new();
    while route.pressure < end.pressure {
        for next in ones(route.closed).map(|valve| network.open(route, valve)).collect::<Vec<_>>() {
            if network.best(next, end.pressure - 1, &mut budget)?.pressure >= end.pressure {
                route = next;
                break;
            }
        }
        budget.spend(1)?;
        let (valve, left) = (valves[route.place], route.minutes_left);
        let flow = u32::from(volcano.flows[valve]);
        let [minute, flow, left, released] =
            [start.minutes_left - left, flow, left, flow * left].map(|it| it.to_string());
        rows.push([volcano.names.name(valve).to_owned(), minute, flow, left, released]);
    }
    out.line(format_args!("{who} can release {}:", end.pressure));
    out.table(["valve", "opened in minute", "flow", "minutes left", "releases"], rows, 15);
    Ok(())
}
