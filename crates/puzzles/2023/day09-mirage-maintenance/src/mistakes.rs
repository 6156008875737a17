//! The classic mistakes.

use common::prelude::*;

use crate::explain::table;
use crate::{MAX_VALUES, Report};

const ZERO_SUM: &str = "you stop at a row that adds up to zero, though its values are not all zero";
const ZERO_END: &str = "you stop at a row that ends in zero, though its values are not all zero";
const NO_SIGNS: &str = "minus signs are lost in reading the input";

pub(crate) fn all() -> Vec<Mistake<Report>> {
    vec![
        Mistake::in_one(ZERO_SUM, |report| total(report, |it| next(&rows(it, adds_up_to_zero)))),
        Mistake::in_one(ZERO_END, |report| total(report, |it| next(&rows(it, ends_in_zero)))),
        Mistake::in_one(NO_SIGNS, |report| total(report, |it| next(&without_signs(it)))),
        Mistake::in_one("differences are taken without their signs", |report| {
            total(report, |history| {
                let mut row: Vec<_> = history.iter().copied().map(i128::from).collect();
                let mut next = 0;
                while let Some(last) = row.last() {
                    next += last;
                    row = row.array_windows().map(|[a, b]| (b - a).abs()).collect();
                }
                next
            })
        }),
        Mistake::in_two(ZERO_SUM, |report| total(report, |it| before(&rows(it, adds_up_to_zero)))),
        Mistake::in_two(NO_SIGNS, |report| total(report, |it| before(&without_signs(it)))),
        Mistake::in_two("the first values of the rows are added up, as the last were", |report| {
            total(report, |history| table(history).map(|row| row[0]).sum())
        }),
        Mistake::in_two("the first values of all the lower rows are simply subtracted", |report| {
            let below = |history: &[i64]| table(history).skip(1).map(|row| row[0]).sum::<i128>();
            total(report, |history| i128::from(history[0]) - below(history))
        }),
        Mistake::in_two("you work from the top row down, not from the bottom up", |report| {
            total(report, |history| table(history).fold(0, |above, row| row[0] - above))
        }),
    ]
}

fn total(report: &Report, predict: impl Fn(&[i64]) -> i128) -> Result<Answer> {
    let mut total = 0_i128;
    for history in report.histories.iter() {
        ensure!(history.len() <= MAX_VALUES, "the differences may overflow");
        total = total.checked_add(predict(history)).or_overflow()?;
    }
    Ok(total.into())
}

/// The rows of differences, down to the one that is taken for the end. The history is always kept.
fn rows(history: &[i64], is_end: fn(&[i128]) -> bool) -> Vec<Vec<i128>> {
    let rows = table(history).enumerate();
    rows.take_while(|(depth, row)| *depth == 0 || !is_end(row)).map(|(_, row)| row).collect()
}

fn adds_up_to_zero(row: &[i128]) -> bool {
    row.iter().sum::<i128>() == 0
}

fn ends_in_zero(row: &[i128]) -> bool {
    row.ends_with(&[0])
}

fn without_signs(history: &[i64]) -> Vec<Vec<i128>> {
    table(&history.iter().map(|value| value.saturating_abs()).collect::<Vec<_>>()).collect()
}

fn next(rows: &[Vec<i128>]) -> i128 {
    rows.iter().filter_map(|row| row.last()).sum()
}

fn before(rows: &[Vec<i128>]) -> i128 {
    rows.iter().rfold(0, |below, row| row[0] - below)
}
