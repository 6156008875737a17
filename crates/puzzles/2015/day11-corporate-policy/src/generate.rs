//! Inputs like the official ones, and what those promise.

use std::array::from_fn;

use common::prelude::*;

use crate::explain::increments;
use crate::plain::is_legible;
use crate::{Expired, LENGTH, Password, next_valid, spelled};

impl Generate for Expired {
    /// Official passwords have an `x` as their fourth letter, so that part two carries into the third.
    /// A small scale makes the fifth an `x` too, which leaves fewer passwords to count through.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        loop {
            let mut password: Password = from_fn(|_| rng.range(b'a'..=b'z'));
            password[3] = b'x';
            if scale.factor() < 0.1 {
                password[4] = b'x';
            }
            if Self(password).promises().is_ok() {
                return spelled(&password) + "\n";
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(is_legible(&self.0), "the old password has no `i`, `o` or `l`");
        let first = next_valid(self.0)?;
        let second = next_valid(first)?;
        ensure!(
            increments(self.0, second) <= 2_000_000,
            "both new passwords come within two million increments"
        );
        for password in [self.0, first, second] {
            ensure!(
                password[..LENGTH / 2].array_windows().all(|&[a, b]| b != a && b != a + 1),
                "the first four letters of each password hold no pair, and no rise such as `ab`"
            );
        }
        Ok(())
    }

    /// A password cannot be shorter, and other letters would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
