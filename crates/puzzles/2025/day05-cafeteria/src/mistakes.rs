//! The classic mistakes.

use common::prelude::*;

use crate::{Database, Range};

pub(crate) fn all() -> Vec<Mistake<Database>> {
    vec![
        Mistake {
            part: Part::Two,
            when: "a range that lies inside another cuts it short when the two are merged",
            answer: |database| Ok(merged_by(database, cutting_short)),
        },
        Mistake {
            part: Part::Two,
            when: "a range that starts on the last ID of another is not merged with it",
            answer: |database| Ok(merged_by(database, missing_shared_ends)),
        },
    ]
}

fn cutting_short(kept: Range, next: Range) -> Option<u64> {
    (next.first <= kept.last).then_some(next.last)
}

fn missing_shared_ends(kept: Range, next: Range) -> Option<u64> {
    (next.first < kept.last).then_some(kept.last.max(next.last))
}

/// The total length under a rule that says where two ranges end once merged, if they merge.
fn merged_by(database: &Database, rule: fn(Range, Range) -> Option<u64>) -> Answer {
    let mut ranges = database.ranges.clone();
    ranges.sort_unstable();
    ranges.dedup_by(|next, kept| rule(*kept, *next).map(|last| kept.last = last).is_some());
    ranges.iter().map(|range| range.len()).sum::<u128>().into()
}
