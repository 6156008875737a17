//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, grids};

use crate::Valley;

/// The columns and rows of official valleys.
const SIZES: [(usize, usize); 3] = [(120, 25), (150, 20), (100, 35)];

impl Generate for Valley {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let (width, height) = *rng.pick(&SIZES);
        let (width, height) = (scale.side(width, 4), scale.side(height, 3).min(64));
        loop {
            let inside = Grid::from_fn(width, height, |at| {
                let is_under_gap = at.x == 0 || at.x == width - 1;
                let blizzard = *rng.pick(&b"<>^v"[..if is_under_gap { 2 } else { 4 }]);
                if rng.percent(10) { b'.' } else { blizzard }
            });
            let text = walled(&inside);
            if Self::parse(&text).is_ok_and(|valley| valley.part_two().is_ok()) {
                return text;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let last = self.width;
        ensure!(
            self.entrance.x == 1 && self.exit.x == last,
            "the gaps are at the top left and the bottom right"
        );
        let [up, _, down, _] = &self.blizzards;
        let mut cells = (1..=self.height).flat_map(|y| [Point::new(1, y), Point::new(last, y)]);
        ensure!(
            !cells.any(|cell| up.contains(cell) || down.contains(cell)),
            "no blizzard blows up or down in a gap's column"
        );
        ensure!(self.part_two().is_ok(), "all three trips can be made");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let cell = |at: Point| input.as_bytes()[(at.y + 1) * (self.width + 3) + at.x + 1];
        let smaller = grids(Grid::from_fn(self.width, self.height, cell));
        smaller.map(|inside| walled(&inside)).chain(cells(input, "^>v<", '.'))
    }
}

fn walled(inside: &Grid<u8>) -> String {
    let mut map = inside.bordered(1, b'#');
    map[Point::new(1, 0)] = b'.';
    map[Point::new(inside.width(), inside.height() + 1)] = b'.';
    map.to_string()
}
