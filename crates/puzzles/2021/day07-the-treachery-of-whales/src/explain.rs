//! The working: the fuel at the best position and on either side of it, and each crab's share.

use common::prelude::*;
use common::text::counted;

use crate::{Crabs, cost};

impl Explain for Crabs {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (leftmost, rightmost) = ends(self);
        out.line(format_args!(
            "{}, from {leftmost} to {rightmost}.",
            counted(self.count(), "crab")
        ));
        out.part(Part::One, |out| {
            let median = self.median();
            out.line(format_args!("The median, {median}, is a best position."));
            compare(self, [median; 2], Part::One, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let [down, up] = self.around_mean();
            if down == up {
                out.line(format_args!("The mean, exactly {down}, is a best position."));
            } else {
                let excess = self.mean().1;
                out.line(format_args!("The mean is {down} + {excess}/{}.", self.count()));
                out.line(format_args!("Either {down} or {up} is best, and not always the nearer."));
            }
            compare(self, [down, up], Part::Two, out);
            Ok(())
        });
    }
}

/// Shows the fuel for the two candidates and their neighbours, then the moves to the better one.
fn compare(crabs: &Crabs, [left, right]: [i32; 2], part: Part, out: &mut Explanation) {
    let fuel = |target| crabs.fuel(target, part);
    let nearby = left.saturating_sub(1)..=right.saturating_add(1);
    let rows = nearby.map(|target| [target.to_string(), fuel(target).to_string()]);
    out.table(["position", "total fuel"], rows, 4);

    let target = if fuel(right) < fuel(left) { right } else { left };
    out.line(format_args!("The moves to {target}:"));
    let moves = crabs.positions().map(|position| {
        let steps = position.abs_diff(target);
        [position.to_string(), steps.to_string(), cost(steps, part).to_string()]
    });
    out.table(["from", "steps", "fuel"], moves, 10);
}

/// The leftmost and the rightmost position.
pub(crate) fn ends(crabs: &Crabs) -> (i32, i32) {
    crabs.positions().fold((i32::MAX, i32::MIN), |(min, max), p| (min.min(p), max.max(p)))
}
