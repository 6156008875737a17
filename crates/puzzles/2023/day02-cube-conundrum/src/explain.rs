//! The working: each game's smallest bag, and what follows from it.

use common::prelude::*;

use crate::{Games, is_possible, power, smallest_bag};

impl Explain for Games {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line("The smallest bag for each game:");
        let rows = self.ids.iter().zip(self.handfuls.iter()).map(|(id, handfuls)| {
            let bag = smallest_bag(handfuls);
            let [red, green, blue] = bag.map(|count| count.to_string());
            let possible = if is_possible(handfuls) { "yes" } else { "no" };
            let power = power(bag).map_or("-".to_owned(), |power| power.to_string());
            [id.to_string(), red, green, blue, possible.to_owned(), power]
        });
        out.table(["game", "red", "green", "blue", "possible", "power"], rows, 30);

        out.part(Part::One, |out| {
            out.line("Add up the IDs of the possible games.");
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("Add up the powers.");
            Ok(())
        });
    }
}
