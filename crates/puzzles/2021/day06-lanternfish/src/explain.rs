//! The working: how many fish have each timer, day by day.

use std::ops::RangeInclusive;

use common::prelude::*;

use crate::{DAYS, School};

impl Explain for School {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("The school starts with {} fish.", self.size()));
        out.part(Part::One, |out| {
            out.line("The fish with each timer, and in all, at the end of a day:");
            let rows = days(0..=DAYS[0], out.limit(10), &[18, 40, 79, DAYS[0]]).map(|day| {
                let school = self.after(day);
                let [t0, t1, t2, t3, t4, t5, t6, t7, t8] = school.fish;
                [day as u128, t0, t1, t2, t3, t4, t5, t6, t7, t8, school.size()]
            });
            out.table(["day", "0", "1", "2", "3", "4", "5", "6", "7", "8", "all"], rows, 15);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let size = |day| self.after(day).size();
            let stages = [96, 128, 160, 192, 224, 255, DAYS[1]];
            let rows = days(DAYS[0] + 1..=DAYS[1], out.limit(0), &stages)
                .map(|day| [day as u128, size(day)]);
            out.table(["day", "fish"], rows, 7);
            if let Some(day) = (0..=DAYS[1]).find(|&day| i32::try_from(size(day)).is_err()) {
                out.line(format_args!("A signed 32-bit total overflows on day {day}."));
            }
            Ok(())
        });
    }
}

/// The days to show: every one up to `through`, and the stages after that.
fn days(
    all: RangeInclusive<usize>,
    through: usize,
    stages: &[usize],
) -> impl Iterator<Item = usize> {
    all.filter(move |day| *day <= through || stages.contains(day))
}
