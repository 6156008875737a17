//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::Floor;

/// Whether a roll is taken to be within reach.
type Rule = fn(&Grid<bool>, Point) -> bool;

const WRAPS: &str = "an index of -1 wraps round to the far edge of the floor";
const UP_TO_FOUR: &str = "a roll with exactly four neighbours can be reached";
const ITSELF: &str = "a roll counts as one of its own neighbours";

pub(crate) fn all() -> Vec<Mistake<Floor>> {
    vec![
        Mistake::in_one(WRAPS, |floor| Ok(at_once(floor, is_free_when_wrapping))),
        Mistake::in_one(UP_TO_FOUR, |floor| Ok(at_once(floor, |rolls, at| around(rolls, at) <= 4))),
        Mistake::in_one(ITSELF, |floor| Ok(at_once(floor, |rolls, at| around(rolls, at) < 3))),
        Mistake::in_one("the rolls on the edge of the floor are never looked at", |floor| {
            Ok(at_once(floor, |rolls, at| {
                rolls.neighbours(at, Touch::Corners).count() == 8 && is_free(rolls, at)
            }))
        }),
        Mistake::in_one("empty cells with few rolls around them are counted too", |floor| {
            Ok(floor.rolls.points().filter(|&at| is_free(&floor.rolls, at)).count().into())
        }),
        Mistake::in_one("a roll that you have marked is no longer seen as a neighbour", |floor| {
            Ok(scan(&mut floor.rolls.clone(), is_free).into())
        }),
        Mistake::in_two(WRAPS, |floor| in_the_end(floor, is_free_when_wrapping)),
        Mistake::in_two(
            "you count the rolls that are left, and not those that are taken",
            |floor| {
                let rolls = floor.rolls.points_where(|&is_roll| is_roll).count();
                Ok((rolls - floor.waves().items().len()).into())
            },
        ),
        Mistake::in_two("the rolls of the first wave are left out of the total", |floor| {
            Ok((floor.waves().items().len() - floor.waves()[0].len()).into())
        }),
    ]
}

fn around(rolls: &Grid<bool>, at: Point) -> usize {
    rolls.neighbours(at, Touch::Corners).filter(|&near| rolls[near]).count()
}

fn is_free(rolls: &Grid<bool>, at: Point) -> bool {
    around(rolls, at) < 4
}

fn is_free_when_wrapping(rolls: &Grid<bool>, at: Point) -> bool {
    let size = Vec2::from(Point::new(rolls.width(), rolls.height()));
    let wrap = |index, size| if index < 0 { index + size } else { index };
    let around = Vec2::AROUND.iter().map(|&step| (Vec2::from(at) + step).zip(size, wrap));
    around.filter(|&near| rolls.at(near) == Some(&true)).count() < 4
}

fn at_once(Floor { rolls, .. }: &Floor, rule: Rule) -> Answer {
    rolls.points_where(|&is_roll| is_roll).filter(|&at| rule(rolls, at)).count().into()
}

/// Takes rolls in reading order, each as soon as it is found, and counts them.
fn scan(rolls: &mut Grid<bool>, rule: Rule) -> usize {
    let mut taken = 0;
    for at in rolls.points() {
        if rolls[at] && rule(rolls, at) {
            rolls[at] = false;
            taken += 1;
        }
    }
    taken
}

fn in_the_end(floor: &Floor, rule: Rule) -> Result<Answer> {
    let mut budget = Budget::for_plain(30_000_000);
    let mut rolls = floor.rolls.clone();
    let mut total = 0;
    loop {
        budget.spend(rolls.cells().len())?;
        match scan(&mut rolls, rule) {
            0 => return Ok(total.into()),
            taken => total += taken,
        }
    }
}
