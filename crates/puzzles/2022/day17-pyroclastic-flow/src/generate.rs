//! Inputs like the official ones, and what those promise.

use std::iter::{empty, repeat_n};

use common::prelude::*;

use crate::{Chamber, find_cycle};

/// How many jets official inputs have. With far fewer, a column may stay open for ever, or a cycle
/// take many passes of the jets, and the usual ways to find one fail.
const JETS: usize = 10_091;

impl Generate for Chamber {
    /// The jets come in gusts of one to four.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(JETS, JETS).min(200_000);
        loop {
            let gusts = "><".chars().cycle().flat_map(|jet| repeat_n(jet, rng.range(1..=4)));
            let jets: String = gusts.take(count).collect();
            if repeats_soon(jets.as_bytes()) {
                return jets + "\n";
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.jets.len() >= JETS, "there are at least 10,091 jets");
        ensure!(repeats_soon(&self.jets), "the tower repeats within about 15 passes of the jets");
        Ok(())
    }

    /// No jet can be spared.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        empty()
    }
}

/// A rock takes about six jets.
fn repeats_soon(jets: &[u8]) -> bool {
    let rocks = jets.len() as u64 * 12 / 5;
    find_cycle(jets, rocks).is_ok_and(|(_, later)| later.rocks < rocks)
}
