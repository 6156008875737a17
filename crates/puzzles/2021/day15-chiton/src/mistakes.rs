//! The classic mistakes.

use common::prelude::*;

use crate::explain::{map, repeated, right_and_down};
use crate::{Cave, lowest_risk};

const FORWARDS: &str = "a path only ever goes right and down";
const WITH_START: &str = "the risk of the starting cell is counted too";
const FORWARDS_WITH_START: &str = "a path only goes right and down, and the starting cell counts";
const ON_LEAVING: &str = "a step costs the risk of the cell that it leaves, not the one it enters";

pub(crate) fn all() -> Vec<Mistake<Cave>> {
    vec![
        Mistake::in_one(FORWARDS, |cave| Ok(right_and_down(&map(cave, Part::One)?).into())),
        Mistake::in_two(FORWARDS, |cave| Ok(right_and_down(&map(cave, Part::Two)?).into())),
        Mistake::in_two("a path may go left, but never up", |cave| {
            Ok(never_up(&map(cave, Part::Two)?))
        }),
        Mistake::in_two("a path may go up, but never left", |cave| {
            Ok(never_up(&map(cave, Part::Two)?.transposed()))
        }),
        Mistake::in_one(WITH_START, |cave| with_start(cave, Part::One)),
        Mistake::in_two(WITH_START, |cave| with_start(cave, Part::Two)),
        Mistake::in_one(ON_LEAVING, |cave| on_leaving(cave, Part::One)),
        Mistake::in_two(ON_LEAVING, |cave| on_leaving(cave, Part::Two)),
        Mistake::in_one(FORWARDS_WITH_START, |cave| forwards_with_start(cave, Part::One)),
        Mistake::in_two(FORWARDS_WITH_START, |cave| forwards_with_start(cave, Part::Two)),
        Mistake::in_two("a risk of 9 is followed by 0, and not by 1", |cave| {
            wrapped(cave, |sum| sum % 10)
        }),
        Mistake::in_two("risks are taken modulo 9, which turns every 9 into 0", |cave| {
            wrapped(cave, |sum| sum % 9)
        }),
        Mistake::in_two("risks are taken modulo 10, and then only a 0 is raised to 1", |cave| {
            wrapped(cave, |sum| (sum % 10).max(1))
        }),
        Mistake::in_two("every risk past 9 becomes 1, however far past it is", |cave| {
            wrapped(cave, |sum| if sum > 9 { 1 } else { sum })
        }),
    ]
}

/// Row by row: a step down, then any steps to the right, then any to the left.
fn never_up(map: &Grid<u8>) -> Answer {
    let mut totals = vec![i32::MAX / 2; map.width()];
    totals[0] = -i32::from(map.cells()[0]);
    for row in map.rows() {
        for (total, &risk) in totals.iter_mut().zip(row) {
            *total += i32::from(risk);
        }
        let rightwards = (1..row.len()).map(|x| (x - 1, x));
        for (from, to) in rightwards.chain((1..row.len()).rev().map(|x| (x, x - 1))) {
            totals[to] = totals[to].min(totals[from] + i32::from(row[to]));
        }
    }
    totals[map.width() - 1].into()
}

fn with_start(cave: &Cave, part: Part) -> Result<Answer> {
    let map = map(cave, part)?;
    Ok((lowest_risk(&map, 1)? + u16::from(map.cells()[0])).into())
}

/// That is the cost of the same path walked from the goal to the start.
fn on_leaving(cave: &Cave, part: Part) -> Result<Answer> {
    let mut map = map(cave, part)?;
    map.cells_mut().reverse();
    Ok(lowest_risk(&map, 1)?.into())
}

fn forwards_with_start(cave: &Cave, part: Part) -> Result<Answer> {
    let map = map(cave, part)?;
    Ok((right_and_down(&map) + u32::from(map.cells()[0])).into())
}

fn wrapped(cave: &Cave, wrap: fn(u8) -> u8) -> Result<Answer> {
    Ok(lowest_risk(&repeated(cave, Part::Two, wrap)?, 1)?.into())
}
