//! The working: the heights of the keys, and of each lock with the keys that fit it.

use common::prelude::*;
use common::text::{counted, join};

use crate::{INNER_ROWS, Schematics, Shape, WIDTH, fit};

impl Explain for Schematics {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{} and {}, each counted from 1. Heights leave out the full row, so a pair has room for 5.",
            counted(self.locks.len(), "lock"),
            counted(self.keys.len(), "key"),
        ));
        let keys = (1..).zip(&self.keys).map(|(number, &key)| [format!("{number}"), heights(key)]);
        out.table(["key", "heights"], keys, 10);

        out.part(Part::One, |out| {
            self.part_one()?;
            let rows = (1..).zip(&self.locks).map(|(number, &lock)| {
                let keys = (1..).zip(&self.keys).filter(|&(_, &key)| fit(lock, key));
                let count = keys.clone().count();
                let keys = join(keys.map(|(number, _)| number), " ");
                [format!("{number}"), heights(lock), count.to_string(), keys]
            });
            out.table(["lock", "heights", "fits", "keys that fit"], rows, 15);
            Ok(())
        });
    }
}

fn heights(shape: Shape) -> String {
    join(columns(shape), ",")
}

/// The height of each column from the left, without the full row.
pub(crate) fn columns(shape: Shape) -> [u32; WIDTH] {
    std::array::from_fn(|x| (1..=INNER_ROWS).map(|y| shape >> (WIDTH * y - 1 - x) & 1).sum())
}
