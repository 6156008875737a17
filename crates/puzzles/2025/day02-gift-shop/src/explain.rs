//! The working: each range's invalid IDs, and their sum.

use std::collections::BTreeSet;

use common::prelude::*;
use common::text::join;

use crate::{GiftShop, Ids, PRIMES, blocks, doubles, repeats};

/// A range can hold billions of invalid IDs. Beyond this many, they are given as series.
const MAX_LISTED: u64 = 1000;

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
    let most = out.limit(4);
    let row = |ids: &Ids| {
        let range = format!("{}-{}", ids.start(), ids.end());
        [range, sum(ids).to_string(), listed(ids, copies, most)]
    };
    out.table(["range", "sum", "invalid IDs"], shop.ranges.iter().map(row), 15);
    out.line(format_args!("The sums add up to {}.", shop.total(sum)));
}

/// The IDs that are any of these numbers of copies of a block, or the lowest `most` of them.
fn listed(ids: &Ids, copies: &[u32], most: usize) -> String {
    let series = || copies.iter().flat_map(|&copies| blocks(ids, copies));
    if series().any(|(_, blocks)| blocks.end() - blocks.start() >= MAX_LISTED) {
        let described = series().map(|(step, blocks)| {
            format!("{} to {} in steps of {step}", blocks.start() * step, blocks.end() * step)
        });
        return join(described, ", ");
    }
    let lowest = series().flat_map(|(multiplier, blocks)| {
        blocks.take(most.saturating_add(1)).map(move |block| block * multiplier)
    });
    let invalid: BTreeSet<_> = lowest.collect();
    join(invalid.iter().take(most), " ") + if invalid.len() > most { " …" } else { "" }
}
