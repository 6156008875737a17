//! The classic mistakes.

use common::prelude::*;

use crate::{DAYS, FIRST_CYCLE, School};

type Counts = [u128; FIRST_CYCLE];

const TOO_LONG: &str = "one day too many is run";
const TOO_SHORT: &str = "one day too few is run";
const EARLY: &str = "a new fish's timer already goes down on the day that it is born";
const OVERWRITTEN: &str = "the fish that restart at 6 replace those that come down from 7";

pub(crate) fn all() -> Vec<Mistake<School>> {
    vec![
        Mistake::in_one(TOO_LONG, |school| Ok(run(school, DAYS[0] + 1, spawn))),
        Mistake::in_two(TOO_LONG, |school| Ok(run(school, DAYS[1] + 1, spawn))),
        Mistake::in_one(TOO_SHORT, |school| Ok(run(school, DAYS[0] - 1, spawn))),
        Mistake::in_two(TOO_SHORT, |school| Ok(run(school, DAYS[1] - 1, spawn))),
        Mistake::in_one("only 18 days are run, as in the example", |school| {
            Ok(run(school, 18, spawn))
        }),
        Mistake::in_two("the 256 days start from the school that part one left", |school| {
            Ok(run(school, DAYS[0] + DAYS[1], spawn))
        }),
        Mistake::in_one(EARLY, |school| Ok(run(school, DAYS[0], spawn_older))),
        Mistake::in_two(EARLY, |school| Ok(run(school, DAYS[1], spawn_older))),
        Mistake::in_one(OVERWRITTEN, |school| Ok(run(school, DAYS[0], overwrite))),
        Mistake::in_two(OVERWRITTEN, |school| Ok(run(school, DAYS[1], overwrite))),
    ]
}

/// Each day the timers go down, and `spawn` is given the number of fish that were at 0.
fn run(school: &School, days: usize, spawn: fn(&mut Counts, u128)) -> Answer {
    let mut fish = school.fish;
    for _ in 0..days {
        let parents = std::mem::take(&mut fish[0]);
        fish.rotate_left(1);
        spawn(&mut fish, parents);
    }
    School { fish }.size().into()
}

fn spawn(fish: &mut Counts, parents: u128) {
    fish[6] += parents;
    fish[8] += parents;
}

fn spawn_older(fish: &mut Counts, parents: u128) {
    fish[6] += parents;
    fish[7] += parents;
}

fn overwrite(fish: &mut Counts, parents: u128) {
    fish[6] = parents;
    fish[8] = parents;
}
