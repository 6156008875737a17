//! The working: how many fish have each timer, day by day.

use common::prelude::*;

use crate::{DAYS, School};

pub(crate) fn explain(school: &School, out: &mut Explanation) {
    out.line(format_args!("The school starts with {} fish.", school.size()));
    out.part(Part::One, |out| {
        out.line("The fish with each timer, and in all, at the end of a day:");
        let rows = (0..=10).chain([18, 40, 79, DAYS[0]]).map(|day| {
            let school = school.after(day);
            let [t0, t1, t2, t3, t4, t5, t6, t7, t8] = school.fish;
            [day as u128, t0, t1, t2, t3, t4, t5, t6, t7, t8, school.size()]
        });
        out.table(["day", "0", "1", "2", "3", "4", "5", "6", "7", "8", "all"], rows, 15);
        out.line(format_args!("after {} days: {}", DAYS[0], school.after(DAYS[0]).size()));
        Ok(())
    });
    out.part(Part::Two, |out| {
        let size = |day| school.after(day).size();
        let rows = [96, 128, 160, 192, 224, 255, DAYS[1]].map(|day| [day as u128, size(day)]);
        out.table(["day", "fish"], rows, 7);
        if let Some(day) = (0..=DAYS[1]).find(|&day| i32::try_from(size(day)).is_err()) {
            out.line(format_args!("A signed 32-bit total overflows on day {day}."));
        }
        out.line(format_args!("after {} days: {}", DAYS[1], size(DAYS[1])));
        Ok(())
    });
}
