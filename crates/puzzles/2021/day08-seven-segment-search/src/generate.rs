//! Inputs like the official ones, and what those promise.

use common::bits;
use common::prelude::*;
use common::shrink;
use common::text::{join, unlines};

use crate::explain::word;
use crate::{Notes, SHAPES};

/// The number of digits in an official output.
const USUAL_DIGITS: usize = 4;

impl Generate for Notes {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        unlines((0..scale.count(200, 1)).map(|_| line(rng)))
    }

    fn promises(&self) -> Result<()> {
        let is_usual = self.0.iter().all(|display| display.output.len() == USUAL_DIGITS);
        ensure!(is_usual, "every output has four digits");
        Ok(())
    }

    /// Fewer displays; then one display with its wires uncrossed, or just with sorted patterns.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let only = self.0.first().filter(|_| self.0.len() == 1);
        let tidied = only.into_iter().flat_map(|display| {
            [SHAPES, display.wiring].map(|wiring| {
                let output = display.output.iter().map(|&digit| word(wiring[usize::from(digit)]));
                format!("{} | {}\n", join(wiring.map(word), " "), join(output, " "))
            })
        });
        shrink::lines(input).chain(tidied)
    }
}

fn line(rng: &mut Rng) -> String {
    let mut wires = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
    rng.shuffle(&mut wires);
    let mut shapes = SHAPES;
    rng.shuffle(&mut shapes);
    let output = [(); USUAL_DIGITS].map(|()| *rng.pick(&SHAPES));
    // Every word is shuffled afresh, so an output is seldom spelled like its pattern.
    let mut word = |shape: u8| {
        let mut letters: Vec<char> =
            bits::ones(shape.into()).map(|segment| wires[segment]).collect();
        rng.shuffle(&mut letters);
        String::from_iter(letters)
    };
    format!("{} | {}", join(shapes.map(&mut word), " "), join(output.map(&mut word), " "))
}
