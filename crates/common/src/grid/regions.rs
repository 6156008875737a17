//! Connected regions, found a run of cells at a time.
//!
//! A flood fill visits every cell. Here each row is cut into runs, and a run is joined to those that
//! it touches in the row above, so time and memory follow the number of runs.

use super::{Grid, Touch};
use crate::bits;

/// The connected patches of a grid, numbered from 0 in reading order of their first cells.
#[derive(Clone, Debug)]
pub struct Regions {
    width: usize,
    height: usize,
    /// Each run's first cell and the one past its last, on a grid with a spare column at the right.
    edges: Vec<u32>,
    /// The region of each run.
    labels: Vec<u32>,
    sizes: Vec<usize>,
}

impl Regions {
    #[inline]
    pub(super) fn find<T>(grid: &Grid<T>, touch: Touch, inside: impl Fn(&T) -> bool) -> Self {
        let stride = grid.width + 1;
        assert!(u32::try_from(stride * (grid.height + 1)).is_ok(), "the grid has too many cells");
        let mut edges = Vec::with_capacity(grid.cells.len().min(1 << 16) / 3);
        for (y, row) in grid.rows().enumerate() {
            let mut carry = 0;
            for (chunk, cells) in row.chunks(64).enumerate() {
                let word = bits::pack(cells, &inside);
                let mut changes = word ^ (word << 1 | carry);
                let first = (y * stride + chunk * 64) as u32;
                edges.extend((0..changes.count_ones()).map(|_| {
                    let edge = first + changes.trailing_zeros();
                    changes &= changes - 1;
                    edge
                }));
                carry = word >> 63;
            }
            if carry == 1 {
                edges.push((y * stride + grid.width) as u32);
            }
        }
        Self::join(grid.width, grid.height, edges, touch)
    }

    fn join(width: usize, height: usize, edges: Vec<u32>, touch: Touch) -> Self {
        let runs = edges.as_chunks::<2>().0;
        let (stride, reach) = (width as u32 + 1, u32::from(touch == Touch::Corners));
        // A forest in which every run points at an earlier run of its region, or at itself.
        let mut labels: Vec<u32> = (0..runs.len() as u32).collect();
        let mut above = 0;
        for (run, &[start, end]) in runs.iter().enumerate() {
            while runs[above][1] + stride + reach <= start {
                above += 1;
            }
            let mut root = run;
            let mut touching = above;
            while runs[touching][0] + stride < end + reach {
                let other = find_root(&mut labels, touching);
                labels[root.max(other)] = root.min(other) as u32;
                root = root.min(other);
                touching += 1;
            }
        }

        let mut sizes = Vec::new();
        for (run, &[start, end]) in runs.iter().enumerate() {
            let parent = labels[run] as usize;
            if parent == run {
                labels[run] = sizes.len() as u32;
                sizes.push(0);
            } else {
                labels[run] = labels[parent];
            }
            sizes[labels[run] as usize] += (end - start) as usize;
        }
        Self { width, height, edges, labels, sizes }
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The number of cells in each region.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The region that each cell belongs to, if any.
    pub fn labels(&self) -> Grid<Option<u32>> {
        let mut grid = Grid::new(self.width, self.height, None);
        for (&[start, end], &label) in self.edges.as_chunks().0.iter().zip(&self.labels) {
            let (x, y) = (start as usize % (self.width + 1), start as usize / (self.width + 1));
            grid.row_mut(y)[x..][..(end - start) as usize].fill(Some(label));
        }
        grid
    }
}

/// Follows a run's parents to the end, halving the way for next time.
#[inline]
fn find_root(parents: &mut [u32], mut run: usize) -> usize {
    while parents[run] as usize != run {
        parents[run] = parents[parents[run] as usize];
        run = parents[run] as usize;
    }
    run
}
