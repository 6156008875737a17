//! The working: the walk from `AAA`, and each ghost's cycle.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Ghost, Network, Node};

impl Explain for Network {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (turns, nodes) = (counted(self.turns.len(), "turn"), counted(self.names.len(), "node"));
        out.line(format_args!("{turns} and {nodes}."));

        out.part(Part::One, |out| {
            let mut node = self.aaa()?;
            let answer = self.steps_to_zzz(node)?;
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
            let row = |ghost: &Ghost| {
                let end = |(step, node)| format!("{} at {step}", self.names.name(node));
                let ends = join(self.visits(ghost).take(most).map(end), ", ");
                let start = self.names.name(ghost.start).to_owned();
                [start, ghost.lead_in.to_string(), ghost.period.to_string(), ends]
            };
            let headings = ["ghost", "after step", "repeats every", "ends, until it repeats"];
            out.table(headings, self.ghosts()?.iter().map(row), 12);
            Ok(())
        });
    }
}

impl Network {
    /// Each step at which a ghost is on an end, with that end.
    pub(crate) fn visits(&self, ghost: &Ghost) -> impl Iterator<Item = (u64, Node)> {
        let mut node = ghost.start;
        let steps = (1..=ghost.lead_in + ghost.period).zip(self.turns.iter().cycle());
        steps.filter_map(move |(step, &turn)| {
            node = self.exits[turn][node];
            ghost.ends.binary_search(&step).is_ok().then_some((step, node))
        })
    }
}
