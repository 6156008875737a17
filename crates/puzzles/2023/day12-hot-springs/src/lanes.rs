//! The same running sums for eight short rows at once, in 64 bits.

use std::array::from_fn;

use common::simd::{dispatch, level, prelude::*, u64x8};

use crate::{COPIES, DAMAGED, Records, WORKING, spare};

const LANES: usize = 8;

/// An unfolded row, with a bit for each spring and for the gap that hangs over its end.
struct Row<'a> {
    may_work: u128,
    may_be_damaged: u128,
    /// The groups of one copy.
    groups: &'a [u16],
    slack: usize,
}

/// The arrangements of all the unfolded rows, unless one is too long for its bits or a count is too large.
pub(crate) fn total(records: &Records) -> Option<u128> {
    let mut rows = Vec::with_capacity(records.springs.len());
    for (springs, groups) in records.springs.iter().zip(records.groups.iter()) {
        if let Some(spare) = spare(springs, groups) {
            rows.push(Row::new(springs, groups, COPIES * spare)?);
        }
    }
    // Rows that go side by side have equally many groups, and about the same slack.
    rows.sort_unstable_by_key(|row| row.groups.len() * 128 + row.slack);
    let alike = rows.chunk_by(|a, b| a.groups.len() == b.groups.len());
    let mut ways = [[0; LANES]; 128];
    let mut total = 0;
    for batch in alike.flat_map(|rows| rows.chunks(LANES)) {
        total += dispatch!(level(), simd => count(simd, batch, &mut ways))?;
    }
    Some(total)
}

impl<'a> Row<'a> {
    fn new(springs: &[u8], groups: &'a [u16], slack: usize) -> Option<Self> {
        let period = springs.len() + 1;
        if COPIES * period > 128 {
            return None;
        }
        let all_but = |symbol| {
            let copy = springs.iter().rfold(1, |bits, &it| bits << 1 | u32::from(it != symbol));
            (0..COPIES).fold(0, |bits, _| bits << period | u128::from(copy))
        };
        Some(Self { may_work: all_but(DAMAGED), may_be_damaged: all_but(WORKING), groups, slack })
    }

    /// A bit for each spring that a group of this size fits directly before.
    #[inline(always)]
    fn room_for(&self, size: u16) -> u128 {
        (0..size).fold(u128::MAX, |room, _| (room & self.may_be_damaged) << 1)
    }
}

/// The arrangements of up to eight rows, of which the last has the most slack.
#[inline(always)]
fn count<S: Simd>(simd: S, batch: &[Row<'_>], ways: &mut [[u64; LANES]]) -> Option<u128> {
    // Spare lanes repeat the last row.
    let rows: [_; LANES] = from_fn(|lane| &batch[lane.min(batch.len() - 1)]);
    let ways = &mut ways[..=rows[LANES - 1].slack];
    // The first group may have any shift that does not take it past a `#`.
    let clear = rows.map(|row| u64::from(row.may_work.trailing_ones()));
    for (shift, ways) in (0..).zip(&mut *ways) {
        *ways = clear.map(|clear| u64::from(shift <= clear));
    }

    let rooms_for = |group| rows.map(|row| row.room_for(row.groups[group]));
    let rooms: Vec<_> = (0..rows[0].groups.len()).map(rooms_for).collect();
    let mut starts = [0; LANES];
    let mut all_bits = u64x8::splat(simd, 0);
    for _ in 0..COPIES {
        for (group, rooms) in rooms.iter().enumerate() {
            let ends = from_fn(|lane| starts[lane] + u32::from(rows[lane].groups[group]));
            all_bits |= place(simd, ways, ends, rooms, &rows.map(|row| row.may_work));
            starts = ends.map(|end| end + 1);
        }
    }
    // Two numbers without their top bits cannot overflow when they are added.
    let is_exact = all_bits.reduce_max() < 1 << 63;
    let counts = batch.iter().enumerate().map(|(lane, row)| u128::from(ways[row.slack][lane]));
    is_exact.then(|| counts.sum())
}

/// Places one more group in each row, whose gap is at its end plus the shift. It returns the bits
/// that were set in any sum.
#[inline(always)]
fn place<S: Simd>(
    simd: S,
    ways: &mut [[u64; LANES]],
    ends: [u32; LANES],
    rooms: &[u128; LANES],
    may_work: &[u128; LANES],
) -> u64x8<S> {
    let zero = u64x8::splat(simd, 0);
    let (mut sums, mut all_bits) = (zero, zero);
    // A lane holds the bits for 64 shifts at a time, with the present one lowest.
    for (first, ways) in [0, 64].into_iter().zip(ways.chunks_mut(64)) {
        let window = |bits: &[u128; LANES]| -> [u64; LANES] {
            from_fn(|lane| bits[lane].unbounded_shr(ends[lane] + first) as u64)
        };
        let mut fits = u64x8::load_array(simd, window(rooms));
        let mut works = u64x8::load_array(simd, window(may_work));
        for ways in ways {
            sums += (fits & 1).simd_eq(0).select(zero, u64x8::load_array_ref(simd, ways));
            sums = (works & 1).simd_eq(0).select(zero, sums);
            sums.store_array(ways);
            all_bits |= sums;
            fits >>= 1;
            works >>= 1;
        }
    }
    all_bits
}
