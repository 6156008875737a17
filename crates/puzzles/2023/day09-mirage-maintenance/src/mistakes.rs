//! The classic mistakes.

use common::prelude::*;

use crate::explain::table;
use crate::{LONGEST, Report};

pub(crate) fn all() -> Vec<Mistake<Report>> {
    vec![
        Mistake {
            part: Part::One,
            when: "you stop at a row that adds up to zero, though its values are not all zero",
            answer: |report| predict(report, |value| value, |row| row.iter().sum::<i128>() == 0),
        },
        Mistake {
            part: Part::One,
            when: "minus signs are lost in reading the input",
            answer: |report| predict(report, i64::saturating_abs, |_| false),
        },
    ]
}

fn predict(report: &Report, read: fn(i64) -> i64, stops: fn(&[i128]) -> bool) -> Result<Answer> {
    let mut total = 0_i128;
    for history in report.histories.iter() {
        let history: Vec<_> = history.iter().copied().map(read).collect();
        ensure!(history.len() <= LONGEST, "the differences may overflow");
        let lasts = table(&history).take_while(|row| !stops(row)).map(|row| row[row.len() - 1]);
        total = total.checked_add(lasts.sum()).or_overflow()?;
    }
    Ok(total.into())
}
