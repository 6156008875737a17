//! The classic mistakes.

use common::Interval;
use common::prelude::*;

use crate::{Sensor, Survey, TUNING};

const MAP_ONLY: &str =
    "the row is scanned only from the leftmost sensor or beacon to the rightmost";
const NARROW: &str =
    "the scan of the row goes past the outermost sensors and beacons, but not far enough";

pub(crate) fn all() -> Vec<Mistake<Survey>> {
    vec![
        Mistake::in_one("the row is still that of the example", |survey| {
            Survey { row: 10, ..survey.clone() }.part_one()
        }),
        Mistake::in_one("the row's number has lost a zero", |survey| {
            Survey { row: survey.row / 10, ..survey.clone() }.part_one()
        }),
        Mistake::in_one(MAP_ONLY, |survey| Ok(scanned(survey, map(survey)).into())),
        // The scan may also stop just before the rightmost, or count the beacon.
        Mistake::in_one(MAP_ONLY, |survey| {
            let Interval { first, last } = map(survey);
            Ok(scanned(survey, Interval::new(first, last - 1)).into())
        }),
        Mistake::in_one(MAP_ONLY, |survey| Ok(within(survey, map(survey)).into())),
        Mistake::in_one(
            "the row is scanned only from the leftmost sensor to the rightmost",
            |survey| Ok(scanned(survey, span(survey.sensors.iter().map(|it| it.place.x))).into()),
        ),
        // The answer depends on the margin, which is usually a round number or a multiple.
        Mistake::in_one(NARROW, |survey| Ok(widened(survey, 10, 9))),
        Mistake::in_one(NARROW, |survey| Ok(widened(survey, 10, 10))),
        Mistake::in_one(NARROW, |survey| Ok(widened(survey, 100, 100))),
        Mistake::in_one(NARROW, |survey| Ok(widened(survey, 1000, 1000))),
        Mistake::in_one(NARROW, |survey| Ok(scaled(survey, 2))),
        Mistake::in_one(NARROW, |survey| Ok(scaled(survey, 4))),
        Mistake::in_one("places with a negative x are left out", |survey| {
            Ok(scanned(survey, Interval::new(0, i64::MAX)).into())
        }),
        Mistake::in_one("the minus signs in the input are not read", |survey| {
            let misread = |it: &Sensor| Sensor {
                place: it.place.map(i64::abs),
                beacon: it.beacon.map(i64::abs),
            };
            Survey { sensors: survey.sensors.iter().map(misread).collect(), ..*survey }.part_one()
        }),
        Mistake::in_one(
            "a beacon in the row is taken off once for each sensor that reports it",
            |survey| {
                let reports = survey.sensors.iter().filter(|it| it.beacon.y == survey.row).count();
                Ok(survey.covered(survey.row).len().saturating_sub(reports as u128).into())
            },
        ),
        Mistake::in_two("y is multiplied by 4000000, and not x", |survey| {
            Ok(survey.gap().map(|gap| gap.y * TUNING + gap.x)?.into())
        }),
        Mistake::in_two("x is the covered place just left of the gap", |survey| {
            Ok(survey.gap().map(|gap| (gap.x - 1) * TUNING + gap.y)?.into())
        }),
        Mistake::in_two("x is the covered place just right of the gap", |survey| {
            Ok(survey.gap().map(|gap| (gap.x + 1) * TUNING + gap.y)?.into())
        }),
        Mistake::off_by_one(Part::One),
    ]
}

fn map(survey: &Survey) -> Interval {
    span(survey.sensors.iter().flat_map(|sensor| [sensor.place.x, sensor.beacon.x]))
}

fn span(columns: impl Iterator<Item = i64> + Clone) -> Interval {
    Interval::new(columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0))
}

/// How many of these columns are covered in the row.
fn within(survey: &Survey, columns: Interval) -> u128 {
    survey.covered(survey.row).intervals().iter().map(|it| it.intersection(columns).len()).sum()
}

/// Part one's answer, when only these columns are looked at.
fn scanned(survey: &Survey, columns: Interval) -> u128 {
    let beacons = survey.beacons(survey.row);
    let seen = beacons.intervals().iter().map(|it| it.intersection(columns).len());
    within(survey, columns) - seen.sum::<u128>()
}

/// Part one, scanning this far beyond the map on the left and on the right.
fn widened(survey: &Survey, left: i64, right: i64) -> Answer {
    let Interval { first, last } = map(survey);
    scanned(survey, Interval::new(first.saturating_sub(left), last.saturating_add(right))).into()
}

/// Part one, scanning between multiples of the map's lowest and highest x.
fn scaled(survey: &Survey, factor: i64) -> Answer {
    let Interval { first, last } = map(survey);
    scanned(survey, Interval::new(first.saturating_mul(factor), last.saturating_mul(factor))).into()
}
