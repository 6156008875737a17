//! The classic mistakes.

use common::prelude::*;

use crate::{Action, Lights, Rule, SIDE, adjust, follow};

const SHORT: &str = "each rectangle's last row and last column are left out";

pub(crate) fn all() -> Vec<Mistake<Lights>> {
    vec![
        Mistake::in_one(SHORT, |lights| cut_short(lights).part_one()),
        Mistake::in_two(SHORT, |lights| cut_short(lights).part_two()),
        Mistake::in_one("`toggle` always turns a light on", |lights| {
            toggling_as(lights, Action::TurnOn).part_one()
        }),
        Mistake::in_one("`toggle` always turns a light off", |lights| {
            toggling_as(lights, Action::TurnOff).part_one()
        }),
        Mistake::in_one("every row of the grid is the same list", |lights| {
            let mut lights = lights.clone();
            for instruction in &mut lights.instructions {
                // An even number of rows toggles the one list back to what it was.
                let is_undone =
                    instruction.action == Action::Toggle && instruction.rows.len() % 2 == 0;
                instruction.rows = if is_undone { 0..0 } else { 0..SIDE };
            }
            lights.part_one()
        }),
        Mistake::in_two("a brightness can go below zero", |lights| total(lights, unbounded)),
        Mistake::in_two("a brightness is raised to zero only at the very end", |lights| {
            let mut blocks = follow(&lights.instructions, unbounded)?;
            blocks.values = blocks.values.map(|&level| level.max(0));
            Ok(blocks.total().into())
        }),
        Mistake::in_two("`turn off` sets the brightness to zero", |lights| {
            total(lights, |action, blocks| match action {
                Action::TurnOff => blocks.fill(0),
                _ => adjust(action, blocks),
            })
        }),
        Mistake::in_two("`toggle` adds 1, and not 2", |lights| {
            toggling_as(lights, Action::TurnOn).part_two()
        }),
    ]
}

fn total(lights: &Lights, rule: Rule<i32>) -> Result<Answer> {
    Ok(follow(&lights.instructions, rule)?.total().into())
}

fn unbounded(action: Action, blocks: &mut [i32]) {
    match action {
        Action::TurnOff => blocks.iter_mut().for_each(|level| *level -= 1),
        _ => adjust(action, blocks),
    }
}

fn cut_short(lights: &Lights) -> Lights {
    let mut lights = lights.clone();
    for instruction in &mut lights.instructions {
        instruction.columns.end -= 1;
        instruction.rows.end -= 1;
    }
    lights
}

fn toggling_as(lights: &Lights, action: Action) -> Lights {
    let mut lights = lights.clone();
    for instruction in &mut lights.instructions {
        if instruction.action == Action::Toggle {
            instruction.action = action;
        }
    }
    lights
}
