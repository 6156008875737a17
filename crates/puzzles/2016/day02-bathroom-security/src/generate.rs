//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::cuts;
use common::text::unlines;

use crate::Instructions;

const LINES: usize = 5;

impl Generate for Instructions {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        unlines((0..LINES).map(|_| {
            let moves = scale.count(rng.range(420..=600), rng.range(1..=4));
            (0..moves).map(|_| *rng.pick(&['U', 'D', 'L', 'R'])).collect::<String>()
        }))
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.lines.len() == LINES, "there are five lines");
        Ok(())
    }

    /// Fewer moves in one of the lines.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        input.lines().enumerate().flat_map(move |(index, line)| {
            cuts(line.len()).map(move |cut| {
                let shorter = [&line[..cut.start], &line[cut.end..]].concat();
                let mut lines: Vec<_> = input.lines().collect();
                lines[index] = &shorter;
                unlines(lines)
            })
        })
    }
}
