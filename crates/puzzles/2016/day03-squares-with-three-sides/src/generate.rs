//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::unlines;

use crate::{Designs, Sides, transpose};

const MAX_SIDE: u32 = 999;

impl Generate for Designs {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(rng.range(540..=670), 1);
        // Short sides are easier to add up, and are more often flat.
        let longest = if count < 20 { 20 } else { MAX_SIDE };
        let mut rows = Vec::new();
        for _ in 0..count {
            rows.extend(transpose([(); 3].map(|()| column(rng, longest))));
        }
        write(&rows)
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.rows.len().is_multiple_of(3), "the number of lines is a multiple of three");
        ensure!(
            self.rows.as_flattened().iter().all(|side| (1..=MAX_SIDE).contains(side)),
            "every length is from 1 to 999"
        );
        Ok(())
    }

    /// Fewer blocks of three lines, and then shorter sides.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let divided = [100, 10, 2].into_iter().map(|divisor| {
            self.rows.iter().map(|row| row.map(|side| side.div_ceil(divisor))).collect()
        });
        let fewer = sublists(self.rows.chunks(3)).map(|blocks| blocks.concat());
        fewer.chain(divided).map(|rows| write(&rows))
    }
}

/// As in official inputs, nearly every column is a triangle, and a few are flat.
fn column(rng: &mut Rng, longest: u32) -> Sides {
    let a = rng.range(1..=longest - 1);
    let b = rng.range(1..=longest - 1);
    let c = match rng.below(100) {
        0 => a.abs_diff(b).max(1),
        1..=5 => rng.range(1..=longest),
        _ => rng.range(a.abs_diff(b) + 1..=longest.min(a + b - 1)),
    };
    let mut sides = [a, b, c];
    rng.shuffle(&mut sides);
    sides
}

fn write(rows: &[Sides]) -> String {
    unlines(rows.iter().map(|[a, b, c]| format!("{a:5}{b:5}{c:5}")))
}
