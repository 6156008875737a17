//! The working: the outfits that come closest, and how their fights go.

use std::cmp::Reverse;

use common::prelude::*;
use common::text::join;

use crate::{Fighter, NOTHING, Outfit, outfits};

const HEADINGS: [&str; 6] = ["gold", "damage", "armor", "our blows", "boss's blows", "outfit"];

impl Explain for Fighter {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (mut winners, mut losers): (Vec<_>, Vec<_>) =
            outfits().into_iter().partition(|outfit| outfit.player().beats(*self));
        winners.sort_by_key(|outfit| outfit.cost());
        losers.sort_by_key(|outfit| Reverse(outfit.cost()));

        let all = winners.len() + losers.len();
        for (part, outfits, outcome) in [
            (Part::One, winners, "win, cheapest first"),
            (Part::Two, losers, "lose, dearest first"),
        ] {
            out.part(part, |out| {
                let count = outfits.len();
                out.line(format_args!(
                    "Of {all} outfits, these {count} {outcome}, with the blows that each side needs:"
                ));
                out.table(HEADINGS, outfits.iter().map(|&outfit| row(outfit, *self)), 5);
                Ok(())
            });
        }
    }
}

fn row(outfit: Outfit, boss: Fighter) -> [String; 6] {
    let player = outfit.player();
    let bought = outfit.0.iter().filter(|&&item| item != NOTHING);
    [
        outfit.cost().to_string(),
        player.damage.to_string(),
        player.armor.to_string(),
        player.blows_to_defeat(boss).to_string(),
        boss.blows_to_defeat(player).to_string(),
        join(bought.map(|item| item.name), ", "),
    ]
}
