//! The working: the highest shot, and the velocities that are in the target after each step.

use common::prelude::*;

use crate::Target;
use crate::aim::{Aim, Shots, up_to};

/// How many steps are listed.
const SHOWN: usize = 24;

impl Explain for Target {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let aim = Aim::new(self.x, self.y);
        out.line(format_args!("The target is x={}, y={}, edges included.", self.x, self.y));
        if aim.stalling.is_empty() {
            out.line("No probe stalls in line with it.");
        } else {
            out.line(format_args!(
                "Probes with x velocity {} stall in line with it.",
                aim.stalling
            ));
        }

        out.part(Part::One, |out| {
            let hits = self.hits()?;
            let (sideways, upward) = hits.highest.context("no shot hits")?;
            out.line(format_args!("No hit is aimed higher than the velocity {sideways},{upward}."));
            if upward > 0 {
                out.line(format_args!(
                    "highest point = {upward} × {} / 2 = {}",
                    upward + 1,
                    hits.peak()
                ));
            } else {
                out.line("It never rises above the launcher, so the highest point = 0");
            }
            Ok(())
        });
        out.part(Part::Two, |out| {
            let total = self.hits()?.count;
            out.line(
                "Velocities in the target after each step; new ones were not there a step before:",
            );
            let shots = |step| aim.shots(step, up_to(i64::MAX));
            let steps = (1..=3 * aim.horizon + 1).filter(|&step| shots(step).len() > 0);
            let rows = steps.take(out.limit(SHOWN)).map(|step| {
                let (now, before) =
                    (shots(step), if step > 1 { shots(step - 1) } else { Shots::NONE });
                let new = now.len() - now.intersection(before).len();
                [
                    step.to_string(),
                    now.sideways.to_string(),
                    now.upward.to_string(),
                    now.len().to_string(),
                    new.to_string(),
                ]
            });
            out.table(["step", "x velocity", "y velocity", "shots", "new"], rows, SHOWN);
            out.line(format_args!(
                "different velocities, over these and all later steps = {total}"
            ));
            Ok(())
        });
    }
}
