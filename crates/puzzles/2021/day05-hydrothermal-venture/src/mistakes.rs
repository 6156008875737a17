//! The classic mistakes.

use common::prelude::*;

use crate::explain::cover;
use crate::{Floor, Vent, bounds, overlaps};

const EXACTLY_TWO: &str = "only the cells that exactly two lines cover count";
const AGAIN: &str = "a cell counts again for each further line that covers it";
const NO_END: &str = "the last cell of each line is left out";

pub(crate) fn all() -> Vec<Mistake<Floor>> {
    vec![
        Mistake::in_one(EXACTLY_TWO, |floor| scored(floor, Part::One, |lines| (lines == 2).into())),
        Mistake::in_two(EXACTLY_TWO, |floor| scored(floor, Part::Two, |lines| (lines == 2).into())),
        Mistake::in_one(AGAIN, |floor| scored(floor, Part::One, |lines| lines.max(1) - 1)),
        Mistake::in_two(AGAIN, |floor| scored(floor, Part::Two, |lines| lines.max(1) - 1)),
        Mistake::in_one(NO_END, |floor| redrawn(floor, Part::One, |vent| short(sorted(vent)))),
        Mistake::in_one(NO_END, |floor| redrawn(floor, Part::One, short)),
        Mistake::in_two(NO_END, |floor| redrawn(floor, Part::Two, short)),
        Mistake::in_two("the last cell of each diagonal line is left out", |floor| {
            redrawn(floor, Part::Two, |it| if it.is_diagonal() { short(it) } else { Some(it) })
        }),
        Mistake::in_one("a line that runs from high to low covers nothing", |floor| {
            redrawn(floor, Part::One, |vent| (vent.start <= vent.end).then_some(vent))
        }),
        Mistake::in_two(
            "x and y both run from low to high, so that all diagonals slope the same way",
            |floor| redrawn(floor, Part::Two, |vent| Some(sorted(vent))),
        ),
        Mistake::in_two("the diagonals on which x rises while y falls are left out", |floor| {
            redrawn(floor, Part::Two, |vent| (vent.step().x * vent.step().y >= 0).then_some(vent))
        }),
        Mistake::in_two("only the diagonal lines count", |floor| {
            redrawn(floor, Part::Two, |vent| vent.is_diagonal().then_some(vent))
        }),
        Mistake::in_two("the map still has part one's lines, so that those are drawn twice", twice),
    ]
}

/// The answer if each cell adds a score for the number of lines on it.
fn scored(floor: &Floor, part: Part, score: fn(u64) -> u64) -> Result<Answer> {
    let (_, size) = bounds(&floor.vents);
    Budget::for_plain(16_000_000).spend((size.x * size.y) as usize)?;
    ensure!(size.x.max(size.y) <= 4000, "the map is too large");
    Ok(cover(floor, part, 1).cells().iter().map(|&lines| score(lines.into())).sum::<u64>().into())
}

/// The answer if each of the part's lines is changed, or left out.
fn redrawn(floor: &Floor, part: Part, change: fn(Vent) -> Option<Vent>) -> Result<Answer> {
    let vents = floor.vents.iter().copied().filter(|it| part == Part::Two || !it.is_diagonal());
    Ok(overlaps(&vents.filter_map(change).collect::<Vec<_>>())?[part.index()].into())
}

fn short(vent: Vent) -> Option<Vent> {
    (vent.steps() > 0).then(|| Vent { end: vent.end - vent.step(), ..vent })
}

fn sorted(Vent { start, end }: Vent) -> Vent {
    Vent { start: start.zip(end, i64::min), end: start.zip(end, i64::max) }
}

fn twice(floor: &Floor) -> Result<Answer> {
    let straight = floor.vents.iter().filter(|vent| !vent.is_diagonal());
    let vents: Vec<Vent> = straight.chain(&floor.vents).copied().collect();
    ensure!(vents.len() <= crate::MAX_LINES, "there are too many lines");
    Ok(overlaps(&vents)?[1].into())
}
