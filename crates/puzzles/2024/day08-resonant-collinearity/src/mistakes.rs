//! The classic mistakes.

use std::ops::RangeInclusive;

use common::prelude::*;

use crate::{City, pairs};

const CASE: &str = "a capital letter and its small letter count as one frequency";
const REPEATS: &str = "a cell counts once for every pair that puts an antinode there";
const TOO_WIDE: &str = "the map is one column too wide, as when a line keeps its newline";
const TOO_BIG: &str = "the test for the map's edge lets in one more row and one more column";

/// How far antinodes lie beyond the second antenna of a pair, in multiples of the pair's distance.
type Multiples = RangeInclusive<i64>;
const ONE: Multiples = 1..=1;
const ALL: Multiples = 0..=i64::MAX;
const BEYOND: Multiples = 1..=i64::MAX;

pub(crate) fn all() -> Vec<Mistake<City>> {
    vec![
        Mistake::in_one(CASE, |city| in_capitals(city).part_one()),
        Mistake::in_one(REPEATS, |city| Ok(antinodes(city, ONE, Vec2::ZERO)?.len().into())),
        Mistake::in_one("an antinode does not count where an antenna stands", |city| {
            let all = antinodes(city, ONE, Vec2::ZERO)?.into_iter();
            Ok(distinct(all.filter(|&it| !city.map[it].is_ascii_alphanumeric())).into())
        }),
        Mistake::in_one(TOO_WIDE, |city| count(city, ONE, Vec2::new(1, 0))),
        Mistake::in_one(TOO_BIG, |city| count(city, ONE, Vec2::new(1, 1))),
        Mistake::in_two(CASE, |city| in_capitals(city).part_two()),
        Mistake::in_two(REPEATS, |city| Ok(antinodes(city, ALL, Vec2::ZERO)?.len().into())),
        Mistake::in_two("a pair makes no antinodes at its own two antennas", |city| {
            count(city, BEYOND, Vec2::ZERO)
        }),
        Mistake::in_two(
            "you add one for each antenna, even if its cell is counted already",
            |city| {
                let others = distinct(antinodes(city, BEYOND, Vec2::ZERO)?);
                Ok((others + city.antennas.items().len()).into())
            },
        ),
        Mistake::in_two(TOO_WIDE, |city| count(city, ALL, Vec2::new(1, 0))),
    ]
}

fn in_capitals(city: &City) -> City {
    City::new(city.map.map(u8::to_ascii_uppercase))
}

/// Every pair's antinodes, on a map with some extra columns and rows.
fn antinodes(city: &City, multiples: Multiples, extra: Vec2) -> Result<Vec<Vec2>> {
    let size = Vec2::from(Point::new(city.map.width(), city.map.height())) + extra;
    let is_inside = |it: &Vec2| (0..size.x).contains(&it.x) && (0..size.y).contains(&it.y);
    let mut budget = Budget::for_plain(1_000_000);
    let mut all = Vec::new();
    for (from, to) in city.antennas.iter().flat_map(pairs) {
        let before = all.len();
        all.extend(multiples.clone().map(|times| to + (to - from) * times).take_while(is_inside));
        budget.spend(1 + all.len() - before)?;
    }
    Ok(all)
}

fn count(city: &City, multiples: Multiples, extra: Vec2) -> Result<Answer> {
    Ok(distinct(antinodes(city, multiples, extra)?).into())
}

fn distinct(cells: impl IntoIterator<Item = Vec2>) -> usize {
    FastSet::from_iter(cells).len()
}
