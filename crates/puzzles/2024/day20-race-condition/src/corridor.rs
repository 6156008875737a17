//! Counting cheats on a track that never branches, as all pairs in reach less those that save too little.

use common::prelude::*;

/// The walls that are put round the map, thick enough that no cheat crosses them.
const BORDER: usize = 20;

/// The cells of a track with no branches, in order from `S` to `E`.
#[derive(Clone, Debug)]
pub(crate) struct Corridor {
    xs: Vec<i16>,
    ys: Vec<i16>,
    /// For each cell of the bordered map, the cells of track up to it in reading order, modulo 2¹⁶.
    sums: Grid<u16>,
}

impl Corridor {
    /// Follows the track, if all of it is one corridor from `start` to `end`.
    pub(crate) fn follow(map: &Grid<u8>, start: Point, end: Point) -> Option<Self> {
        let map = map.bordered(BORDER, b'#');
        let mut length = 0;
        let sums = map.map(|&cell| {
            length += usize::from(cell != b'#');
            length as u16
        });

        let is_track = |cell: Point| i16::from(map[cell] != b'#');
        let mut here = Point::new(start.x + BORDER, start.y + BORDER);
        let mut corridor = Self { xs: vec![0; length], ys: vec![0; length], sums };
        // The last step, across and down.
        let [mut dx, mut dy] = [0, 0];
        for time in 0..length {
            let Point { x, y } = here;
            corridor.xs[time] = x as i16;
            corridor.ys[time] = y as i16;
            let around = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)];
            let [up, right, down, left] = around.map(|(x, y)| is_track(Point::new(x, y)));
            if up + right + down + left != i16::from(time > 0) + i16::from(time + 1 < length) {
                return None;
            }
            // One neighbour is behind us, and the step to it cancels the last step. What is left is
            // the step to the other, with no branch for the processor to guess at every bend.
            dx += right - left;
            dy += down - up;
            here = Point::new(x.wrapping_add_signed(dx.into()), y.wrapping_add_signed(dy.into()));
        }
        (here == Point::new(end.x + BORDER, end.y + BORDER)).then_some(corridor)
    }

    /// The cheats of up to `longest` steps that save `least` or more. Both must fit 15 bits, and
    /// `longest` must be within the border.
    #[inline(always)]
    pub(crate) fn cheats(&self, longest: usize, least: usize) -> u64 {
        let mut count = self.pairs_within(longest);
        for gap in 1..least + longest {
            count -= self.pairs_apart(gap, gap.saturating_sub(least) as i16, longest as i16);
        }
        count
    }

    /// The pairs of cells within this distance, each counted from the first in reading order.
    #[inline(always)]
    fn pairs_within(&self, distance: usize) -> u64 {
        let width = self.sums.width();
        let sums = self.sums.cells();
        let first = BORDER * width + BORDER;
        let last = sums.len() - first;
        let mut count = 0;
        // A batch is small enough to count in 16 bits.
        for batch in (first..last).step_by(1024) {
            // `between(a, b)` gives, for each cell of the batch, the track after place `a` up to place
            // `b`, with both places moving along as the cell does.
            let from = |start: usize| &sums[start..start + (last - batch).min(1024)];
            let between = |a, b| from(b).iter().zip(from(a)).map(|(b, &a)| b.wrapping_sub(a));
            for down in 0..=distance {
                let below = batch + down * width;
                let reach = distance - down;
                let before = if down == 0 { batch } else { below - reach - 1 };
                let cells = between(batch - 1, batch).zip(between(before, below + reach));
                count += u64::from(cells.map(|(here, there)| here * there).sum::<u16>());
            }
        }
        count
    }

    /// The pairs that are `gap` apart on the track, and more than `near` but at most `far` on the map.
    #[inline(always)]
    fn pairs_apart(&self, gap: usize, near: i16, far: i16) -> u64 {
        let mut count = 0;
        // A batch is small enough to count in 16 bits.
        for first in (gap..self.xs.len()).step_by(u16::MAX.into()) {
            let last = self.xs.len().min(first + usize::from(u16::MAX));
            let across = self.xs[first..last].iter().zip(&self.xs[first - gap..]);
            let down = self.ys[first..last].iter().zip(&self.ys[first - gap..]);
            let distances = across.zip(down).map(|((a, b), (c, d))| (a - b).abs() + (c - d).abs());
            count +=
                u64::from(distances.map(|it| u16::from((near < it) & (it <= far))).sum::<u16>());
        }
        count
    }
}
