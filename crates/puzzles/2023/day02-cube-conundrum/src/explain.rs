//! The working: the most cubes that each game shows, and what follows from that.

use common::prelude::*;

use crate::{Cubes, Games, is_possible, power, smallest_bag};

impl Explain for Games {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            out.line("The most of each colour in any handful:");
            let verdict = |game: &[Cubes]| if is_possible(game) { "yes" } else { "no" }.to_owned();
            table(self, "possible", verdict, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("The smallest bag for each game:");
            let shown = |power: u128| power.to_string();
            table(self, "power", |game| power(smallest_bag(game)).map_or("-".into(), shown), out);
            Ok(())
        });
    }
}

fn table(games: &Games, heading: &str, last: impl Fn(&[Cubes]) -> String, out: &mut Explanation) {
    let rows = games.ids.iter().zip(games.handfuls.iter()).map(|(id, handfuls)| {
        let [red, green, blue] = smallest_bag(handfuls).map(|count| count.to_string());
        [id.to_string(), red, green, blue, last(handfuls)]
    });
    out.table(["game", "red", "green", "blue", heading], rows, 20);
}
