//! The classic mistakes.

use common::prelude::*;

use crate::{Almanac, Line, Map, Range};

const MISSED: &str = "you find a location that a seed does reach, but miss a lower one";
const TWICE: &str = "a number that one line has moved is moved again by the same map";

pub(crate) fn all() -> Vec<Mistake<Almanac>> {
    vec![
        Mistake::in_one("the source and the destination of each line are swapped", |almanac| {
            let seeds = almanac.seeds.iter().flat_map(|&seed| [seed, 1]).collect();
            lowest(&Almanac { seeds, ..changed(almanac, reversed) }, split_once)
        }),
        Mistake::in_one(TWICE, |almanac| {
            let seeds = almanac.seeds.iter().flat_map(|&seed| [seed, 1]).collect();
            lowest(&Almanac { seeds, ..line_by_line(almanac) }, split_once)
        }),
        Mistake::in_one("the last map, which no blank line follows, is never used", |almanac| {
            Almanac { seeds: almanac.seeds.clone(), maps: almanac.maps[..6].into() }.part_one()
        }),
        Mistake::in_two(
            "a line of a map also covers its source start plus its length",
            |almanac| lowest(&changed(almanac, one_longer), earliest_line),
        ),
        Mistake::in_two(TWICE, |almanac| lowest(&line_by_line(almanac), split_once)),
        Mistake::in_two(
            "what a line leaves over of a range is not tried against the map's other lines",
            |almanac| lowest(almanac, split_once),
        ),
        Mistake::in_two(
            "where lines cover only some of a range, the rest of it is lost",
            |almanac| {
                lowest(almanac, |range, splits| match splits {
                    [] => vec![range.clone()],
                    _ => splits.iter().map(|[_, moved, _]| moved.clone()).collect(),
                })
            },
        ),
        Mistake::in_two("only the first and the last seed of each range are tried", |almanac| {
            let ranges = almanac.seed_ranges()?.into_iter().filter(|range| !range.is_empty());
            let seeds = ranges.flat_map(|range| [range.start, range.end - 1]).collect();
            Almanac { seeds, maps: almanac.maps.clone() }.part_one()
        }),
        Mistake::in_two("only the first range of seeds is tried", |almanac| {
            almanac.lowest_location(almanac.seed_ranges()?.into_iter().take(1).collect())
        }),
        Mistake::choice(Part::One, MISSED, |it| {
            starts(it, it.seeds.iter().map(|&seed| seed..seed + 1).collect())
        }),
        Mistake::choice(Part::Two, MISSED, |it| starts(it, it.seed_ranges()?)),
    ]
}

/// The almanac with each line as a map of its own.
fn line_by_line(almanac: &Almanac) -> Almanac {
    let lines = almanac.maps.iter().flat_map(|map| &map.0);
    let maps = lines.map(|line| Map(vec![line.clone()])).collect();
    Almanac { seeds: almanac.seeds.clone(), maps }
}

/// The pieces that the first line to overlap a range makes of it.
fn split_once(range: &Range, splits: &[[Range; 3]]) -> Vec<Range> {
    splits.first().map_or_else(|| vec![range.clone()], |pieces| pieces.to_vec())
}

/// The pieces of a range, where a number that several lines cover is moved by the earliest.
fn earliest_line(range: &Range, splits: &[[Range; 3]]) -> Vec<Range> {
    let mut pieces = Vec::new();
    let mut uncovered = vec![range.clone()];
    for [below, moved, above] in splits {
        let line = Line { source: below.end..above.start, destination: moved.start };
        for piece in std::mem::take(&mut uncovered) {
            let Some([below, moved, above]) = line.split(&piece) else {
                uncovered.push(piece);
                continue;
            };
            pieces.push(moved);
            uncovered.extend([below, above].into_iter().filter(|piece| !piece.is_empty()));
        }
    }
    pieces.into_iter().chain(uncovered).collect()
}

fn changed(almanac: &Almanac, change: fn(&Line) -> Line) -> Almanac {
    let map = |map: &Map| Map(map.0.iter().map(change).collect());
    Almanac { seeds: almanac.seeds.clone(), maps: almanac.maps.iter().map(map).collect() }
}

#[allow(clippy::range_plus_one, reason = "a source is a range that leaves out its end")]
fn one_longer(line: &Line) -> Line {
    Line { source: line.source.start..line.source.end + 1, ..*line }
}

fn reversed(Line { source, destination }: &Line) -> Line {
    let end = destination + (source.end - source.start);
    Line { source: *destination..end, destination: source.start }
}

/// Part two, where `convert` gives what becomes of a range from how each line splits it.
fn lowest(almanac: &Almanac, convert: fn(&Range, &[[Range; 3]]) -> Vec<Range>) -> Result<Answer> {
    let mut budget = Budget::new(2_000_000, || anyhow!("there are too many ranges"));
    let mut ranges = almanac.seed_ranges()?;
    for map in &almanac.maps {
        for range in &std::mem::take(&mut ranges) {
            budget.spend(map.0.len())?;
            let splits: Vec<_> = map.0.iter().filter_map(|line| line.split(range)).collect();
            ranges.extend(convert(range, &splits));
        }
        ranges.retain(|range| !range.is_empty());
    }
    Ok(ranges.iter().map(|range| range.start).min().context("there are no seeds")?.into())
}

/// The lowest location in each of the ranges that these seeds end up in.
fn starts(almanac: &Almanac, seeds: Vec<Range>) -> Result<Vec<u128>> {
    Ok(almanac.locations(seeds)?.iter().map(|range| range.start).collect())
}
