//! The classic mistakes.

use std::array::from_fn;

use common::prelude::*;

use crate::{Code, Costs, DOOR_GAP, Door, GAP, Key, ROBOTS};

const SIDEWAYS: &str = "an arm always moves sideways first, unless that would take it over the gap";
const VERTICAL: &str =
    "an arm always moves up or down first, unless that would take it over the gap";
const FIXED: &str = "an arm always goes right first, then up or down, and left last";
const NO_GAP: &str = "an arm may pass over the gap in its keypad";

pub(crate) fn all() -> Vec<Mistake<Door>> {
    vec![
        Mistake::in_one(SIDEWAYS, |door| Ok(total(door, Part::One, sideways_first))),
        Mistake::in_one(VERTICAL, |door| Ok(total(door, Part::One, vertical_first))),
        Mistake::in_one(FIXED, |door| Ok(total(door, Part::One, left_last))),
        Mistake::in_one(NO_GAP, |door| Ok(total(door, Part::One, over_the_gap))),
        Mistake::in_one(
            "the arm at the door may pass over the gap on its way down to 0 or A",
            |door| Ok(total(door, Part::One, down_over_the_gap)),
        ),
        Mistake::in_two(SIDEWAYS, |door| Ok(total(door, Part::Two, sideways_first))),
        Mistake::in_two(VERTICAL, |door| Ok(total(door, Part::Two, vertical_first))),
        Mistake::in_two(FIXED, |door| Ok(total(door, Part::Two, left_last))),
        Mistake::in_two(NO_GAP, |door| Ok(total(door, Part::Two, over_the_gap))),
        Mistake::in_two(
            "an arm goes right before it goes up, which is as good only with a few robots",
            |door| Ok(total(door, Part::Two, right_before_up)),
        ),
        Mistake::in_two("the robot at the door is counted among the 25", |door| {
            Ok(door.complexity(ROBOTS[1] - 1).into())
        }),
        Mistake::in_two("a robot works your own keypad too", |door| {
            Ok(door.complexity(ROBOTS[1] + 1).into())
        }),
    ]
}

/// The answer with another choice of route in place of [`Costs::steer`].
fn total(door: &Door, part: Part, steer: fn(&Costs, Key, Key, Key) -> u64) -> Answer {
    let next = |above: Costs, _| Costs(from_fn(|from| from_fn(|to| steer(&above, from, to, GAP))));
    let costs = (0..ROBOTS[part.index()]).fold(Costs::through(0), next);
    let complexity = |code: &Code| {
        let presses: u64 = code.moves().map(|(from, to)| steer(&costs, from, to, DOOR_GAP)).sum();
        u128::from(presses) * code.number()
    };
    door.codes.iter().map(complexity).sum::<u128>().into()
}

fn sideways_first(costs: &Costs, from: Key, to: Key, gap: Key) -> u64 {
    let [sideways, vertical] = costs.routes(from, to);
    if from / 3 * 3 + to % 3 == gap { vertical } else { sideways }
}

fn vertical_first(costs: &Costs, from: Key, to: Key, gap: Key) -> u64 {
    let [sideways, vertical] = costs.routes(from, to);
    if to / 3 * 3 + from % 3 == gap { sideways } else { vertical }
}

/// This order never meets a gap, which makes it tempting.
fn left_last(costs: &Costs, from: Key, to: Key, _gap: Key) -> u64 {
    let [sideways, vertical] = costs.routes(from, to);
    if to % 3 > from % 3 { sideways } else { vertical }
}

fn over_the_gap(costs: &Costs, from: Key, to: Key, _gap: Key) -> u64 {
    costs.steer(from, to, Key::MAX)
}

fn down_over_the_gap(costs: &Costs, from: Key, to: Key, gap: Key) -> u64 {
    costs.steer(from, to, if gap == DOOR_GAP && from < to { Key::MAX } else { gap })
}

fn right_before_up(costs: &Costs, from: Key, to: Key, gap: Key) -> u64 {
    if to % 3 > from % 3 && to / 3 < from / 3 {
        sideways_first(costs, from, to, gap)
    } else {
        costs.steer(from, to, gap)
    }
}
