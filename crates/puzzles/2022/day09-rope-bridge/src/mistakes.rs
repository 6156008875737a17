//! The classic mistakes.

use common::prelude::*;

use crate::explain::path;
use crate::{Bridge, Motion, Offset, catch_up, count_places};

const ONE_DIGIT: &str = "only the first digit of a number of steps is read";
const RUN_TOGETHER: &str =
    "x and y are joined with nothing between, so that 1,23 and 12,3 are one place";
const IN_LINE: &str =
    "a knot always lands in line with the one ahead, even from two away on both axes";

pub(crate) fn all() -> Vec<Mistake<Bridge>> {
    vec![
        Mistake::in_one(ONE_DIGIT, |bridge| with_first_digits(bridge).part_one()),
        Mistake::in_one(RUN_TOGETHER, |bridge| run_together(bridge, 2)),
        Mistake::in_one("the head's places are counted, and not the tail's", |bridge| {
            Ok(count_places(&bridge.head()?).into())
        }),
        Mistake::in_one("a tail that touches the head at a corner is moved up to it", |bridge| {
            pulled(bridge, 2, |knot, was, is| if knot.manhattan(is) > 1 { was } else { knot })
        }),
        Mistake::in_one(
            "the tail's place is noted only after each whole motion, and not after each step",
            after_motions,
        ),
        Mistake::in_two(ONE_DIGIT, |bridge| with_first_digits(bridge).part_two()),
        Mistake::in_two(RUN_TOGETHER, |bridge| run_together(bridge, 10)),
        Mistake::in_two(IN_LINE, |bridge| pulled(bridge, 10, into_row)),
        Mistake::in_two(IN_LINE, |bridge| pulled(bridge, 10, into_column)),
        Mistake::in_two("a knot moves to where the one ahead has just been", |bridge| {
            pulled(
                bridge,
                10,
                |knot, was, is| if catch_up(is - knot) == Vec2::ZERO { knot } else { was },
            )
        }),
        Mistake::in_two("the rope has nine knots with the head, and not ten", |bridge| {
            Ok(count_places(&bridge.tail(9)?).into())
        }),
        Mistake::in_two("the rope has ten knots behind the head, and not nine", |bridge| {
            Ok(count_places(&bridge.tail(11)?).into())
        }),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

fn with_first_digits(bridge: &Bridge) -> Bridge {
    let misread = |&(direction, steps): &Motion| {
        (direction, steps / 10_u32.pow(steps.checked_ilog10().unwrap_or(0)))
    };
    Bridge { motions: bridge.motions.iter().map(misread).collect(), second_knot: Shared::default() }
}

fn affordable(steps: &[Offset]) -> Result<Vec<Vec2>> {
    Budget::new(2_000_000, || anyhow!("there are too many steps")).spend(steps.len())?;
    Ok(path(steps))
}

/// The places as text, with y growing upwards as it does in most programs.
fn run_together(bridge: &Bridge, knots: usize) -> Result<Answer> {
    let keys = affordable(&bridge.tail(knots)?)?
        .into_iter()
        .map(|place| format!("{}{}", place.x, -place.y));
    Ok(keys.collect::<FastSet<_>>().len().into())
}

/// The tail's places under another rule. That is given a knot's place, and where the knot ahead was
/// and now is, and returns the knot's new place.
pub(crate) fn pulled(
    bridge: &Bridge,
    knots: usize,
    rule: fn(Vec2, Vec2, Vec2) -> Vec2,
) -> Result<Answer> {
    let mut path = affordable(&bridge.head()?)?;
    for _ in 1..knots {
        let mut knot = Vec2::ZERO;
        let mut was = Vec2::ZERO;
        for place in &mut path {
            knot = rule(knot, was, *place);
            was = std::mem::replace(place, knot);
        }
    }
    Ok(FastSet::from_iter(path).len().into())
}

/// The place just behind the knot ahead, which is all that a rope of two knots ever needs. From two
/// away on both axes, it is the one in the same row.
pub(crate) fn into_row(knot: Vec2, _was: Vec2, ahead: Vec2) -> Vec2 {
    match ahead - knot {
        gap if gap.x.abs() > 1 => ahead - Vec2::new(gap.x.signum(), 0),
        gap if gap.y.abs() > 1 => ahead - Vec2::new(0, gap.y.signum()),
        _ => knot,
    }
}

fn into_column(knot: Vec2, was: Vec2, ahead: Vec2) -> Vec2 {
    let flip = |place: Vec2| Vec2::new(place.y, place.x);
    flip(into_row(flip(knot), flip(was), flip(ahead)))
}

fn after_motions(bridge: &Bridge) -> Result<Answer> {
    let path = affordable(&bridge.tail(2)?)?;
    let mut places = FastSet::from_iter([Vec2::ZERO]);
    let mut steps = 0;
    for &(_, count) in &bridge.motions {
        steps += count as usize;
        places.extend(path.get(steps));
    }
    Ok(places.len().into())
}
