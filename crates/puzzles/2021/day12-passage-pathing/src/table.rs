//! Counting on a map with few small caves, with a row of counts for every set of them.
//!
//! The row for a set says how many paths have seen just that set and are about to enter each cave.
//! Any cave of the set may have been the latest, and the paths for which it was are in the row of
//! the set without it. They go on by that cave's hops, so a row is a sum of multiples of rows of
//! hops.
//!
//! The counts are `f32`, which every CPU multiplies several at a time. Whole numbers below 2²⁴ are
//! exact in it, and nothing that goes into a total is larger than the total. A total below 2²⁴ is
//! therefore exact, and any other is thrown away.

use common::bits::ones;

use crate::{Caves, END, Hops, START};

/// The most small caves, with `start` and `end`.
pub(crate) const WIDTH: usize = 12;

/// The first cave after `start` and `end`. Bit 0 of a set stands for it.
const FIRST: usize = END as usize + 1;

const EXACT_BELOW: f32 = (1 << f32::MANTISSA_DIGITS) as f32;

/// A count for each small cave.
type Row = [f32; WIDTH];

/// The answers to both parts, unless there are too many caves or paths for this method.
pub(crate) fn count(caves: &Caves) -> Option<[u32; 2]> {
    if caves.small > WIDTH {
        return None;
    }
    let ways = Hops::new(caves);
    let mut hops = [[0.0; WIDTH]; WIDTH];
    for (from, row) in hops.iter_mut().enumerate().take(caves.small) {
        for (count, &ways) in row.iter_mut().zip(ways.from(from)) {
            *count = ways as f32;
        }
    }

    // For each set: the paths that still have the spare visit, and those that have used it.
    let sets = 1_usize << (caves.small - FIRST);
    let mut rows: Vec<(Row, Row)> = Vec::with_capacity(sets);
    rows.push((hops[START as usize], [0.0; WIDTH]));
    for set in 1..sets {
        let latest = || ones(set as u64).map(|bit| (FIRST + bit, &rows[set ^ (1 << bit)]));
        let (mut unused, mut used) = ([0.0; WIDTH], [0.0; WIDTH]);
        for (cave, (before, _)) in latest() {
            add(&mut unused, before[cave], &hops[cave]);
        }
        // The spare visit was used earlier, or is used now to enter a cave of the set again.
        for (cave, (_, before)) in latest() {
            add(&mut used, before[cave] + unused[cave], &hops[cave]);
        }
        rows.push((unused, used));
    }

    let one: f32 = rows.iter().map(|(unused, _)| unused[END as usize]).sum();
    let two = one + rows.iter().map(|(_, used)| used[END as usize]).sum::<f32>();
    (two < EXACT_BELOW).then_some([one as u32, two as u32])
}

#[inline(always)]
fn add(row: &mut Row, paths: f32, hops: &Row) {
    for (count, ways) in row.iter_mut().zip(hops) {
        *count += paths * ways;
    }
}
