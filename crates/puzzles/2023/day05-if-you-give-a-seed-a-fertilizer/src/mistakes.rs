//! The classic mistakes.

use common::prelude::*;

use crate::ranges::{Number, overlap};
use crate::{Almanac, Line};

pub(crate) fn all() -> Vec<Mistake<Almanac>> {
    vec![
        Mistake {
            part: Part::Two,
            when: "a line of a map also covers its source start plus its length",
            answer: |almanac| lowest(almanac, 1, true),
        },
        Mistake {
            part: Part::Two,
            when: "what a line leaves over of a range is not tried against the map's other lines",
            answer: |almanac| lowest(almanac, 0, false),
        },
    ]
}

/// Part two with the lines tried in the order of the file, each covering `extra` more numbers.
fn lowest(almanac: &Almanac, extra: Number, retries_leftovers: bool) -> Result<Answer> {
    let mut budget = Budget::new(5_000_000, || anyhow!("there are too many ranges"));
    let mut ranges = almanac.seed_ranges()?;
    ranges.retain(|range| !range.is_empty());
    for map in &almanac.maps {
        let mut waiting = std::mem::take(&mut ranges);
        while let Some(range) = waiting.pop() {
            budget.spend(map.written.len())?;
            let mut lines = map.written.iter().map(|Line { source, destination }| Line {
                source: source.start..source.end + extra,
                destination: *destination,
            });
            let Some(line) = lines.find(|line| !overlap(&line.source, &range).is_empty()) else {
                ranges.push(range);
                continue;
            };
            ranges.push(line.convert_range(&range));
            let ends = [range.start..line.source.start, line.source.end..range.end];
            let leftovers = if retries_leftovers { &mut waiting } else { &mut ranges };
            leftovers.extend(ends.into_iter().filter(|end| !end.is_empty()));
        }
    }
    Ok(ranges.iter().map(|range| range.start).min().context("there are no seeds")?.into())
}
