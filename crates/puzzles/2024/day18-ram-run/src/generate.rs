//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::unlines;

use crate::{Memory, SIZE, START};

impl Generate for Memory {
    /// The walls of a maze fall first, and then bytes in its passages. The settings fix the size, so
    /// the scale changes nothing.
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        let size = SIZE.official as usize;
        // A randomised depth-first search carves the maze, and notes when it first passes each cell.
        let (mut open, mut passed) = (Grid::new(size, size, false), Grid::new(size, size, 0));
        let (mut stack, mut clock) = (vec![(Vec2::ZERO, Vec2::ZERO)], 0);
        while let Some((door, room)) = stack.pop() {
            if open.at(room) == Some(&false) {
                (open[door], open[room], clock) = (true, true, clock + 1);
                for step in Vec2::AROUND {
                    if let Some(time @ 0) = passed.at_mut(room + step) {
                        *time = clock;
                    }
                }
                let mut ways = Direction::ALL.map(|way| (room + way.step(), room + way.step() * 2));
                rng.shuffle(&mut ways);
                stack.extend(ways);
            }
        }

        // Walls fall in roughly that order, so that part one has to wind through some of the maze.
        let (mut passages, mut walls): (Vec<_>, Vec<_>) =
            open.points().partition(|&cell| open[cell]);
        walls.sort_by_cached_key(|&wall| passed[wall] + rng.below(200));
        passages.retain(|cell| cell.x + cell.y > 0 && cell.x + cell.y < 2 * (size - 1));
        rng.shuffle(&mut passages);
        unlines(walls.iter().chain(&passages[..1000]))
    }

    fn promises(&self) -> Result<()> {
        let mut taken = FastSet::from_iter([START, self.exit()]);
        ensure!(
            self.bytes.iter().all(|&byte| taken.insert(byte)),
            "no byte falls on another, on the start or on the exit"
        );
        ensure!(
            self.first_blocker().is_ok_and(|index| index >= self.fallen),
            "the exit is cut off, but only after part one"
        );
        Ok(())
    }
}
