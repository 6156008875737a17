//! The working: the estimate at the start, and the steps of one shortest way.

use std::iter::{once, successors};

use common::prelude::*;
use common::text::{counted, join};

use crate::{Element, Facility, State};

impl Explain for Facility {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| show(self.elements(part), out));
        }
    }
}

fn show(mut elements: Vec<Element>, out: &mut Explanation) -> Result<()> {
    let start = State::new(0, &elements);
    out.line("The floors at the start:");
    let row =
        |it: &Element| [it.name.clone(), (it.generator + 1).to_string(), (it.chip + 1).to_string()];
    out.table(["element", "generator", "chip"], elements.iter().map(row), 7);

    let way = shortest_way(start)?;
    let estimate = counted(start.estimate() as usize, "step");
    out.line(format_args!("If no chip could be fried, it would take {estimate}."));
    out.line("One shortest way by the real rules:");
    let mut rows = Vec::new();
    for (step, &[from, to]) in (1_usize..).zip(way.array_windows()) {
        let load = load(&mut elements, from, to).context("a step has no load")?;
        rows.push([step.to_string(), (to.elevator + 1).to_string(), load]);
    }
    out.table(["step", "to floor", "carrying"], rows, 14);
    Ok(())
}

/// The states of a shortest way. Every step can be undone, so it is found backwards from the goal.
fn shortest_way(start: State) -> Result<Vec<State>> {
    // This also shows that the search below ends.
    start.fewest_steps()?;
    let mut steps_to = FastMap::default();
    let mut goal = start;
    for (state, steps) in start.search() {
        steps_to.insert(state, steps);
        goal = state;
        if state.estimate() == 0 {
            break;
        }
    }
    let back = |state: &State| {
        let nearer = steps_to[state].checked_sub(1)?;
        state.moves().into_iter().find(|before| steps_to.get(before) == Some(&nearer))
    };
    let mut way: Vec<_> = successors(Some(goal), back).collect();
    way.reverse();
    Ok(way)
}

/// Moves the items of one step, and names them.
fn load(elements: &mut [Element], from: State, to: State) -> Option<String> {
    let is_done = |state: State| state.pairs == to.pairs;
    let halfway = from
        .with_an_item_moved(to.elevator)
        .find(|&one| is_done(one) || one.with_an_item_moved(to.elevator).any(is_done))?;
    let first = carry(elements, from, halfway, to.elevator)?;
    let second = carry(elements, halfway, to, to.elevator);
    Some(join(once(first).chain(second), ", "))
}

/// Moves the one item in which two states differ to a floor, and names it.
fn carry(elements: &mut [Element], before: State, after: State, floor: usize) -> Option<String> {
    let growth = |g: usize, c: usize| after.pairs[g][c].cmp(&before.pairs[g][c]);
    let element = elements.iter_mut().find(|it| growth(it.generator, it.chip).is_lt())?;
    if growth(floor, element.chip).is_gt() {
        element.generator = floor;
        Some(format!("{} generator", element.name))
    } else {
        element.chip = floor;
        Some(format!("{} chip", element.name))
    }
}
