//! The warehouse as the robot changes it.

use std::hint::select_unpredictable;

use common::prelude::*;

const FLOOR: u8 = b'.';
const WALL: u8 = b'#';
const BOX: u8 = b'O';
const LEFT_HALF: u8 = b'[';
const RIGHT_HALF: u8 = b']';

/// The cells, inside a border of walls, and the index of the robot among them.
#[derive(Clone, Debug)]
pub(crate) struct Warehouse {
    cells: Grid<u8>,
    robot: usize,
}

impl Warehouse {
    pub(crate) fn new(map: &Grid<u8>, robot: Point, part: Part) -> Self {
        let stretch = usize::from(part.number());
        let mut map = map.clone();
        map[robot] = FLOOR;
        if part == Part::Two {
            let widened =
                |&cell: &u8| if cell == BOX { [LEFT_HALF, RIGHT_HALF] } else { [cell; 2] };
            map = Grid::from_cells(
                2 * map.width(),
                map.height(),
                map.cells().iter().flat_map(widened).collect(),
            );
        }
        let cells = map.bordered(1, WALL);
        Self { robot: cells.index_of(Point::new(stretch * robot.x + 1, robot.y + 1)), cells }
    }

    pub(crate) fn follow(&mut self, arrows: &[u8]) -> Result<()> {
        let mut steps = [0; 256];
        for direction in Direction::ALL {
            steps[direction.arrow() as usize] = self.cells.offsets()[direction.index()];
        }
        let mut budget = Budget::new(10_000_000, || anyhow!("the robot pushes too many boxes"));
        let (cells, mut robot, mut pushed) = (self.cells.cells_mut(), self.robot, Vec::new());
        for &arrow in arrows {
            let step = steps[usize::from(arrow)];
            let ahead = robot.wrapping_add_signed(step);
            // Walls and floor have lower codes than boxes, so this is one well-predicted branch.
            if cells[ahead] > FLOOR {
                budget.spend(if cells[ahead] == BOX || step.abs() == 1 {
                    push_line(cells, ahead, step)
                } else {
                    push_fan(cells, ahead, step, &mut pushed)
                })?;
            }
            robot = select_unpredictable(cells[ahead] == FLOOR, ahead, robot);
        }
        self.robot = robot;
        Ok(())
    }

    /// 100 × row + column for each box, in reading order.
    pub(crate) fn coordinates(&self) -> impl Iterator<Item = usize> {
        let boxes = self.cells.points_where(|&cell| (cell == BOX) | (cell == LEFT_HALF));
        boxes.map(|Point { x, y }| 100 * (y - 1) + x - 1)
    }

    /// The map as the puzzle would draw it.
    pub(crate) fn map(&self) -> Grid<u8> {
        Grid::from_fn(self.cells.width() - 2, self.cells.height() - 2, |Point { x, y }| {
            let cell = Point::new(x + 1, y + 1);
            if self.cells.index_of(cell) == self.robot { b'@' } else { self.cells[cell] }
        })
    }
}

/// Moves a line of boxes on by one cell, if there is floor beyond it. Returns its length.
#[inline]
fn push_line(cells: &mut [u8], first: usize, step: isize) -> usize {
    let (mut end, mut length) = (first, 0);
    while cells[end] > FLOOR {
        end = end.wrapping_add_signed(step);
        length += 1;
    }
    if cells[end] == FLOOR {
        while end != first {
            let behind = end.wrapping_add_signed(-step);
            cells[end] = cells[behind];
            end = behind;
        }
        cells[first] = FLOOR;
    }
    length
}

/// Moves a wide box up or down with all that it touches, if none meets a wall. Returns how many
/// boxes that involves. `pushed` is room for their left halves.
#[inline]
fn push_fan(cells: &mut [u8], first: usize, step: isize, pushed: &mut Vec<usize>) -> usize {
    pushed.clear();
    pushed.push(first - usize::from(cells[first] == RIGHT_HALF));
    let mut done = 0;
    while let Some(&left) = pushed.get(done) {
        done += 1;
        let ahead = left.wrapping_add_signed(step);
        for cell in [ahead, ahead + 1] {
            if cells[cell] == WALL {
                return done;
            }
            // A row is listed from left to right, so a box that is met twice is the last one listed.
            let left = cell - usize::from(cells[cell] == RIGHT_HALF);
            if cells[cell] != FLOOR && pushed.last() != Some(&left) {
                pushed.push(left);
            }
        }
    }
    for &left in pushed.iter().rev() {
        cells[left..][..2].fill(FLOOR);
        cells[left.wrapping_add_signed(step)..][..2].copy_from_slice(&[LEFT_HALF, RIGHT_HALF]);
    }
    done
}
