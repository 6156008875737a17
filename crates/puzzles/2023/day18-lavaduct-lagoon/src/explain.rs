//! The working: the corners, and the terms of Pick's theorem.

use common::prelude::*;

use crate::{DigPlan, Step, area, lagoon, stretches, trench};

impl Explain for DigPlan {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["The trench, shading from gold at its start to red at its end", ""];

    fn working(&self, out: &mut Explanation) {
        out.line("Digging starts at 0,0, and y grows downwards.");
        for part in Part::BOTH {
            out.part(part, |out| {
                let steps = &self.steps(part)?;
                let row = |(step, [_, to]): (&Step, [Vec2; 2])| {
                    [
                        step.way.to_string(),
                        step.length.to_string(),
                        to.x.to_string(),
                        to.y.to_string(),
                    ]
                };
                out.table(
                    ["dig", "length", "to x", "y"],
                    steps.iter().zip(stretches(steps)).map(row),
                    14,
                );
                let (lagoon, area, trench) = (lagoon(steps)?, area(steps), trench(steps));
                out.line(format_args!(
                    "The trench has {trench} cells, and {} are inside it.",
                    lagoon - trench
                ));
                out.line(format_args!("shoelace area {area} + {trench} / 2 + 1 = {lagoon}"));
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        if part == Part::Two {
            return Ok(None);
        }
        let steps = &self.steps(Part::One)?;
        let corner =
            |pick| stretches(steps).fold(Vec2::ZERO, |corner, [_, to]| corner.zip(to, pick));
        let [low, high] = [i64::min as fn(_, _) -> _, i64::max].map(corner);
        let far =
            (high - low).point().filter(|far| far.x.max(far.y) < 4000 && trench(steps) < 1 << 24);
        let far = far.context("the trench is too large to draw")?;
        let mut picture = Picture::new(far.x + 1, far.y + 1, Colour::NIGHT);
        for (index, (step, [from, _])) in steps.iter().zip(stretches(steps)).enumerate() {
            for along in 1..=step.length {
                let at = from - low + step.way.step() * along.cast_signed();
                picture[at] = Colour::GOLD.blend(Colour::CORAL, index, steps.len());
            }
        }
        Ok(Some(picture))
    }
}
