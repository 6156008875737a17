//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;

use crate::Room;

impl Generate for Room {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let width = 2 * scale.count(50, 3);
        loop {
            let row: Vec<bool> = (0..width).map(|_| rng.percent(50)).collect();
            if is_mixed(&row) {
                return text(&row) + "\n";
            }
        }
    }

    /// At an even width every row follows from exactly one other, so the traps cannot die out.
    fn promises(&self) -> Result<()> {
        ensure!(self.first_row.len().is_multiple_of(2), "a row has an even number of tiles");
        ensure!(is_mixed(&self.first_row), "the first row has both a trap and a safe tile");
        Ok(())
    }

    /// Fewer pairs of tiles, and then fewer traps.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let narrower = shrink::sublists(self.first_row.chunks(2));
        narrower.map(|pairs| text(&pairs.concat()) + "\n").chain(shrink::cells(input, "^", '.'))
    }
}

fn is_mixed(row: &[bool]) -> bool {
    row.contains(&true) && row.contains(&false)
}

pub(crate) fn text(row: &[bool]) -> String {
    row.iter().map(|&trap| if trap { '^' } else { '.' }).collect()
}
