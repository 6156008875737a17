//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;

use crate::{Recording, least, most};

const WIDTH: usize = 8;

impl Generate for Recording {
    /// A small input has only a few letters in each column.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let lines = scale.count(26 * rng.range(21..=24), 6);
        let letters = (lines / 3).clamp(3, 26);
        let repeats = lines / letters;
        let cells = (0..WIDTH).flat_map(|_| column(rng, letters, repeats)).collect();
        Grid::from_cells(letters * repeats, WIDTH, cells).transposed().render(|&letter| letter)
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.letters.width() == WIDTH, "the message has eight letters");
        ensure!(
            self.message(most).is_ok() && self.message(least).is_ok(),
            "each column has a single most common letter, and a single least common one"
        );
        Ok(())
    }

    /// Leaving lines out mostly makes ties, so fresh inputs come first.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::fresh::<Self>().chain(shrink::lines(input))
    }
}

/// As in official inputs, the letters are equally common, but for one that takes the place of another.
fn column(rng: &mut Rng, letters: usize, repeats: usize) -> Vec<char> {
    let mut alphabet: Vec<_> = ('a'..='z').collect();
    rng.shuffle(&mut alphabet);
    let mut column = alphabet[..letters].repeat(repeats);
    column[0] = column[1];
    rng.shuffle(&mut column);
    column
}
