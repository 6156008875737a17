//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::unlines;

use crate::{CONNECTIONS, Playground};

/// Official coordinates are below this.
const SIDE: i64 = 100_000;

/// The generator grows no further.
const MAX_BOXES: usize = 10_000;

impl Generate for Playground {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // 46 boxes are the fewest with 1,000 pairs, and five more make the other two circuits.
        let count = scale.count(1000, 46 + 5).min(MAX_BOXES);
        loop {
            let mut boxes: Vec<_> = (0..count).map(|index| scatter(rng, index, count)).collect();
            rng.shuffle(&mut boxes);
            let connections = CONNECTIONS.official as usize;
            let playground = Self { boxes, connections, near_pairs: Shared::default() };
            if playground.promises().is_ok() {
                return unlines(playground.boxes);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let is_inside = |at: &Vec3| at.axes().iter().all(|axis| (0..SIDE).contains(axis));
        ensure!(self.boxes.iter().all(is_inside), "coordinates are 0 to 99,999");
        ensure!(self.part_one().is_ok(), "part one's connections leave three circuits or more");
        let needed = self.number_of(self.last_pair()?);
        ensure!(needed <= 1_000_000, "a million connections make one circuit");
        let pairs = self.first_pairs(needed.max(self.connections))?;
        ensure!(pairs[0].square > 0, "no two boxes are in one place");
        let is_tied = |count: usize| {
            let around = &pairs[count.saturating_sub(2)..pairs.len().min(count + 1)];
            around.array_windows().any(|[a, b]| a.square == b.square)
        };
        ensure!(
            !is_tied(self.connections) && !is_tied(needed),
            "neither part ends on a pair that ties with another that is connected"
        );
        Ok(())
    }

    /// Fewer boxes, and then all of them in a smaller space.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let shrunk = |by: i64| unlines(self.boxes.iter().map(|at| at.map(|axis| axis / by)));
        common::shrink::lines(input).chain([100, 10, 2].into_iter().map(shrunk))
    }
}

/// Anywhere at all, unless the boxes are so few that 1,000 connections would join them up. Then
/// they crowd in one corner, but for two small groups far away.
fn scatter(rng: &mut Rng, index: usize, count: usize) -> Vec3 {
    let (corner, size) = match index {
        _ if count >= 500 => (Vec3::ZERO, SIDE),
        0..2 => (Vec3::new(90_000, 0, 0), 2000),
        2..5 => (Vec3::new(50_000, 90_000, 0), 2000),
        _ => (Vec3::ZERO, 30_000),
    };
    corner + Vec3::from([(); 3].map(|()| rng.range(1..=size - 1)))
}
