//! The working: the hands in order, with their types.

use common::prelude::*;
use common::text::counted;

use crate::{Cards, Game, Hand, matching_pairs, strength, with_jokers};

impl Explain for Game {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}, from the weakest up.", counted(self.hands.len(), "hand")));
        for part in Part::BOTH {
            let played = |cards| if part == Part::One { cards } else { with_jokers(cards) };
            out.part(part, |out| {
                let strength = |cards| strength(played(cards));
                let row = |(rank, Hand { cards, bid }): (u128, Hand)| {
                    let kind = type_name(matching_pairs(played(cards))).to_owned();
                    let won = rank * u128::from(bid);
                    [rank.to_string(), labels(cards), kind, bid.to_string(), won.to_string()]
                };
                let rows = (1..).zip(self.ranked(strength)).map(row);
                out.table(["rank", "hand", "type", "bid", "wins"], rows, 20);
                Ok(())
            });
        }
    }
}

fn type_name(pairs: u8) -> &'static str {
    match pairs {
        0 => "high card",
        1 => "one pair",
        2 => "two pair",
        3 => "three of a kind",
        4 => "full house",
        6 => "four of a kind",
        _ => "five of a kind",
    }
}

/// The cards as they are written.
pub(crate) fn labels(cards: Cards) -> String {
    cards.iter().map(|&card| char::from(b"23456789TJQKA"[usize::from(card) - 2])).collect()
}
