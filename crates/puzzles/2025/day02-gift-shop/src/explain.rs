//! The working: each range's invalid IDs, and their sum.

use std::collections::BTreeSet;

use common::prelude::*;
use common::text::join;

use crate::{GiftShop, Ids, PRIMES, blocks, doubles, repeats};

/// A range can hold billions of invalid IDs, so even the unabridged working stops here.
const MOST_LISTED: usize = 1000;

impl Explain for GiftShop {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            table(self, &[2], doubles, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            table(self, &PRIMES, repeats, out);
            Ok(())
        });
    }
}

fn table(shop: &GiftShop, copies: &[u32], sum: fn(&Ids) -> u128, out: &mut Explanation) {
    let most = out.limit(4).min(MOST_LISTED);
    let row = |ids: &Ids| {
        let range = format!("{}-{}", ids.start(), ids.end());
        [range, sum(ids).to_string(), lowest(ids, copies, most)]
    };
    out.table(["range", "sum", "invalid IDs"], shop.ranges.iter().map(row), 15);
    out.line(format_args!("The sums add up to {}.", shop.total(sum)));
}

/// The lowest few IDs that are any of these numbers of copies of a block.
fn lowest(ids: &Ids, copies: &[u32], most: usize) -> String {
    let series = copies.iter().flat_map(|&copies| blocks(ids, copies));
    let invalid: BTreeSet<_> = series
        .flat_map(|(multiplier, blocks)| blocks.take(most + 1).map(move |it| it * multiplier))
        .collect();
    join(invalid.iter().take(most), " ") + if invalid.len() > most { " …" } else { "" }
}
