//! The working: the steps up and down, and the last few before the basement.

use common::prelude::*;
use common::text::counted;

use crate::Directions;

/// How many steps are shown.
const SHOWN: usize = 8;

impl Explain for Directions {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let size = counted(self.steps.len(), "step");
        out.line(format_args!("Santa takes {size} from floor 0. Positions count from 1."));
        out.part(Part::One, |out| {
            out.table(HEADINGS, rows(self), SHOWN);
            let ups = self.steps.iter().filter(|&&step| step == 1).count();
            let downs = self.steps.len() - ups;
            out.line(format_args!("{ups} up − {downs} down = {}", self.last_floor()));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let position = self.first_in_basement()?;
            let skipped = position.saturating_sub(out.limit(SHOWN));
            out.line("The steps that first lead into the basement:");
            out.table(HEADINGS, rows(self).take(position).skip(skipped), SHOWN);
            Ok(())
        });
    }
}

const HEADINGS: [&str; 3] = ["position", "bracket", "floor"];

fn rows(directions: &Directions) -> impl Iterator<Item = [String; 3]> {
    let steps = directions.steps.iter().zip(directions.floors());
    (1_usize..).zip(steps).map(|(position, (&step, floor))| {
        let bracket = if step == 1 { "(" } else { ")" };
        [position.to_string(), bracket.to_owned(), floor.to_string()]
    })
}
