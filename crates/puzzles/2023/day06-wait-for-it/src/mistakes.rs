//! The classic mistakes.

use common::prelude::*;

use crate::{Race, Sheet};

pub(crate) fn all() -> Vec<Mistake<Sheet>> {
    vec![
        Mistake::in_one("equalling a record counts as beating it", |sheet| {
            product(sheet, |race| Race { record: race.record.saturating_sub(1), ..race }.ways())
        }),
        Mistake::in_one("the counts of the races are added, not multiplied", |sheet| {
            Ok(sheet.races()?.into_iter().map(Race::ways).sum::<u128>().into())
        }),
        Mistake::in_one(
            "a race's count is the longest winning hold minus the shortest, with no 1 added",
            |sheet| product(sheet, |race| race.ways().saturating_sub(1)),
        ),
        Mistake::in_one(
            "you double the wins up to half the time, so the middle counts twice",
            |it| product(it, |race| race.ways().next_multiple_of(2)),
        ),
        Mistake::in_two(
            "the quadratic formula is worked in 32-bit floating point",
            in_single_precision,
        ),
        Mistake::in_two("you give the shortest winning hold, not the number of them", |sheet| {
            let race = sheet.long_race()?;
            Ok(((u128::from(race.time) + 1 - race.ways()) / 2).into())
        }),
        Mistake::off_by_one(Part::Two),
    ]
}

fn product(sheet: &Sheet, ways: fn(Race) -> u128) -> Result<Answer> {
    Ok(sheet.races()?.into_iter().map(ways).try_fold(1, u128::checked_mul).or_overflow()?.into())
}

fn in_single_precision(sheet: &Sheet) -> Result<Answer> {
    let race = sheet.long_race()?;
    let (time, record) = (race.time as f32, race.record as f32);
    let root = (time * time - 4.0 * record).sqrt();
    ensure!(root.is_finite(), "the formula gives no number");
    let (low, high) = (((time - root) / 2.0).floor(), (time.midpoint(root)).ceil());
    Ok((high as i128 - low as i128 - 1).into())
}
