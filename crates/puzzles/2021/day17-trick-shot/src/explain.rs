//! The working: the highest shot, and the velocities that are in the target after each step.

use common::Interval;
use common::prelude::*;

use crate::{Shots, Target, triangle};

/// How many steps are listed.
const SHOWN: usize = 24;

impl Explain for Target {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let stalling = self.stalling();
        out.line(format_args!("The target is x={}, y={}, edges included.", self.x, self.y));
        if stalling.is_empty() {
            out.line("No probe stalls in line with it.");
        } else {
            out.line(format_args!("Probes with x velocity {stalling} stall in line with it."));
        }

        out.part(Part::One, |out| {
            let &Shots { step, sideways, upward } = self.highest()?;
            let (sideways, upward) = (sideways.first, upward.last);
            out.line(format_args!("The velocity {sideways},{upward} hits on step {step}."));
            out.line("No hit is aimed higher.");
            if upward > 0 {
                out.line(format_args!(
                    "highest point = {upward} × {} / 2 = {}",
                    upward + 1,
                    triangle(upward)
                ));
            } else {
                out.line("It never rises above the launcher, so the highest point = 0");
            }
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("Velocities in the target after each step; new ones have not hit before:");
            let mut latest = FastMap::default();
            let rows = self.hits_by_step()?.iter().map(|&Shots { step, sideways, upward }| {
                let again = (upward.first..=upward.last).map(|velocity| {
                    let before = latest.insert(velocity, sideways).unwrap_or(Interval::EMPTY);
                    sideways.intersection(before).len()
                });
                let shots = sideways.len() * upward.len();
                let [shots, new] = [shots, shots - again.sum::<u128>()].map(|n| n.to_string());
                [step.to_string(), sideways.to_string(), upward.to_string(), shots, new]
            });
            out.table(["step", "x velocity", "y velocity", "shots", "new"], rows, SHOWN);
            Ok(())
        });
    }
}
