//! The classic mistakes.

use common::prelude::*;

use crate::{Database, Range};

const NOT_MERGED: &str = "a range that starts on the last ID of another is not merged with it";

pub(crate) fn all() -> Vec<Mistake<Database>> {
    vec![
        Mistake::in_one("an ID is counted once for every range that holds it", |database| {
            Budget::for_plain(100_000_000)
                .spend(database.ranges.len().saturating_mul(database.stock.len()))?;
            let holders = |&id| database.ranges.iter().filter(|&&it| holds(it, id)).count();
            Ok(database.stock.iter().map(holders).sum::<usize>().into())
        }),
        Mistake::in_one("you count the spoiled ingredients, and not the fresh ones", |database| {
            Ok(database.stock.iter().filter(|&&id| !database.is_fresh(id)).count().into())
        }),
        Mistake::in_two("the lengths are added up with no regard for overlaps", |database| {
            Ok(total(&database.ranges).into())
        }),
        Mistake::in_two("a range's length is its last ID minus its first, with no 1 added", |it| {
            Ok((total(it.fresh()) - merged(sorted(it), overlapping).len() as u128).into())
        }),
        Mistake::in_two("a range that lies inside another cuts it short when they merge", |it| {
            let cutting_short =
                |kept: Range, next: Range| (next.first <= kept.last).then_some(next.last);
            Ok(total(&merged(sorted(it), cutting_short)).into())
        }),
        Mistake::in_two(NOT_MERGED, |it| Ok(total(&merged(sorted(it), strictly)).into())),
        Mistake::in_two(NOT_MERGED, |database| {
            // Here the ranges with one start stay in the order of the file.
            let mut ranges = database.ranges.clone();
            ranges.sort_by_key(|range| range.first);
            Ok(total(&merged(ranges, strictly)).into())
        }),
        Mistake::in_two("the ranges are sorted by their ends, and not by their starts", |it| {
            let mut ranges = it.ranges.clone();
            ranges.sort_by_key(|range| range.last);
            Ok(total(&merged(ranges, overlapping)).into())
        }),
        Mistake::in_two("the ranges are sorted as text, and not as numbers", |database| {
            let mut ranges = sorted(database);
            ranges.sort_by_cached_key(|range| range.first.to_string());
            Ok(total(&merged(ranges, overlapping)).into())
        }),
        Mistake::in_two("the last merged range is never added to the total", |database| {
            let ranges = merged(sorted(database), overlapping);
            Ok(total(&ranges[..ranges.len() - 1]).into())
        }),
        Mistake::in_two(
            "a range that overlaps several others is merged with only the first",
            |it| Ok(total(&merged_with_first(&it.ranges)?).into()),
        ),
        Mistake::in_two(
            "you subtract the overlaps pair by pair, as if no range could lie inside another",
            |it| less_overlaps(it, seeming_overlap),
        ),
        Mistake::in_two(
            "you subtract the overlaps pair by pair, though some IDs are in three ranges",
            |it| less_overlaps(it, overlap),
        ),
    ]
}

fn holds(range: Range, id: u64) -> bool {
    (range.first..=range.last).contains(&id)
}

fn total(ranges: &[Range]) -> u128 {
    ranges.iter().map(|range| range.len()).sum()
}

fn sorted(database: &Database) -> Vec<Range> {
    let mut ranges = database.ranges.clone();
    ranges.sort_unstable();
    ranges
}

/// Merges neighbours in a list, under a rule that says where two end once merged, if they merge.
fn merged(mut ranges: Vec<Range>, rule: fn(Range, Range) -> Option<u64>) -> Vec<Range> {
    ranges.dedup_by(|next, kept| rule(*kept, *next).map(|last| kept.last = last).is_some());
    ranges
}

fn overlapping(kept: Range, next: Range) -> Option<u64> {
    (next.first <= kept.last).then_some(kept.last.max(next.last))
}

fn strictly(kept: Range, next: Range) -> Option<u64> {
    overlapping(kept, next).filter(|_| next.first < kept.last)
}

fn merged_with_first(ranges: &[Range]) -> Result<Vec<Range>> {
    Budget::for_plain(10_000).spend(ranges.len())?;
    let mut kept: Vec<Range> = Vec::new();
    for &next in ranges {
        match kept.iter_mut().find(|it| holds(**it, next.first) || holds(next, it.first)) {
            Some(it) => {
                *it = Range { first: it.first.min(next.first), last: it.last.max(next.last) }
            }
            None => kept.push(next),
        }
    }
    Ok(kept)
}

/// The sum of the lengths, less what each range has `shared` with each one before it.
fn less_overlaps(database: &Database, shared: fn(Range, Range) -> Option<Range>) -> Result<Answer> {
    let ranges = &database.ranges;
    Budget::for_plain(10_000).spend(ranges.len())?;
    let mut taken_off = 0;
    for (index, &range) in ranges.iter().enumerate() {
        let overlaps = ranges[..index].iter().filter_map(|&earlier| shared(earlier, range));
        taken_off += overlaps.map(Range::len).sum::<u128>();
    }
    Ok((total(ranges).cast_signed() - taken_off.cast_signed()).into())
}

fn overlap(a: Range, b: Range) -> Option<Range> {
    let (first, last) = (a.first.max(b.first), a.last.min(b.last));
    (first <= last).then_some(Range { first, last })
}

fn seeming_overlap(earlier: Range, range: Range) -> Option<Range> {
    if holds(earlier, range.first) {
        Some(Range { last: earlier.last, ..range })
    } else {
        holds(earlier, range.last).then_some(Range { first: earlier.first, ..range })
    }
}
