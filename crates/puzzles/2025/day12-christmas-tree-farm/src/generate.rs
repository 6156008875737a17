//! Inputs like the official ones, and what those promise.

use common::grid::Touch;
use common::prelude::*;
use common::shrink::{lines, numbers};
use common::text::{join, unlines};

use crate::{Farm, Region};

/// How many cells the six shapes have.
const SIZES: [usize; 6] = [5, 6, 7, 7, 7, 7];

impl Generate for Farm {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut sizes = SIZES;
        rng.shuffle(&mut sizes);
        let mut shapes = Vec::new();
        while let Some(&size) = sizes.get(shapes.len()) {
            shapes.extend(shape(rng, size).filter(|shape| !shapes.contains(shape)));
        }
        let shapes = (0..).zip(shapes).map(|(number, shape)| format!("{number}:\n{shape}"));

        let sides = scale.side(35, 6).min(35)..=scale.side(50, 9).min(50);
        let regions = (0..scale.count(1000, 3)).map(|_| {
            let (width, height) = (rng.range(sides.clone()), rng.range(sides.clone()));
            // A region is a whisker inside one bound, or a whisker outside the other.
            let (fits, slots) = (rng.percent(52), (width / 3) * (height / 3) - rng.below(2));
            let (mut counts, mut presents, mut cells) = ([0; 6], 0, 0);
            while if fits { presents < slots } else { cells <= width * height } {
                let shape = rng.below(6);
                counts[shape] += 1;
                (presents, cells) = (presents + 1, cells + sizes[shape]);
            }
            format!("{width}x{height}: {}", join(counts, " "))
        });
        unlines(shapes) + &unlines(regions)
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.shapes.len() == 6 && self.slot == 3,
            "there are six shapes, each drawn in 3×3"
        );
        ensure!(
            self.regions.iter().all(|it| it.width.min(it.height) >= 3 && it.presents() > 0),
            "every region is at least 3×3, and has a present"
        );
        let is_settled = |it: &Region| {
            it.presents() <= self.slots(it) || self.cells_needed(it) > it.width * it.height
        };
        ensure!(
            self.regions.iter().all(is_settled),
            "every region has a 3×3 slot for each present, or fewer cells than they need"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let (shapes, regions) = input.rsplit_once("\n\n").unwrap_or_default();
        let smaller = numbers(regions, 0);
        lines(regions).chain(smaller).map(move |regions| format!("{shapes}\n\n{regions}"))
    }
}

/// Random cells of a 3×3 square, if they are in one piece that spans it both ways.
fn shape(rng: &mut Rng, size: usize) -> Option<Grid<bool>> {
    let mut shape = Grid::from_cells(3, 3, (0..9).map(|cell| cell < size).collect());
    rng.shuffle(shape.cells_mut());
    let spans = |shape: &Grid<bool>| shape.rows().all(|row| row.contains(&true));
    let is_whole = shape.regions(Touch::Sides, |&is_solid| is_solid).count() == 1;
    (is_whole && spans(&shape) && spans(&shape.transposed())).then_some(shape)
}
