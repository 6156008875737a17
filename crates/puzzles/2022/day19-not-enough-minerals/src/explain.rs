//! The working: each blueprint's most geodes, and a plan that opens them.

use common::prelude::*;
use common::text::join;

use crate::{Blueprint, Blueprints, State, most_geodes};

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
        out.part(Part::One, |out| table(&self.blueprints, 24, out));
        out.part(Part::Two, |out| table(self.first_three(), 32, out));
    }
}

impl Blueprints {
    pub(crate) fn first_three(&self) -> &[Blueprint] {
        &self.blueprints[..self.blueprints.len().min(3)]
    }
}

fn table(list: &[Blueprint], minutes: i32, out: &mut Explanation) -> Result<()> {
    let mut budget = Budget::new(600_000_000, || anyhow!("there are too many plans to try"));
    let mut rows = Vec::new();
    for (blueprint, geodes) in list.iter().zip(most_geodes(list, minutes)?) {
        let plan = plan(blueprint, minutes, geodes, &mut budget)?;
        rows.push([blueprint.id.to_string(), geodes.to_string(), join(plan, " ")]);
    }
    out.table(["ID", "geodes", "plan"], rows, 30);
    Ok(())
}

/// Robots that open this many geodes: each is one after which the search can still get there.
fn plan(
    blueprint: &Blueprint,
    minutes: i32,
    geodes: i32,
    budget: &mut Budget,
) -> Result<Vec<String>> {
    let mut state = State { minutes_left: minutes, robots: [1, 0, 0], stock: [0; 3], geodes: 0 };
    let mut plan = Vec::new();
    while state.geodes < geodes {
        for (kind, letter) in ['o', 'c', 'b', 'g'].into_iter().enumerate().rev() {
            if let Some(next) = blueprint.build(&state, kind)
                && blueprint.search(&next, geodes - 1, budget)? == geodes
            {
                plan.push(format!("{letter}{}", minutes - next.minutes_left));
                state = next;
                break;
            }
        }
        budget.spend(1)?;
    }
    Ok(plan)
}
