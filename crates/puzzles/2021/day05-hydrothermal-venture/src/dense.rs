//! Counting overlaps by sweeping a row of bits down the map.
//!
//! A line that is not horizontal keeps to one *lane* of its heading: a column, or a diagonal. For
//! each lane the sweep knows how many lines are in it on the present row, which changes only where
//! a line begins or ends. Two strings of bits say which lanes hold at least one line, and at least
//! two.
//!
//! Neighbouring cells of a row lie in neighbouring lanes, so a heading's share of the row is simply
//! a window on those bits. For columns the window stands still; for diagonals it slides by one bit
//! a row. Horizontal lines are painted into a window of their own, which is wiped after their row.

use std::iter::successors;

use common::simd::{Simd, dispatch, level, prelude::*, u64x8};

use crate::vent::{Area, Heading, Vent};

/// The words that are looked at together.
const BLOCK: usize = 8;

/// The overlaps for each part, among lines that lie wholly in an area small enough to sweep.
pub(crate) fn overlaps(vents: impl Iterator<Item = Vent>, area: Area) -> [u64; 2] {
    let [width, height] = area.offset(area.max).map(|last| last as usize + 1);
    let layout = Layout { words: width.div_ceil(64).next_multiple_of(BLOCK), height };
    let expected = vents.size_hint().0;
    let mut changes = ByRow::new(height + 1, 2 * expected);
    let mut horizontals = ByRow::new(height, expected);
    for vent in vents {
        let [x1, y1] = area.offset(vent.start).map(|offset| offset as usize);
        let [x2, y2] = area.offset(vent.end()).map(|offset| offset as usize);
        if vent.heading == Heading::Horizontal {
            horizontals.add(y1, (x1.min(x2) as u32, x1.max(x2) as u32));
        } else {
            let lane = (layout.windows(y1)[vent.heading as usize] + x1) as u32;
            changes.add(y1.min(y2), (lane, 1));
            changes.add(y1.max(y2) + 1, (lane, -1));
        }
    }
    dispatch!(level(), simd => sweep(simd, layout, &changes, &horizontals))
}

#[inline(always)]
fn sweep<S: Simd>(
    simd: S,
    layout: Layout,
    changes: &ByRow<(u32, i32)>,
    horizontals: &ByRow<(u32, u32)>,
) -> [u64; 2] {
    let mut lanes = Lanes::new(layout.all_words());
    let [mut part_one, mut part_two] = [u64x8::splat(simd, 0); 2];
    for y in 0..layout.height {
        for (lane, change) in changes.row(y) {
            lanes.change(lane as usize, change);
        }
        for (first, last) in horizontals.row(y) {
            lanes.paint(first as usize, last as usize);
        }

        let [_, vertical, falling, rising] = layout.windows(y);
        for word in (0..layout.words).step_by(BLOCK) {
            let horizontal = lanes.block(simd, word);
            let straight = horizontal.with(lanes.block(simd, vertical / 64 + word));
            let falling = lanes.window(simd, falling + 64 * word);
            let diagonal = falling.with(lanes.window(simd, rising + 64 * word));
            part_one += straight.twice.count_ones();
            part_two += straight.with(diagonal).twice.count_ones();
            lanes.wipe(word);
        }
    }
    [part_one.reduce_sum(), part_two.reduce_sum()]
}

/// How the lanes of all four headings are numbered, one heading after another.
#[derive(Clone, Copy)]
struct Layout {
    /// The words in a row.
    words: usize,
    height: usize,
}

impl Layout {
    /// For each heading, the lane that holds the first cell of row `y`. Horizontal lanes are first.
    #[inline(always)]
    fn windows(self, y: usize) -> [usize; 4] {
        let (row, slide) = (64 * self.words, self.height);
        [0, row, 2 * row + slide - y, 3 * row + slide + y]
    }

    fn all_words(self) -> usize {
        4 * self.words + 2 * self.height / 64 + 2
    }
}

/// How many lines each lane holds, and a bit for each lane that holds at least one, or two.
struct Lanes {
    lines: Vec<i32>,
    once: Vec<u64>,
    twice: Vec<u64>,
}

impl Lanes {
    fn new(words: usize) -> Self {
        Self { lines: vec![0; 64 * words], once: vec![0; words], twice: vec![0; words] }
    }

    #[inline(always)]
    fn change(&mut self, lane: usize, change: i32) {
        self.lines[lane] += change;
        // The number of lines moves by one, so the step is between this and the next.
        let fewer = self.lines[lane] - change.max(0);
        self.once[lane / 64] ^= u64::from(fewer == 0) << (lane % 64);
        self.twice[lane / 64] ^= u64::from(fewer == 1) << (lane % 64);
    }

    /// Covers the lanes from `first` to `last` once more, without counting.
    #[inline(always)]
    fn paint(&mut self, first: usize, last: usize) {
        let mut bits = u64::MAX << (first % 64);
        for word in first / 64..last / 64 {
            self.paint_word(word, bits);
            bits = u64::MAX;
        }
        self.paint_word(last / 64, bits & u64::MAX >> (63 - last % 64));
    }

    #[inline(always)]
    fn paint_word(&mut self, word: usize, bits: u64) {
        self.twice[word] |= self.once[word] & bits;
        self.once[word] |= bits;
    }

    #[inline(always)]
    fn wipe(&mut self, word: usize) {
        self.once[word..word + BLOCK].fill(0);
        self.twice[word..word + BLOCK].fill(0);
    }

    /// The block of lanes that starts with a whole word.
    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, word: usize) -> Cover<S> {
        Cover {
            once: u64x8::from_slice(simd, &self.once[word..word + BLOCK]),
            twice: u64x8::from_slice(simd, &self.twice[word..word + BLOCK]),
        }
    }

    /// The block of lanes that starts anywhere.
    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, lane: usize) -> Cover<S> {
        let (low, high) = (self.block(simd, lane / 64), self.block(simd, lane.div_ceil(64)));
        let (down, up) = (lane as u32 % 64, (lane as u32).wrapping_neg() % 64);
        Cover {
            once: low.once >> down | high.once << up,
            twice: low.twice >> down | high.twice << up,
        }
    }
}

/// Which cells of a block are covered at least once, and which at least twice.
#[derive(Clone, Copy)]
struct Cover<S: Simd> {
    once: u64x8<S>,
    twice: u64x8<S>,
}

impl<S: Simd> Cover<S> {
    #[inline(always)]
    fn with(self, other: Self) -> Self {
        let twice = self.twice | other.twice | (self.once & other.once);
        Self { once: self.once | other.once, twice }
    }
}

/// A list for each row, all linked through one vector so that nothing needs sorting.
struct ByRow<T> {
    /// Where each row's newest item is.
    newest: Vec<u32>,
    /// Each item, and where the one before it in its row is. A place past the end means none.
    items: Vec<(T, u32)>,
}

impl<T: Copy> ByRow<T> {
    fn new(rows: usize, capacity: usize) -> Self {
        Self { newest: vec![u32::MAX; rows], items: Vec::with_capacity(capacity) }
    }

    #[inline]
    fn add(&mut self, y: usize, item: T) {
        let older = std::mem::replace(&mut self.newest[y], self.items.len() as u32);
        self.items.push((item, older));
    }

    #[inline(always)]
    fn row(&self, y: usize) -> impl Iterator<Item = T> {
        let at = |place: u32| self.items.get(place as usize);
        successors(at(self.newest[y]), move |&&(_, older)| at(older)).map(|&(item, _)| item)
    }
}
