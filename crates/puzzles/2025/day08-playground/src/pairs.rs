//! Pairs of boxes, closest first, without measuring the distant ones.

use std::ops::Range;

use common::Rows;
use common::prelude::*;

/// The limit on the search. Measuring a pair is one step.
const MOST_STEPS: usize = 30_000_000;

/// The steps for keeping a pair, which has to be stored and sorted.
const STEPS_TO_KEEP: usize = 10;

/// The first radius puts about this many boxes in a cube, which is usually enough to connect them all.
const BOXES_PER_CUBE: usize = 4;

/// Two boxes. From the top, the bits are the squared distance (64), the earlier box (32) and the later
/// (32), so that one comparison puts pairs in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pair(u128);

impl Pair {
    pub(crate) fn new(square: u64, a: u32, b: u32) -> Self {
        Self(u128::from(square) << 64 | u128::from(a.min(b)) << 32 | u128::from(a.max(b)))
    }

    /// The square of the distance. It sorts as the distance does, and is exact.
    pub(crate) fn square(self) -> u64 {
        (self.0 >> 64) as u64
    }

    /// The boxes' places in the file.
    pub(crate) fn boxes(self) -> [usize; 2] {
        [(self.0 >> 32) as u32 as usize, self.0 as u32 as usize]
    }
}

/// The pairs in order, up to the first of which `is_last` says so, or all of them.
pub(crate) fn closest_first(
    boxes: &[Vec3],
    mut is_last: impl FnMut(Pair) -> bool,
) -> Result<Vec<Pair>> {
    let mut budget = Budget::new(MOST_STEPS, || anyhow!("too many boxes lie close together"));
    budget.spend(boxes.len())?;
    let corner = |pick: fn(i64, i64) -> i64| boxes.iter().fold(boxes[0], |a, &b| a.zip(b, pick));
    let (low, high) = (corner(i64::min), corner(i64::max));
    let width = (high - low).axes().into_iter().fold(0, i64::max).unsigned_abs();
    let across = (1..=boxes.len()).take_while(|n| n.pow(3) * BOXES_PER_CUBE <= boxes.len()).count();

    let (mut radius, mut searched) = (width / across.max(1) as u64 + 1, 0);
    let (mut pairs, mut done) = (Vec::with_capacity(10 * boxes.len()), 0);
    while searched <= square_between(low, high) {
        let squares = searched..radius.saturating_mul(radius);
        Cubes::new(boxes, low, width, radius).add_pairs(&squares, &mut pairs, &mut budget)?;
        // Quickselect brings the closest quarter to the front, so that the rest may never need sorting.
        let quarter = (pairs.len() - done).div_ceil(4);
        while done < pairs.len() {
            let end = pairs.len().min(done + quarter);
            pairs[done..].select_nth_unstable(end - done - 1);
            pairs[done..end].sort_unstable();
            if let Some(last) = (done..end).find(|&index| is_last(pairs[index])) {
                pairs.truncate(last + 1);
                return Ok(pairs);
            }
            done = end;
        }
        (radius, searched) = (2 * radius, squares.end);
    }
    Ok(pairs)
}

/// The boxes, sorted into cubes.
struct Cubes {
    /// The cubes along each axis, with an empty one at both ends.
    across: usize,
    /// Each box with its place in the file. Cubes that are neighbours along x follow one another.
    boxes: Vec<(Vec3, u32)>,
    /// Where each cube's boxes start, and where the last one's end.
    starts: Vec<usize>,
}

impl Cubes {
    /// Cubes of this `side`, for boxes that lie at most `width` beyond `low` on every axis.
    fn new(boxes: &[Vec3], low: Vec3, width: u64, side: u64) -> Self {
        let across = (width / side) as usize + 3;
        let place = |(index, &position): (u32, &Vec3)| {
            let [x, y, z] =
                (position - low).axes().map(|at| (at.unsigned_abs() / side) as usize + 1);
            ((z * across + y) * across + x, (position, index))
        };
        let cubes = Rows::grouped(across.pow(3), &(0..).zip(boxes).map(place).collect::<Vec<_>>());
        let mut starts = vec![0];
        for (index, cube) in cubes.iter().enumerate() {
            starts.push(starts[index] + cube.len());
        }
        Self { across, boxes: cubes.items().to_vec(), starts }
    }

    /// Adds the pairs in the same or touching cubes whose squared distance is in this range.
    fn add_pairs(
        &self,
        squares: &Range<u64>,
        pairs: &mut Vec<Pair>,
        budget: &mut Budget,
    ) -> Result<()> {
        let Self { across, boxes, starts } = self;
        let (mut kept, mut nearby) = (pairs.len(), Vec::new());
        for (cube, &[start, end]) in starts.array_windows().enumerate() {
            if start == end {
                continue;
            }
            // Looking only at later cubes meets each pair once: the next one, and four rows of three.
            nearby.clear();
            nearby.extend_from_slice(&boxes[start..starts[cube + 2]]);
            for middle in [1, across - 1, *across, across + 1].map(|rows| cube + rows * across) {
                nearby.extend_from_slice(&boxes[starts[middle - 1]..starts[middle + 2]]);
            }
            for (index, &(here, a)) in boxes[start..end].iter().enumerate() {
                let before = kept;
                pairs.resize(pairs.len().max(kept + nearby.len()), Pair(0));
                let pairs = pairs.as_mut_slice();
                // Every pair is written, and the unwanted overwritten: there is no branch to mispredict.
                for &(there, b) in &nearby[index + 1..] {
                    let square = square_between(here, there);
                    pairs[kept] = Pair::new(square, a, b);
                    kept += usize::from((squares.start <= square) & (square < squares.end));
                }
                budget.spend(nearby.len() - index + STEPS_TO_KEEP * (kept - before))?;
            }
        }
        pairs.truncate(kept);
        Ok(())
    }
}

#[inline]
pub(crate) fn square_between(a: Vec3, b: Vec3) -> u64 {
    let Vec3 { x, y, z } = a - b;
    (x * x).cast_unsigned() + (y * y).cast_unsigned() + (z * z).cast_unsigned()
}
