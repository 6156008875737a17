//! The working: a way to make each design, and then how many there are.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Onsen, TOO_MANY, Trie};

impl Explain for Onsen {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let [towels, designs] = [&self.towels, &self.designs].map(Vec::len);
        out.line(format_args!("{} and {}.", counted(towels, "towel"), counted(designs, "design")));
        let trie = Trie::new(&self.towels);
        let towels: FastSet<_> = self.towels.iter().map(Vec::as_slice).collect();

        out.part(Part::One, |out| {
            let rows = (1..).zip(&self.designs).map(|(number, design)| {
                [number.to_string(), one_way(design, &trie.count_prefixes(design), &towels)]
            });
            out.table(["design", "one way to make it"], rows, 15);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let design = &self.designs[0];
            let ways = trie.count_prefixes(design);
            out.line(format_args!("The first design, {}, stripe by stripe:", text(design)));
            let rows = (1..=design.len()).map(|end| {
                let last = endings(&design[..end], &towels).map(text);
                [end.to_string(), join(last, " "), count(ways[end])]
            });
            out.table(["stripes", "towels that end here", "ways"], rows, 12);
            out.gap();
            let rows = self.designs.iter().zip(self.ways());
            out.table(["design", "ways"], rows.map(|(it, &ways)| [text(it), count(ways)]), 15);
            Ok(())
        });
    }
}

/// The towels with which some stripes end, shortest first. None has over 64 stripes.
fn endings<'a>(stripes: &'a [u8], towels: &FastSet<&[u8]>) -> impl Iterator<Item = &'a [u8]> {
    let starts = (stripes.len().saturating_sub(64)..stripes.len()).rev();
    starts.map(|start| &stripes[start..]).filter(|ending| towels.contains(ending))
}

/// Towels that make a design, or how far they get.
fn one_way(design: &[u8], ways: &[u64], towels: &FastSet<&[u8]>) -> String {
    let mut end = ways.iter().rposition(|&ways| ways > 0).unwrap_or(0);
    if end < design.len() {
        return format!("none: towels cover at most the first {end} of {}", text(design));
    }
    let mut used = Vec::new();
    while let Some(towel) = endings(&design[..end], towels).find(|it| ways[end - it.len()] > 0) {
        used.push(text(towel));
        end -= towel.len();
    }
    join(used.iter().rev(), " ")
}

fn text(stripes: &[u8]) -> String {
    String::from_utf8_lossy(stripes).into()
}

fn count(ways: u64) -> String {
    if ways == TOO_MANY { "too many".into() } else { ways.to_string() }
}
