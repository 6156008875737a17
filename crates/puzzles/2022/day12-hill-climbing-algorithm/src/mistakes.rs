//! The classic mistakes.

use common::prelude::*;
use common::search::breadth_first;

use crate::{Hill, can_step};

const TOO_HIGH: &str = "E is taken to be higher than z, so that it cannot be entered from y";
const TOO_LOW: &str =
    "E keeps the height of its own capital letter, so that any cell can step to it";
const DIAGONAL: &str = "diagonal steps are allowed";
const WRAPS: &str = "an index of -1 steps off the top or the left, and on to the opposite edge";

pub(crate) fn all() -> Vec<Mistake<Hill>> {
    vec![
        Mistake::in_one(TOO_HIGH, |hill| with_summit(hill, b'z' + 1).part_one()),
        Mistake::in_one(TOO_LOW, |hill| with_summit(hill, b'E').part_one()),
        Mistake::in_one(DIAGONAL, |hill| search(hill, Part::One, diagonal)),
        Mistake::in_one(WRAPS, |hill| search(hill, Part::One, wrapping)),
        Mistake::in_one("S is taken to be lower than a, so that it cannot step to b", |hill| {
            let mut hill = with_summit(hill, b'z');
            hill.heights[hill.start] -= 1;
            hill.part_one()
        }),
        Mistake::in_two(TOO_HIGH, |hill| with_summit(hill, b'z' + 1).part_two()),
        Mistake::in_two(TOO_LOW, |hill| with_summit(hill, b'E').part_two()),
        Mistake::in_two(DIAGONAL, |hill| search(hill, Part::Two, diagonal)),
        Mistake::in_two(
            "the search starts from E, but the rule for a step is not reversed",
            |hill| {
                let steps = hill.heights.distances([hill.end], |&from, &to| can_step(from, to));
                let lowest = hill.heights.points_where(|&height| height == b'a');
                Ok(lowest.filter_map(|cell| steps[cell]).min().context("there is no route")?.into())
            },
        ),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

fn with_summit(hill: &Hill, height: u8) -> Hill {
    let mut hill = Hill { steps: Shared::default(), ..hill.clone() };
    hill.heights[hill.end] = height;
    hill
}

fn diagonal(_: &Grid<u8>, from: Vec2) -> Vec<Vec2> {
    Vec2::AROUND.map(|step| from + step).into()
}

fn wrapping(map: &Grid<u8>, from: Vec2) -> Vec<Vec2> {
    let size = Vec2::from(Point::new(map.width(), map.height()));
    from.neighbours().map(|to| to.zip(size, |at, side| if at < 0 { side - 1 } else { at })).into()
}

/// The fewest steps, with another idea of which cells are next to each other.
fn search(hill: &Hill, part: Part, around: fn(&Grid<u8>, Vec2) -> Vec<Vec2>) -> Result<Answer> {
    let map = &hill.heights;
    Budget::new(1_000_000, || anyhow!("the map is too large")).spend(map.cells().len())?;
    let is_start = |&cell: &Point| cell == hill.start || part == Part::Two && map[cell] == b'a';
    let moves = |&from: &Vec2| {
        let is_open = move |&to: &Vec2| map.at(to).is_some_and(|&it| can_step(map[from], it));
        around(map, from).into_iter().filter(is_open)
    };
    let mut cells = breadth_first(map.points().filter(is_start).map(Vec2::from), moves);
    Ok(cells.find(|&(cell, _)| cell == hill.end.into()).context("there is no route")?.1.into())
}
