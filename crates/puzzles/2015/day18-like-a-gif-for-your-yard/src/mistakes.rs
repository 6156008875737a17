//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::{Lights, OFF, ON, Yard, count, light_corners, step};

pub(crate) fn all() -> Vec<Mistake<Yard>> {
    vec![
        Mistake::in_one(
            "lights are changed in place, while their neighbours still need them",
            |yard| run(&yard.lights, yard.steps[0], in_place),
        ),
        Mistake::in_one("the grid wraps round at all four edges", |yard| {
            run(&yard.lights, yard.steps[0], |lights| wrapping(lights, true))
        }),
        Mistake::in_one(
            "an index of -1 wraps round to the last row or column, as it does in Python",
            |yard| run(&yard.lights, yard.steps[0], |lights| wrapping(lights, false)),
        ),
        Mistake::in_two("the corners are not turned on until after the first step", |yard| {
            run(&yard.lights, yard.steps[1], |lights| with_corners(step(lights)))
        }),
        Mistake::in_two(
            "the corners are turned on before each step, but not after the last",
            |yard| run(&yard.lights, yard.steps[1], |lights| step(&with_corners(lights.clone()))),
        ),
        Mistake::in_two("the lights go on from where part one left them", |yard| {
            Yard { lights: yard.animate(Part::One, |_| {})?, ..*yard }.part_two()
        }),
    ]
}

/// How many lights are on after some steps of a faulty kind.
fn run(start: &Lights, steps: usize, faulty: fn(&Lights) -> Lights) -> Result<Answer> {
    let mut budget = Budget::for_plain(20_000_000);
    let mut lights = start.clone();
    for _ in 0..steps {
        budget.spend(lights.cells().len())?;
        lights = faulty(&lights);
    }
    Ok(count(&lights).into())
}

fn with_corners(mut lights: Lights) -> Lights {
    light_corners(&mut lights);
    lights
}

fn in_place(lights: &Lights) -> Lights {
    let mut lights = lights.clone();
    for y in 1..lights.height() - 1 {
        for x in 1..lights.width() - 1 {
            let light = Point::new(x, y);
            let lit: u8 = lights.neighbours(light, Touch::Corners).map(|near| lights[near]).sum();
            lights[light] = u8::from(lit == 3 || (lit == 2 && lights[light] == ON));
        }
    }
    lights
}

/// A step in which the border at the top and the left shows the opposite edge. With `both_ways`, so
/// does the border at the bottom and the right.
fn wrapping(lights: &Lights, both_ways: bool) -> Lights {
    let wrap = |at: usize, length: usize| match at {
        0 => length - 2,
        _ if both_ways && at == length - 1 => 1,
        _ => at,
    };
    let (width, height) = (lights.width(), lights.height());
    let shown = |Point { x, y }| lights[Point::new(wrap(x, width), wrap(y, height))];
    let mut next = step(&Grid::from_fn(width, height, shown));
    next.row_mut(0).fill(OFF);
    next.row_mut(height - 1).fill(OFF);
    next
}
