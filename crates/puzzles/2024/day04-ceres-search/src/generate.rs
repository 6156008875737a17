//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, squares};

use crate::{BORDER, WordSearch, shapes};

impl Generate for WordSearch {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(140, 6);
        let mut letters = Grid::new(side, side, None);
        let (words, crosses) = (shapes(Part::One), shapes(Part::Two));
        // Shapes are dropped at random, and stay wherever they agree with the letters so far.
        for _ in 0..4 * side * side {
            let kind = if rng.percent(50) { &words } else { &crosses };
            let shape = rng.pick(kind);
            let anchor = Vec2::from(Point::new(rng.below(side), rng.below(side)));
            let fits = |&(step, letter): &(Vec2, u8)| {
                letters.at(anchor + step).is_some_and(|old| old.is_none_or(|old| old == letter))
            };
            if shape.iter().all(fits) {
                for &(step, letter) in shape {
                    letters[anchor + step] = Some(letter);
                }
            }
        }
        letters.map(|letter| letter.unwrap_or_else(|| *rng.pick(b"XXMMAS"))).to_string()
    }

    fn promises(&self) -> Result<()> {
        let side = self.letters.width();
        ensure!(
            side == self.letters.height() && side >= 4 + 2 * BORDER,
            "the grid is square, and large enough for the word"
        );
        let is_known = |cell| b"XMAS ".contains(cell);
        ensure!(self.letters.cells().iter().all(is_known), "the only letters are X, M, A and S");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let [width, height] =
            [self.letters.width(), self.letters.height()].map(|it| it - 2 * BORDER);
        let letters =
            Grid::from_fn(width, height, |at| self.letters.row(at.y + BORDER)[at.x + BORDER]);
        squares(letters).map(|grid| grid.to_string()).chain(cells(input, "XMS", 'A'))
    }
}
