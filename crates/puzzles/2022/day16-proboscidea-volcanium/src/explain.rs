//! The working: the best routes, valve by valve.

use common::prelude::*;
use common::text::counted;

use crate::search::Route;
use crate::{MINUTES, Volcano};

impl Explain for Volcano {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let useful = self.flows.iter().filter(|&&flow| flow > 0).count();
        out.line(format_args!("{}, {useful} with a flow.", counted(self.flows.len(), "valve")));
        out.part(Part::One, |out| timetable(self, "You", self.alone()?, MINUTES[0], out));
        out.part(Part::Two, |out| {
            let [you, elephant] = self.together()?;
            timetable(self, "You", you, MINUTES[1], out)?;
            timetable(self, "The elephant", elephant, MINUTES[1], out)?;
            Ok(())
        });
    }
}

fn timetable(
    volcano: &Volcano,
    who: &str,
    route: &Route,
    minutes: u32,
    out: &mut Explanation,
) -> Result<()> {
    let network = volcano.network()?;
    let (mut so_far, mut rows) = (network.start(minutes), Vec::new());
    for &valve in &route.order[..route.length.into()] {
        so_far = network.open(&so_far, valve.into());
        let (valve, left) = (network.valves[so_far.place], so_far.minutes_left);
        let flow = u32::from(volcano.flows[valve]);
        let [minute, flow, left, released] =
            [minutes - left, flow, left, flow * left].map(|it| it.to_string());
        rows.push([volcano.names.name(valve).to_owned(), minute, flow, left, released]);
    }
    out.line(format_args!("{who} can release {}:", route.pressure));
    out.table(["valve", "opened in minute", "flow", "minutes left", "releases"], rows, 15);
    Ok(())
}
