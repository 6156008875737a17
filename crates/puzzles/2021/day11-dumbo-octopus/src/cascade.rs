//! A step on a grid of any size, one flash at a time.

use common::bits::{ones, pack};
use common::prelude::*;

use crate::{FULL, Octopuses};

/// What the cells round the grid hold between steps. It is too high ever to equal `FULL + 1`.
const WALL: u8 = 128;

/// The grid inside a wall, so that every octopus has eight cells round it.
#[derive(Clone)]
pub(crate) struct Cascade {
    /// The rows, with one cell of wall between each and the next.
    cells: Vec<u8>,
    /// The distance from a cell to the one below it.
    stride: usize,
    /// Room for a stack of the flashes that have yet to reach their neighbours.
    pending: Vec<u32>,
}

impl Cascade {
    pub(crate) fn new(energy: &Grid<u8>) -> Self {
        let stride = energy.width() + 1;
        let mut cells = vec![WALL; stride * (energy.height() + 2) + 1];
        for (place, row) in cells[stride + 1..].chunks_mut(stride).zip(energy.rows()) {
            place[..row.len()].copy_from_slice(row);
        }
        Self { cells, stride, pending: vec![0; 64] }
    }

    /// Spreads the flash at `first` and all that it sets off, and counts them.
    fn spread(&mut self, first: usize) -> usize {
        let (cells, pending) = (&mut self.cells[..], &mut self.pending);
        pending[0] = first as u32;
        let (mut waiting, mut flashes) = (1, 0);
        while waiting > 0 {
            waiting -= 1;
            flashes += 1;
            if pending.len() < waiting + 9 {
                pending.resize(waiting + 64, 0);
            }
            let centre = pending[waiting] as usize;
            let (above, below) = (centre - self.stride, centre + self.stride);
            for at in
                [above - 1, above, above + 1, centre - 1, centre + 1, below - 1, below, below + 1]
            {
                cells[at] += 1;
                // Every neighbour is written to the stack, but only one that flashes stays there.
                pending[waiting] = at as u32;
                waiting += usize::from(cells[at] == FULL + 1);
            }
        }
        flashes
    }
}

impl Octopuses for Cascade {
    fn step(&mut self) -> usize {
        // An octopus flashes on whichever gain takes it to `FULL + 1`, so gains may come in any
        // order.
        let mut flashes = 0;
        for start in (0..self.cells.len()).step_by(64) {
            let end = self.cells.len().min(start + 64);
            let stretch = &mut self.cells[start..end];
            let full = pack(stretch, |&energy| energy == FULL);
            for energy in stretch {
                *energy += 1;
            }
            flashes += ones(full).map(|offset| self.spread(start + offset)).sum::<usize>();
        }
        for cell in &mut self.cells {
            *cell = if *cell > FULL { *cell & WALL } else { *cell };
        }
        flashes
    }

    fn same_as(&self, other: &Self) -> bool {
        self.cells == other.cells
    }

    fn store(&self, energy: &mut Grid<u8>) {
        let width = energy.width();
        let places = self.cells[self.stride + 1..].chunks(self.stride);
        for (row, place) in energy.cells_mut().chunks_mut(width).zip(places) {
            row.copy_from_slice(&place[..width]);
        }
    }
}
