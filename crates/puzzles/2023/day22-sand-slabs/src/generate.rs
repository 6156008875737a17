//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::lines;
use common::text::{join, unlines};

use crate::{Brick, Snapshot};

/// The side of the official floor.
const SIDE: u64 = 10;

impl Generate for Snapshot {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(rng.range(1200..=1500), 6);
        // A few bricks get a smaller floor, so that they land on each other.
        let side = (count.isqrt() as u64).clamp(3, SIDE);
        let mut heights = Grid::new(side as usize, side as usize, 0);
        let mut bricks = Vec::new();
        for _ in 0..count {
            let axis = if rng.percent(11) { 2 } else { rng.below(2) };
            let mut size = [1; 3];
            size[axis] = side.min(*rng.pick(&[
                1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5,
            ]));
            let [x, y] = [0, 1].map(|axis| rng.range(0..=side - size[axis]));
            let columns = (x..x + size[0])
                .flat_map(|x| (y..y + size[1]).map(move |y| Point::new(x as usize, y as usize)));
            let z =
                columns.clone().map(|column| heights[column]).max().unwrap_or(0) + rng.range(1..=3);
            let high = [x + size[0] - 1, y + size[1] - 1, z + size[2] - 1];
            columns.for_each(|column| heights[column] = high[2]);
            bricks.push(format!("{x},{y},{z}~{}", join(high, ",")));
        }
        rng.shuffle(&mut bricks);
        unlines(bricks)
    }

    fn promises(&self) -> Result<()> {
        let is_on_floor = |brick: &Brick| brick.high[0] < SIDE && brick.high[1] < SIDE;
        ensure!(self.bricks.iter().all(is_on_floor), "x and y are 0 to 9");
        let is_line =
            |brick: &Brick| (0..3).filter(|&axis| brick.low[axis] < brick.high[axis]).count() <= 1;
        ensure!(self.bricks.iter().all(is_line), "every brick is a straight line of cubes");
        ensure!(self.pile().is_ok(), "no two bricks overlap");
        Ok(())
    }

    /// Fewer bricks, and then the same pile at rest and moved to the corner of the floor.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let least = |axis: usize| self.bricks.iter().map(|it| it.low[axis]).min().unwrap_or(0);
        let (x, y) = (least(0), least(1));
        let at_rest = self.pile().map(|pile| {
            unlines(self.bricks.iter().zip(&pile[1..]).map(|(brick, landed)| {
                let fall = brick.high[2] - landed.top;
                let moved = |at: [u64; 3]| join([at[0] - x, at[1] - y, at[2] - fall], ",");
                format!("{}~{}", moved(brick.low), moved(brick.high))
            }))
        });
        lines(input).chain(at_rest)
    }
}
