//! The working: the estimate at the start, and the steps of one shortest way.

use std::iter::successors;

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
    out.line(format_args!(
        "If no chip could be fried, it would take {estimate}. One shortest way:"
    ));
    let mut rows = Vec::new();
    for (step, &[from, to]) in (1_usize..).zip(way.array_windows()) {
        let load = carry(&mut elements, from.lift, to).context("a step has no load")?;
        rows.push([step.to_string(), (to.lift + 1).to_string(), load]);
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

/// Moves one or two items from a floor so that the elements are in the next state, and names them.
fn carry(elements: &mut [Element], from: usize, next: State) -> Option<String> {
    // Of elements whose items are on the same floors, two are as many as a step can use.
    let mut alike = FastMap::<_, usize>::default();
    let mut here = Vec::new();
    for (index, element) in elements.iter_mut().enumerate() {
        let count = alike.entry((element.generator, element.chip)).or_default();
        *count += 1;
        let kinds = KINDS.into_iter().filter(|kind| *count <= 2 && *floor(element, kind) == from);
        here.extend(kinds.map(|kind| (index, kind)));
    }

    let singles = here.iter().map(|&item| vec![item]);
    let pairs =
        here.iter().flat_map(|&a| here.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b]));
    for load in singles.chain(pairs) {
        put(elements, &load, next.lift);
        if State::new(next.lift, elements) == next {
            let names =
                load.iter().map(|&(index, kind)| format!("{} {kind}", elements[index].name));
            return Some(join(names, ", "));
        }
        put(elements, &load, from);
    }
    None
}

const KINDS: [&str; 2] = ["generator", "chip"];

fn put(elements: &mut [Element], load: &[(usize, &str)], to: usize) {
    for &(index, kind) in load {
        *floor(&mut elements[index], kind) = to;
    }
}

fn floor<'a>(element: &'a mut Element, kind: &str) -> &'a mut usize {
    if kind == "chip" { &mut element.chip } else { &mut element.generator }
}
