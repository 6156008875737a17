//! The classic mistakes.

use common::prelude::*;

use crate::{Level, Reports, Trend};

pub(crate) fn all() -> Vec<Mistake<Reports>> {
    vec![
        Mistake::in_one("two equal levels count as a safe step", |reports| {
            Ok(reports
                .count(|trend, levels| every_step(levels, |a, b| a == b || trend.allows(a, b))))
        }),
        Mistake::in_one("a report may both rise and fall", |reports| {
            Ok(reports
                .count(|_, levels| every_step(levels, |a, b| (1..=3).contains(&a.abs_diff(b)))))
        }),
        Mistake::in_one("the last step of a report is never checked", |reports| {
            Ok(reports
                .count(|trend, levels| trend.first_bad_step(&levels[..levels.len() - 1]).is_none()))
        }),
        Mistake::in_two(
            "the first step sets the direction, and only the ends of the first bad step are tried",
            |reports| removing(reports, |_, bad| vec![bad, bad + 1]),
        ),
        Mistake::in_two("only the level after the first bad step is ever removed", |reports| {
            removing(reports, |_, bad| vec![bad + 1])
        }),
        Mistake::in_two("only the level before the first bad step is ever removed", |reports| {
            removing(reports, |_, bad| vec![bad])
        }),
        Mistake::in_two("the first level is never removed", |reports| {
            removing(reports, |levels, _| (1..levels.len()).collect())
        }),
        Mistake::in_two("the last level is never removed", |reports| {
            removing(reports, |levels, _| (0..levels.len() - 1).collect())
        }),
        Mistake::in_two(
            "a level is removed by its value, which takes the first equal one",
            |reports| {
                removing(reports, |levels, _| {
                    (0..levels.len()).filter(|&at| !levels[..at].contains(&levels[at])).collect()
                })
            },
        ),
        Mistake::in_two("one bad step is forgiven, and no level is removed", |reports| {
            Ok(reports.count(|trend, levels| {
                levels.array_windows().filter(|&&[a, b]| !trend.allows(a, b)).count() <= 1
            }))
        }),
    ]
}

fn every_step(levels: &[Level], is_good: impl Fn(Level, Level) -> bool) -> bool {
    levels.array_windows().all(|&[from, to]| is_good(from, to))
}

/// Part two, if only some levels are tried. `choose` is given a report and its first bad step.
fn removing(reports: &Reports, choose: fn(&[Level], usize) -> Vec<usize>) -> Result<Answer> {
    let mut budget = Budget::new(100_000_000, || anyhow!("the reports are too long"));
    let mut safe = 0_usize;
    for levels in reports.0.iter() {
        budget.spend(levels.len().saturating_pow(2))?;
        let mends =
            |at: usize| first_bad_step(&[&levels[..at], &levels[at + 1..]].concat()).is_none();
        if first_bad_step(levels).is_none_or(|bad| choose(levels, bad).into_iter().any(mends)) {
            safe += 1;
        }
    }
    Ok(safe.into())
}

/// The first bad step, if the first step of all sets the direction.
fn first_bad_step(levels: &[Level]) -> Option<usize> {
    match levels {
        [first, second, ..] if first > second => Trend::Falling.first_bad_step(levels),
        _ => Trend::Rising.first_bad_step(levels),
    }
}
