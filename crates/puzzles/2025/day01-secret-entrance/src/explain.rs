//! The working: the dial after each rotation, with the count so far.

use common::prelude::*;
use common::text::counted;

use crate::{MARKS, START, Safe, Sweep};

impl Explain for Safe {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let rotations = counted(self.rotations.len(), "rotation");
        out.line(format_args!("{rotations}, from {START}."));
        out.part(Part::One, |out| {
            self.table("stops on 0 so far", |sweep| sweep.ends_on_zero().into(), out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            self.table("clicks on 0 so far", Sweep::clicks_on_zero, out);
            let laps: i64 = self.rotations.iter().map(|clicks| clicks.abs() / MARKS).sum();
            out.line(format_args!("Clicks on 0 that come from whole laps: {laps}"));
            Ok(())
        });
    }
}

impl Safe {
    fn table(&self, heading: &str, count: fn(Sweep) -> u64, out: &mut Explanation) {
        let mut total = 0;
        let row = |sweep @ Sweep { from, to }: Sweep| {
            total += count(sweep);
            let rotation = format!("{}{}", if to < from { 'L' } else { 'R' }, from.abs_diff(to));
            [rotation, to.rem_euclid(MARKS).to_string(), total.to_string()]
        };
        out.table(["rotation", "ends on", heading], self.sweeps().map(row), 15);
    }
}
