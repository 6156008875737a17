//! The working: the true equations, with their operators filled in.

use common::prelude::*;
use common::text::join;

use crate::{Calibration, Term, budget, reaches, shift, with_ceilings};

impl Explain for Calibration {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            out.line("These can be made true, working from left to right:");
            self.show(Part::One, out)
        });
        out.part(Part::Two, |out| {
            out.line(format_args!("To the {} of part one, || adds these:", self.part_one()?));
            self.show(Part::Two, out)
        });
    }
}

impl Calibration {
    /// Lists the equations that are first made true in this part.
    fn show(&self, part: Part, out: &mut Explanation) -> Result<()> {
        let mut budget = budget();
        let mut rows = Vec::new();
        for (line, (target, numbers)) in (1_usize..).zip(self.equations()) {
            let terms = |part| with_ceilings(numbers, part).collect::<Vec<_>>();
            let is_old =
                part == Part::Two && reaches(target, &terms(Part::One), Part::One, &mut budget)?;
            if !is_old && reaches(target, &terms(part), part, &mut budget)? {
                let way = filled_in(target, &terms(part), part, &mut budget)?;
                rows.push([line.to_string(), target.to_string(), way]);
            }
        }
        out.table(["line", "target", "one way"], rows, 12);
        Ok(())
    }
}

/// Each operator that could bring a value to `target` with this number, and that value.
pub(crate) fn undone(
    target: u64,
    number: u64,
    part: Part,
) -> impl Iterator<Item = (&'static str, u64)> {
    let exactly = |value: u64, by: u64| value.checked_div(by).filter(|_| value.is_multiple_of(by));
    let rest = target.checked_sub(number);
    let joined = rest.filter(|_| part == Part::Two).and_then(|rest| exactly(rest, shift(number)));
    let values = [("*", exactly(target, number)), ("||", joined), ("+", rest)];
    values.into_iter().filter_map(|(sign, value)| Some((sign, value?)))
}

/// A true equation's numbers, with operators between them.
fn filled_in(target: u64, terms: &[Term], part: Part, budget: &mut Budget) -> Result<String> {
    if let &[ref earlier @ .., (last, _)] = terms {
        for (sign, value) in undone(target, last, part) {
            if reaches(value, earlier, part, budget)? {
                return Ok(format!("{} {sign} {last}", filled_in(value, earlier, part, budget)?));
            }
        }
    }
    // There is only one number, or the last is 0 and so is the target.
    Ok(join(terms.iter().map(|(number, _)| number), " * "))
}
