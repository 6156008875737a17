//! The classic mistakes.

use common::Interval;
use common::prelude::*;

use crate::{Assignments, is_nested};

const AS_TEXT: &str = "the numbers are compared as text, so that 9 comes after 10";
const ONE_WAY: &str = "only one of the two ranges is tested for being inside the other";
const ONE_WAY_ENDS: &str =
    "only one range's ends are looked for in the other, which misses a range in its middle";

pub(crate) fn all() -> Vec<Mistake<Assignments>> {
    vec![
        Mistake::in_one(AS_TEXT, |all| {
            Ok(as_text(all, |[a, b, c, d]| (a <= c && d <= b) || (c <= a && b <= d)))
        }),
        Mistake::in_one("a pair of equal ranges counts twice", |all| {
            Ok((all.count(is_nested) + all.count(|a, b| a == b)).into())
        }),
        Mistake::in_one(ONE_WAY, |all| Ok(all.count(contains).into())),
        Mistake::in_one(ONE_WAY, |all| Ok(all.count(|a, b| contains(b, a)).into())),
        Mistake::in_one(
            "of two ranges that start together, the first is taken as the outer one",
            |all| {
                let test = |a: Interval, b: Interval| {
                    is_nested(a, b) && (a.first != b.first || contains(a, b))
                };
                Ok(all.count(test).into())
            },
        ),
        Mistake::in_one("a range is not inside another if they share an end", |all| {
            Ok(all.count(|a, b| is_nested(a, b) && a.first != b.first && a.last != b.last).into())
        }),
        Mistake::in_two(AS_TEXT, |all| Ok(as_text(all, |[a, b, c, d]| a <= d && c <= b))),
        Mistake::in_two("each range stops one short of its last section", |all| {
            Ok(all.count(|a, b| a.intersection(b).len() > 1).into())
        }),
        Mistake::in_two(ONE_WAY_ENDS, |all| Ok(all.count(has_an_end_of).into())),
        Mistake::in_two(ONE_WAY_ENDS, |all| Ok(all.count(|a, b| has_an_end_of(b, a)).into())),
        Mistake::in_two("the pairs that do not overlap are counted", |all| {
            Ok(all.count(|a, b| !a.overlaps(b)).into())
        }),
    ]
}

fn contains(outer: Interval, inner: Interval) -> bool {
    outer.intersection(inner) == inner
}

fn has_an_end_of(range: Interval, other: Interval) -> bool {
    range.contains(other.first) || range.contains(other.last)
}

fn as_text(all: &Assignments, test: fn([String; 4]) -> bool) -> Answer {
    all.count(|a, b| test([a.first, a.last, b.first, b.last].map(|end| end.to_string()))).into()
}
