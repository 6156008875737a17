//! The working: each clue, and the password after it.

use common::prelude::*;
use md5::search::Hit;

use crate::{Door, LENGTH, Password, spell};

impl Explain for Door {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            self.show(out, &self.clues()?[..LENGTH], Self::in_order);
            Ok(())
        });
        out.part(Part::Two, |out| {
            self.show(out, self.clues()?, Self::by_position);
            Ok(())
        });
    }
}

impl Door {
    fn show(&self, out: &mut Explanation, clues: &[Hit], read: fn(&Self, &[Hit]) -> Password) {
        out.line(format_args!("The hashes that start with {}:", "0".repeat(self.zeros)));
        let rows = clues.iter().enumerate().map(|(index, clue)| {
            let before = read(self, &clues[..index]);
            let after = read(self, &clues[..=index]);
            let password = if after == before { "(no change)".to_owned() } else { spell(after) };
            [format!("{}{}", self.id, clue.number), clue.hash.to_string(), password]
        });
        out.table(["message", "hash", "password so far"], rows, 40);
    }
}
