//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::Lobby;

impl Generate for Lobby {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let length = scale.side(100, 15).min(100);
        unlines((0..scale.count(200, 2)).map(|_| bank(rng, length)))
    }

    fn promises(&self) -> Result<()> {
        let length = self.banks[0].len();
        ensure!(
            length > 12 && self.banks.iter().all(|bank| bank.len() == length),
            "the banks are equally long, with more than 12 batteries each"
        );
        ensure!(!self.banks.iter().any(|bank| bank.contains(&b'0')), "no digit is 0");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::text(input).chain(shrink::cells(input, "23456789", '1'))
    }
}

/// Mostly low digits, so that the best number is not all nines. Now and then the best comes last.
fn bank(rng: &mut Rng, length: usize) -> String {
    let (usual, largest) = (rng.range(b'2'..=b'6'), *rng.pick(b"5677889999"));
    let mut digit = |_| match rng.below(10) {
        0..3 => rng.range(b'1'..=largest),
        _ => rng.range(usual - 1..=usual),
    };
    let mut digits: Vec<u8> = (0..length).map(&mut digit).collect();
    if rng.percent(10) {
        digits[length - 1] = b'9';
    }
    digits.into_iter().map(char::from).collect()
}
