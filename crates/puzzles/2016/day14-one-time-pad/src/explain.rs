//! The working: the first hash, and the first and last keys.

use common::prelude::*;
use md5::Hash;

use crate::{Key, Pad, Stream};

const HEADINGS: [&str; 5] = ["key", "index", "hash", "triple", "confirmed at"];

/// How many keys are shown at each end.
const SHOWN: usize = 8;

impl Explain for Pad {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| self.show(out, part));
        }
    }
}

impl Pad {
    fn show(&self, out: &mut Explanation, part: Part) -> Result<()> {
        let Stream { hashes, keys, .. } = self.stream(part)?;
        out.line(format_args!("The hash for index 0 is {}.", hashes[0]));
        let numbered = (1..).zip(keys);
        let rows: Vec<_> =
            numbered.map(|(number, key)| row(number, key, hashes[key.index])).collect();
        if rows.len() <= out.limit(2 * SHOWN) {
            out.table(HEADINGS, rows, 2 * SHOWN);
        } else {
            out.line("The first keys:");
            out.table(HEADINGS, rows[..SHOWN].to_vec(), SHOWN);
            out.line("The last keys:");
            out.table(HEADINGS, rows[rows.len() - SHOWN..].to_vec(), SHOWN);
        }
        Ok(())
    }
}

fn row(number: usize, key: &Key, hash: Hash) -> [String; 5] {
    let Key { index, five } = key;
    let triple = format!("{:x}", five.digit).repeat(3);
    [number.to_string(), index.to_string(), hash.to_string(), triple, five.index.to_string()]
}
