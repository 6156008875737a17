//! Ranges of an almanac's numbers.

/// Wide enough that a 64-bit start plus a 64-bit length, shifted seven times, never overflows.
pub(crate) type Number = u128;

/// The numbers from `start` up to `end`, which is left out. It is empty unless `end` is the greater.
pub(crate) type Range = std::ops::Range<Number>;

/// The same numbers, lowest first, with no empty range and a gap after each.
pub(crate) fn merged(mut ranges: Vec<Range>) -> Vec<Range> {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    ranges
}

/// The numbers that are in both.
pub(crate) fn overlap(a: &Range, b: &Range) -> Range {
    a.start.max(b.start)..a.end.min(b.end)
}

/// How many numbers the ranges hold. One that is in two of them counts twice.
pub(crate) fn size(ranges: &[Range]) -> Number {
    ranges.iter().map(|range| range.end - range.start).sum()
}
