//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cuts, squares};

use crate::explain::differing;
use crate::{Canvas, DARK, ENTRIES, LIT, STEPS, TrenchMap};

const OFFICIAL_SIDE: usize = 100;

impl Generate for TrenchMap {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(OFFICIAL_SIDE, 3);
        loop {
            let mut algorithm = [(); ENTRIES].map(|()| rng.percent(50));
            (algorithm[0], algorithm[ENTRIES - 1]) = (true, false);
            let image = Grid::from_fn(side, side, |_| *rng.pick(&[LIT, DARK]));
            let map = TrenchMap { algorithm, image };
            if side > OFFICIAL_SIDE || shows_its_extent(&map).is_ok() {
                return write(&map.algorithm, &map.image);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.image.width() == self.image.height(), "the image is square");
        ensure!(
            self.algorithm[0] && !self.algorithm[ENTRIES - 1],
            "entry 0 is lit and entry 511 dark"
        );
        if self.image.width() < OFFICIAL_SIDE { shows_its_extent(self) } else { Ok(()) }
    }

    /// A smaller square; then stretches of the image made dark.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let darker = cuts(self.image.cells().len()).map(|cut| {
            let mut image = self.image.clone();
            image.cells_mut()[cut].fill(DARK);
            image
        });
        let images = squares(self.image.clone()).chain(darker);
        images.map(|image| write(&self.algorithm, &image))
    }
}

fn write(algorithm: &[bool; ENTRIES], image: &Grid<u8>) -> String {
    let entries: String =
        algorithm.iter().map(|&is_lit| char::from(if is_lit { LIT } else { DARK })).collect();
    format!("{entries}\n\n{}", image.render(|&pixel| pixel.into()))
}

/// Many programs keep only the lit pixels, and take all beyond them for background. Chance sees to
/// it that this works at the official size, but in a small image it has to be checked.
fn shows_its_extent(map: &TrenchMap) -> Result<()> {
    let mut canvas = Canvas::new(map, STEPS[1])?;
    for _ in 0..STEPS[1] / 2 {
        ensure!(differing(&canvas) > 0, "the image never goes wholly dark");
        canvas.enhance();
        let last = canvas.width - 1;
        let has_light = |edge| {
            (0..=last).any(|along| canvas.is_lit(Point::new(along, edge)))
                && (0..=last).any(|along| canvas.is_lit(Point::new(edge, along)))
        };
        ensure!(
            has_light(0) && has_light(last),
            "while the background is lit, so is some pixel on each edge of the image"
        );
        canvas.enhance();
    }
    Ok(())
}
