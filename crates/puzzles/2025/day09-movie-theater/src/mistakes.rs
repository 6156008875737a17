//! The classic mistakes.

use std::cmp::Reverse;

use std::cmp::Ordering;

use common::prelude::*;

use crate::plain::is_coloured;
use crate::{Rectangle, Theater};

const NO_ENDS: &str = "a side is the difference of two coordinates, with no 1 added";
const INSIDE_ABS: &str = "the 1 is added to a side before its absolute value is taken";

pub(crate) fn all() -> Vec<Mistake<Theater>> {
    vec![
        Mistake::in_one(NO_ENDS, |theater| Ok(largest_by(theater, |it| area(it, 0)))),
        Mistake::in_one(INSIDE_ABS, |theater| Ok(largest_by(theater, |it| area(it, -1)))),
        Mistake::in_one(
            "areas are worked out in signed 32-bit integers, which overflow",
            |theater| Ok(largest_by(theater, |it| (it.area() as i32).into())),
        ),
        Mistake::in_two(NO_ENDS, |theater| Ok(area(theater.largest_inside()?, 0).into())),
        Mistake::in_two(
            "only the four corners of a rectangle have to be red or green",
            |theater| {
                let red: Vec<_> = theater.tiles.iter().map(|tile| tile.axes()).collect();
                largest_where(theater, |Rectangle(a, b)| {
                    is_coloured(&red, [a.x, b.y]) && is_coloured(&red, [b.x, a.y])
                })
            },
        ),
        Mistake::in_two(
            "you look only for red tiles inside a rectangle, and not for edges",
            |theater| {
                largest_where(theater, |rectangle| {
                    !theater.tiles.iter().any(|&tile| rectangle.is_cut_by(Rectangle(tile, tile)))
                })
            },
        ),
        Mistake::choice(
            Part::Two,
            "you accept a rectangle that is partly outside the loop",
            |it| areas(it, Ordering::Greater),
        ),
        Mistake::choice(Part::Two, "you reject the best rectangle, and give a smaller one", |it| {
            areas(it, Ordering::Less)
        }),
    ]
}

/// The area when `extra` is added to each difference of coordinates, whatever its sign.
fn area(Rectangle(a, b): Rectangle, extra: i64) -> i64 {
    ((a.x - b.x + extra) * (a.y - b.y + extra)).abs()
}

fn largest_by(theater: &Theater, area: fn(Rectangle) -> i64) -> Answer {
    theater.rectangles().map(area).fold(0, i64::max).into()
}

fn largest_where(theater: &Theater, is_allowed: impl Fn(Rectangle) -> bool) -> Result<Answer> {
    Budget::for_plain(1000).spend(theater.tiles.len())?;
    let mut rectangles: Vec<_> = theater.rectangles().collect();
    rectangles.sort_unstable_by_key(|rectangle| Reverse(rectangle.area()));
    let best = rectangles.into_iter().find(|&it| is_allowed(it)).context("none is allowed")?;
    Ok(best.area().into())
}

impl Rectangle {
    /// Whether an edge reaches into this rectangle, past its border.
    pub(crate) fn is_cut_by(self, edge: Self) -> bool {
        let ([low, high], [first, last]) = (self.bounds(), edge.bounds());
        first.x < high.x && low.x < last.x && first.y < high.y && low.y < last.y
    }
}

/// The areas of the rectangles that compare in this way with the best one inside the loop.
fn areas(theater: &Theater, wanted: Ordering) -> Result<Vec<u128>> {
    Budget::for_plain(2000).spend(theater.tiles.len())?;
    let best = theater.largest_inside()?.area();
    let areas = theater.rectangles().map(Rectangle::area);
    Ok(areas.filter(|area| area.cmp(&best) == wanted).map(u128::from).collect())
}
