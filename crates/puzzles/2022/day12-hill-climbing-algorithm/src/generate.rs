//! Inputs like the official ones, and what those promise.

use common::prelude::*;

use crate::Hill;

impl Generate for Hill {
    /// A plain of `c`, with pits of `a` that cannot be left, and a hill whose path is a spiral.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        loop {
            let (width, height) = (scale.side(rng.range(80..=170), 16), scale.side(41, 12));
            let mut map = Grid::from_fn(width, height, |cell| b"abc"[cell.x.min(2)]);
            for _ in 0..width * height / 45 {
                let corner = Point::new(rng.range(3..=width - 1), rng.below(height));
                fill(&mut map, corner, rng.range(2..=5), b'a');
            }
            let (blocks, thickness) = if height < 31 { (5, 2) } else { (9, (height - 2) / 10) };
            let side = blocks * thickness;
            let x = rng.range((width - side).midpoint(5)..=width - side - 1);
            let corner = Point::new(x, (height - side) / 2);
            fill(&mut map, Point::new(corner.x - 1, corner.y - 1), side + 2, b'c');
            spiral(rng, &mut map, corner, blocks, thickness);
            // Two long pits force a detour from the top edge to the bottom one.
            if corner.x > 12 && rng.percent(50) {
                for y in 3..height {
                    map[Point::new(4, y)] = b'a';
                    map[Point::new(10, height - 1 - y)] = b'a';
                }
            }
            map[Point::new(0, height / 2)] = b'S';

            let text = map.to_string();
            if Self::parse(text.trim_end()).is_ok_and(|hill| hill.promises().is_ok()) {
                return text;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.start.x == 0, "S is in the first column");
        ensure!(
            self.heights.rows().all(|row| row.starts_with(b"ab") && !row[2..].contains(&b'b')),
            "the first column is all of height a, and the second holds every b"
        );
        ensure!(self.part_one().is_ok(), "a route leads from S to E");
        Ok(())
    }
}

/// A path of square blocks that winds inwards from `d` to `y`, with `E` and a `z` in the last block.
fn spiral(rng: &mut Rng, map: &mut Grid<u8>, corner: Point, blocks: usize, thickness: usize) {
    let mut is_built = Grid::new(blocks, blocks, false);
    let (mut block, mut facing, mut last) = (Point::new(0, 0), Direction::Right, corner);
    for index in 0..blocks * blocks {
        last = Point::new(corner.x + block.x * thickness, corner.y + block.y * thickness);
        fill(map, last, thickness, b'd' + (index * 22 / (blocks * blocks)) as u8);
        is_built[block] = true;
        if is_built.step(block, facing).is_none_or(|next| is_built[next]) {
            facing = facing.right();
        }
        block = is_built.step(block, facing).unwrap_or(block);
    }
    let mut summit = [last, Point::new(last.x + 1, last.y)];
    rng.shuffle(&mut summit);
    (map[summit[0]], map[summit[1]]) = (b'E', b'z');
}

/// Sets a square to one height, as far as it lies on the map.
fn fill(map: &mut Grid<u8>, corner: Point, side: usize, height: u8) {
    for y in corner.y..map.height().min(corner.y + side) {
        map.row_mut(y).iter_mut().skip(corner.x).take(side).for_each(|cell| *cell = height);
    }
}
