//! The working: the true equations, with their operators filled in.

use common::prelude::*;
use common::text::join;

use crate::{Calibration, Operator, Search};

impl Explain for Calibration {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            out.line("These can be made true, working from left to right:");
            self.show(Part::One, self.verdicts(Part::One)?.iter().copied(), out)
        });
        out.part(Part::Two, |out| {
            out.line(format_args!("To the {} of part one, || adds these:", self.part_one()?));
            let verdicts = self.verdicts(Part::One)?.iter().zip(self.verdicts(Part::Two)?);
            self.show(Part::Two, verdicts.map(|(before, now)| before != now), out)
        });
    }
}

impl Calibration {
    fn show(
        &self,
        part: Part,
        shown: impl Iterator<Item = bool>,
        out: &mut Explanation,
    ) -> Result<()> {
        let mut search = Search::new(part);
        let mut rows = Vec::new();
        for (line, ((target, numbers), is_shown)) in (1_usize..).zip(self.equations().zip(shown)) {
            if is_shown && search.reaches(target, numbers)? {
                let step = |(operator, number): (&Operator, &u64)| match operator {
                    Operator::Add => format!("+ {number}"),
                    Operator::Multiply => format!("* {number}"),
                    Operator::Concatenate => format!("|| {number}"),
                };
                let steps = join(search.operators.iter().zip(&numbers[1..]).map(step), " ");
                rows.push([
                    line.to_string(),
                    target.to_string(),
                    format!("{} {steps}", numbers[0]),
                ]);
            }
        }
        out.table(["line", "target", "one way"], rows, 12);
        Ok(())
    }
}
