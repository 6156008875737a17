//! The working: the shared item of each rucksack and of each group.

use common::bits::ones;
use common::prelude::*;
use common::text::{counted, join};

use crate::{Items, Luggage, letter, priority};

impl Explain for Luggage {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}, counted from 1.", counted(self.rucksacks.len(), "rucksack")));
        out.part(Part::One, |out| {
            out.table(["rucksack", "in both halves", "priority"], rows(self.in_both_halves()), 15);
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.table(["group", "in all three", "priority"], rows(self.badges()), 15);
            Ok(())
        });
    }
}

fn rows(sets: impl Iterator<Item = Items>) -> impl Iterator<Item = [String; 3]> {
    (1_usize..).zip(sets).map(|(number, items)| {
        let letters = || ones(items).map(letter);
        [
            number.to_string(),
            join(letters().map(char::from), " "),
            join(letters().map(priority), " "),
        ]
    })
}
