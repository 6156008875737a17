//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::{join, unlines};

use crate::{SOURCE_X, Scan, pour};

impl Generate for Scan {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Any deeper, and sand would spread to below x = 0.
        let depth = scale.side(165, 9).min(470) as i64;
        loop {
            let text = cave(rng, depth);
            if Self::parse(text.trim_end()).is_ok_and(|scan| scan.promises().is_ok()) {
                return text;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let mut paths = self.walls.chunk_by(|_, (from, to)| from != to);
        ensure!(paths.all(|path| path.len() >= 2), "a path has at least two points");
        let cave = self.cave()?;
        let floor = cave.height() as i64;
        ensure!(floor < SOURCE_X, "sand never reaches x = 0");
        ensure!(
            self.walls.iter().all(|(_, corner)| (corner.x - SOURCE_X).abs() < floor),
            "no rock is wider than the pile of part two"
        );
        ensure!(
            pour(cave.clone()).last().is_some_and(|grain| grain.y > 0),
            "in part one some sand rests, and then some falls past the rock"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let shorter = input.lines().flat_map(move |path| {
            let corners = shrink::sublists(path.split(" -> "));
            corners.map(move |corners| input.replacen(path, &corners.join(" -> "), 1) + "\n")
        });
        // All the rock moves up together, so that the grains have less far to fall.
        let top = self.walls.iter().map(|(_, corner)| corner.y).min().unwrap_or(0);
        let raised = shrink::towards(top, top.min(2)).map(move |new_top| {
            let paths = self.walls.chunk_by(|_, (from, to)| from != to);
            let rise = Vec2::new(0, top - new_top);
            unlines(paths.map(|path| join(path.iter().map(|&(_, to)| to - rise), " -> ")))
        });
        shrink::lines(input).chain(raised).chain(shorter)
    }
}

/// Shelves, cups and combs, each near the one above it. As in official inputs, paths are repeated.
fn cave(rng: &mut Rng, depth: i64) -> String {
    let size = (depth / 4).min(9);
    let (mut middle, mut top, mut paths) = (SOURCE_X, size + 2, Vec::new());
    while top < depth {
        let (half, height) = (rng.range(size / 2..=size), rng.range(1..=size));
        let (left, right, bottom) = (middle - half, middle + half, top + height);
        let corners = match rng.below(3) {
            0 => vec![[left, bottom], [right, bottom]],
            1 => vec![
                [left, top],
                [left, bottom],
                [right, bottom],
                [right, rng.range(top..=bottom - 1)],
            ],
            _ => {
                let tooth = |x| [[x, bottom], [x, rng.range(top..=bottom - 1)], [x, bottom]];
                (left..=right).step_by(2).flat_map(tooth).collect()
            }
        };
        let path = join(corners.into_iter().map(Vec2::from), " -> ");
        paths.extend(std::iter::repeat_n(path, rng.range(1..=size as usize * 2 - 3)));
        middle += rng.pick(&[-1, 1]) * rng.range(half..=half + 1);
        top = bottom + rng.range(2..=4);
    }
    rng.shuffle(&mut paths);
    unlines(paths)
}
