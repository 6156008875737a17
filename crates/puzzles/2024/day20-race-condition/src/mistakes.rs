//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::{LONGEST, Racetrack};

const FREE: &str = "the steps of the cheat itself are not taken off its saving";
const EXACT: &str =
    "you count the cheats that save exactly the least, and not those that save more";

pub(crate) fn all() -> Vec<Mistake<Racetrack>> {
    vec![
        Mistake::in_one(FREE, |it| free_cheats(it, LONGEST[0])),
        Mistake::in_one(EXACT, |it| exactly_the_least(it, LONGEST[0])),
        Mistake::in_one("a cheat may go through two walls, and so takes three steps", |it| {
            Ok(it.cheats(LONGEST[0] + 1, it.least_saving)?.into())
        }),
        Mistake::in_one("cheats that begin at the same place count as one", |it| {
            let mut starts = FastSet::default();
            it.each_cheat(LONGEST[0], it.least_saving, |start, _, _| {
                starts.insert(start);
            })?;
            Ok(starts.len().into())
        }),
        Mistake::in_two(FREE, |it| free_cheats(it, LONGEST[1])),
        Mistake::in_two(EXACT, |it| exactly_the_least(it, LONGEST[1])),
        Mistake::in_two("a cheat takes at most 19 steps", |it| {
            Ok(it.cheats(LONGEST[1] - 1, it.least_saving)?.into())
        }),
        Mistake::in_two("a cheat may take 21 steps", |it| count(it, LONGEST[1] + 1, |_, _| true)),
        Mistake::in_two("a cheat has to take all of its 20 steps", |it| {
            count(it, LONGEST[1], |start, end| distance(start, end) == LONGEST[1])
        }),
        Mistake::in_two("the range of offsets for a cheat's end goes from -20 only to 19", |it| {
            let far = LONGEST[1];
            count(it, far, |start, end| end.x < start.x + far && end.y < start.y + far)
        }),
        Mistake::in_two("a cheat may go 20 across and 20 down, and not 20 in all", in_a_square),
        Mistake::in_two("a cheat cannot end on E", |it| {
            count(it, LONGEST[1], |_, end| end != it.end)
        }),
        Mistake::in_two("a cheat cannot begin on S", |it| {
            count(it, LONGEST[1], |start, _| start != it.start)
        }),
        Mistake::in_two(
            "a cheat has to stay inside walls, and ends as soon as it meets the track",
            inside_walls,
        ),
    ]
}

fn distance(start: Point, end: Point) -> usize {
    start.x.abs_diff(end.x) + start.y.abs_diff(end.y)
}

/// The cheats that save enough, and whose start and end pass a test.
fn count(track: &Racetrack, longest: usize, test: impl Fn(Point, Point) -> bool) -> Result<Answer> {
    Budget::for_plain(400_000_000).spend(track.map.cells().len() * longest * longest)?;
    let mut count = 0;
    track.each_cheat(longest, track.least_saving, |a, b, _| count += u64::from(test(a, b)))?;
    Ok(count.into())
}

fn exactly_the_least(track: &Racetrack, longest: usize) -> Result<Answer> {
    let least = track.least_saving;
    Ok((track.cheats(longest, least)? - track.cheats(longest, least + 1)?).into())
}

fn free_cheats(track: &Racetrack, longest: usize) -> Result<Answer> {
    let least = track.least_saving;
    let mut count = 0;
    track.each_cheat(longest, least.saturating_sub(longest), |start, end, saving| {
        count += u64::from(saving + distance(start, end) >= least);
    })?;
    Ok(count.into())
}

fn in_a_square(track: &Racetrack) -> Result<Answer> {
    Budget::for_plain(400_000_000).spend(track.map.cells().len() * (2 * LONGEST[1]).pow(2))?;
    let times = track.steps_from(track.start).map(|time| time.map(|it| it as usize));
    let near =
        |at: usize, side: usize| at.saturating_sub(LONGEST[1])..side.min(at + LONGEST[1] + 1);
    let mut count = 0;
    for start in times.points() {
        let Some(before) = times[start] else { continue };
        for y in near(start.y, times.height()) {
            let row = times.row(y);
            let saves = |&x: &usize| {
                row[x] >= Some(before + distance(start, Point::new(x, y)) + track.least_saving)
            };
            count += near(start.x, times.width()).filter(saves).count();
        }
    }
    Ok(count.into())
}

/// A breadth-first search through the walls from each place on the track.
fn inside_walls(track: &Racetrack) -> Result<Answer> {
    let mut budget = Budget::for_plain(20_000_000);
    let times = track.steps_from(track.start).map(|time| time.map(|it| it as usize));
    let mut last_seen_from = times.map(|_| None);
    let mut count = 0_usize;
    for start in times.points() {
        let Some(before) = times[start] else { continue };
        let mut frontier = vec![start];
        for steps in 1..=LONGEST[1] {
            budget.spend(frontier.len())?;
            let mut walls = Vec::new();
            for at in frontier.into_iter().flat_map(|at| times.neighbours(at, Touch::Sides)) {
                if last_seen_from[at].replace(start) == Some(start) {
                    continue;
                }
                match times[at] {
                    Some(time) => count += usize::from(time >= before + steps + track.least_saving),
                    None => walls.push(at),
                }
            }
            frontier = walls;
        }
    }
    Ok(count.into())
}
