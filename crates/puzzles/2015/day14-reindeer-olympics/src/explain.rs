//! The working: each reindeer's distance, the changes of lead, and the points.

use common::prelude::*;
use common::text::join;

use crate::{Race, Reindeer};

/// How many reindeer are shown, and how many changes of lead.
const SHOWN: usize = 10;

impl Explain for Race {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let seconds = self.seconds;
        out.part(Part::One, |out| {
            out.line(format_args!("After {seconds} seconds:"));
            let row = |it: &Reindeer| {
                let (cycles, remainder) = (seconds / it.cycle(), seconds % it.cycle());
                let numbers = [it.cycle(), cycles, remainder, it.distance(seconds)];
                let [cycle, cycles, remainder, km] = numbers.map(|number| number.to_string());
                [it.name.clone(), cycle, cycles, remainder, km]
            };
            let headings = ["reindeer", "cycle", "whole cycles", "seconds left over", "km"];
            out.table(headings, self.herd.iter().map(row), SHOWN);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let changes = first_changes_of_lead(self)?;
            out.line("The first changes of lead:");
            out.table(["after second", "km", "in the lead"], changes, SHOWN);
            let points = self.herd.iter().zip(self.points()?);
            let rows = points.map(|(it, points)| [it.name.clone(), points.to_string()]);
            out.gap();
            out.table(["reindeer", "points"], rows, SHOWN);
            Ok(())
        });
    }
}

fn first_changes_of_lead(race: &Race) -> Result<Vec<[String; 3]>> {
    let mut changes = Vec::new();
    let mut before = Vec::new();
    race.run(|second, leaders| {
        if changes.len() < SHOWN && leaders != before {
            let km = race.herd[leaders[0]].distance(second);
            let names = leaders.iter().map(|&leader| &race.herd[leader].name);
            changes.push([second.to_string(), km.to_string(), join(names, ", ")]);
            before = leaders.to_vec();
        }
    })?;
    Ok(changes)
}
