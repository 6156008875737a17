//! The working: the walk from `AAA`, and each ghost's cycle.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Network, Route};

impl Explain for Network {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (turns, nodes) = (counted(self.turns.len(), "turn"), counted(self.names.len(), "node"));
        out.line(format_args!("{turns} and {nodes}."));

        out.part(Part::One, |out| {
            let answer = self.steps_to_zzz()?;
            let mut node = self.aaa()?;
            let walk = (1..=answer).zip(self.turns.iter().cycle()).map(|(step, &turn)| {
                let from = self.names.name(node);
                node = self.exits[turn][node];
                (step, from, ["left", "right"][turn], self.names.name(node))
            });
            let rows = walk.map(|(step, from, way, to)| {
                std::fmt::from_fn(move |f| write!(f, "step {step}: {way} from {from} to {to}"))
            });
            out.list(rows, 12);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let most = out.limit(10);
            let row = |route: &Route| {
                let end = |&(step, node): &_| format!("{} at {step}", self.names.name(node));
                let ends = join(route.ends.iter().take(most).map(end), ", ");
                let start = self.names.name(route.start).to_owned();
                [start, route.lead_in.to_string(), route.period.to_string(), ends]
            };
            let headings = ["ghost", "after step", "repeats every", "ends, until it repeats"];
            out.table(headings, self.routes()?.iter().map(row), 12);
            Ok(())
        });
    }
}
