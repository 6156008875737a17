//! The working: each elf's total, and the elves that carry most.

use std::cmp::Reverse;

use common::prelude::*;
use common::text::join;

use crate::Expedition;

impl Explain for Expedition {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let mut elves: Vec<[u128; 2]> =
            (1..).zip(&self.totals).map(|(elf, &total)| [elf, total]).collect();
        out.line("The elves in the order of the file:");
        out.table(["elf", "calories"], elves.iter().copied(), 15);

        elves.sort_by_key(|&[_, total]| Reverse(total));
        out.part(Part::One, |out| {
            out.line(format_args!("Elf {} carries most: {}", elves[0][0], self.part_one()?));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (sum, top) = (self.part_two()?, elves.iter().take(3));
            out.line(format_args!(
                "The top three are elves {}.",
                join(top.clone().map(|[elf, _]| elf), ", ")
            ));
            out.line(format_args!("{} = {sum}", join(top.map(|[_, total]| total), " + ")));
            Ok(())
        });
    }
}
