//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;

use crate::{GREETING, Place};

impl Generate for Place {
    /// The row and the column grow with the scale.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let row = scale.count(rng.range(2900..=3020), rng.range(2..=4));
        let column = scale.count(rng.range(3000..=3100), rng.range(2..=6));
        format!("{GREETING}  Enter the code at row {row}, column {column}.\n")
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.row > 1 && self.column > 1, "the code is not in the first row or column");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::numbers(input, 2)
    }
}
