//! The working: the pulses of the first press, and the counters.

use common::prelude::*;
use common::text::{counted, join};

use crate::simulation::Simulation;
use crate::{Circuit, Counter};

impl Explain for Circuit {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let wires = counted(self.outputs.iter().map(Vec::len).sum(), "wire");
        out.line(format_args!("{} and {wires}.", counted(self.names.len(), "module")));

        out.part(Part::One, |out| {
            let [low, high] = self.pulses()?;
            out.line("The first press:");
            out.line("  button sends low to broadcaster");
            let most = out.limit(20);
            let mut count = 1;
            Simulation::new(self).press(|from, to, is_high| {
                count += 1;
                if count <= most {
                    let from = self.names.name(from);
                    let level = if is_high { "high" } else { "low" };
                    out.line(format_args!("  {from} sends {level} to {}", self.names.name(to)));
                }
            })?;
            out.line(format_args!("That press has {} in all.", counted(count, "pulse")));
            out.line(format_args!("1000 presses: {low} low × {high} high = {}", self.part_one()?));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let presses = self.part_two()?;
            match self.counters() {
                Ok(counters) => {
                    let headings = ["flip-flops, highest first", "hub", "inverter", "wired for", "period"];
                    out.table(headings, counters.iter().map(|counter| self.row(counter)), 10);
                    out.line(format_args!("The least common multiple of the periods is {presses}."));
                }
                Err(flaw) => out.line(format_args!(
                    "Not made of counters: {flaw}.\nIn a simulation, `rx` gets a low pulse at press {presses}."
                )),
            }
            Ok(())
        });
    }
}

impl Circuit {
    fn row(&self, Counter { bits, hub, inverter, period }: &Counter) -> [String; 5] {
        [
            join(bits.iter().rev().map(|&bit| self.names.name(bit)), " "),
            self.names.name(*hub).to_owned(),
            self.names.name(*inverter).to_owned(),
            format!("{period:b}"),
            period.to_string(),
        ]
    }
}
