//! The working: each blueprint's most geodes, and a plan that opens them.

use common::prelude::*;
use common::text::join;

use crate::search::Plan;
use crate::{Blueprint, Blueprints};

impl Explain for Blueprints {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(
            "A plan lists robots with the minutes in which they are built: o for ore, c for clay,",
        );
        out.line(
            "b for obsidian and g for geodes. Other plans may do as well, but none does better.",
        );
        out.part(Part::One, |out| {
            table(self, Part::One, out)?;
            Ok(())
        });
        out.part(Part::Two, |out| {
            table(self, Part::Two, out)?;
            Ok(())
        });
    }
}

fn table(list: &Blueprints, part: Part, out: &mut Explanation) -> Result<()> {
    let build = |&(kind, minute): &(usize, i32)| format!("{}{minute}", ['o', 'c', 'b', 'g'][kind]);
    let row = |(blueprint, plan): (&Blueprint, &Plan)| {
        [
            blueprint.id.to_string(),
            plan.geodes.to_string(),
            join(plan.builds.iter().map(build), " "),
        ]
    };
    out.table(["ID", "geodes", "plan"], list.blueprints.iter().zip(list.plans(part)?).map(row), 30);
    Ok(())
}
