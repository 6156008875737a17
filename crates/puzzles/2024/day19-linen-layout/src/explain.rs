//! The working: the table for the first design, and the ways for each.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Automaton, Onsen, TOO_MANY, count_prefixes};

impl Explain for Onsen {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (towels, designs) = (self.towels.len(), self.designs.len());
        out.line(format_args!("{} and {}.", counted(towels, "towel"), counted(designs, "design")));
        first_design(self, out);

        out.gap();
        let ways = self.ways().map_or(&[][..], Vec::as_slice);
        let rows = self.designs.iter().zip(ways).map(|(design, &ways)| [text(design), count(ways)]);
        out.table(["design", "ways"], rows, 15);

        out.part(Part::One, |out| {
            out.line("Count the designs that have at least one way.");
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("Add up the ways.");
            Ok(())
        });
    }
}

fn first_design(onsen: &Onsen, out: &mut Explanation) {
    let (towels, design, mut ways) = (Automaton::new(&onsen.towels), &onsen.designs[0], Vec::new());
    count_prefixes(&towels, design, &mut ways);
    out.line(format_args!("The first design, {}, stripe by stripe:", text(design)));
    let rows = (1..).zip(towels.lengths_along(design)).map(|(end, lengths)| {
        let ending = common::bits::ones(lengths).map(|bit| text(&design[end - bit - 1..end]));
        [end.to_string(), join(ending, " "), count(ways[end])]
    });
    out.table(["stripes", "towels that end here", "ways"], rows, 12);
}

fn text(stripes: &[u8]) -> String {
    String::from_utf8_lossy(stripes).into()
}

fn count(ways: u64) -> String {
    if ways == TOO_MANY { "too many".into() } else { ways.to_string() }
}
