//! The working: the dial after each rotation, with both counts so far.

use common::prelude::*;
use common::text::counted;

use crate::{MARKS, START, Safe, Sweep};

impl Explain for Safe {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let rotations = counted(self.rotations.len(), "rotation");
        out.line(format_args!(
            "{rotations}, from {START}. The last two columns are running totals:"
        ));
        let (mut stops, mut clicks) = (0, 0);
        let row = |sweep @ Sweep { from, to }: Sweep| {
            stops += u64::from(sweep.ends_on_zero());
            clicks += sweep.clicks_on_zero();
            let rotation = format!("{}{}", if to < from { 'L' } else { 'R' }, from.abs_diff(to));
            [rotation, to.rem_euclid(MARKS).to_string(), stops.to_string(), clicks.to_string()]
        };
        out.table(["rotation", "ends on", "stops on 0", "clicks on 0"], self.sweeps().map(row), 30);

        out.part(Part::One, |out| {
            out.line("Count the rotations that stop on 0.");
            Ok(())
        });
        out.part(Part::Two, |out| {
            let laps: i64 = self.rotations.iter().map(|clicks| clicks.abs() / MARKS).sum();
            let all = self.part_two()?;
            out.line(format_args!("clicks on 0: {all}, of which {laps} come from whole laps"));
            Ok(())
        });
    }
}
