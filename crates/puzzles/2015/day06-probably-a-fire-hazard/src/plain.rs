//! Every light by itself, in a grid of a million.

use common::prelude::*;

use crate::{Action, Lights, SIDE};

/// The sum of all the lights. In part one, a light is 1 when it is on.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let change = match part {
        Part::One => switch,
        Part::Two => adjust,
    };
    let mut budget = Budget::for_plain(1_000_000_000);
    let mut lights = Grid::new(SIDE, SIDE, 0);
    for instruction in Lights::parse(input)?.instructions {
        budget.spend(instruction.columns.len() * instruction.rows.len())?;
        for y in instruction.rows {
            for x in instruction.columns.clone() {
                let light = &mut lights[Point::new(x, y)];
                *light = change(instruction.action, *light);
            }
        }
    }
    Ok(lights.cells().iter().map(|&light| u64::from(light)).sum::<u64>().into())
}

fn switch(action: Action, light: u32) -> u32 {
    match action {
        Action::TurnOn => 1,
        Action::TurnOff => 0,
        Action::Toggle => 1 - light,
    }
}

fn adjust(action: Action, brightness: u32) -> u32 {
    match action {
        Action::TurnOn => brightness + 1,
        Action::TurnOff => brightness.saturating_sub(1),
        Action::Toggle => brightness + 2,
    }
}
