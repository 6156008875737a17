//! The classic mistakes.

use common::prelude::*;

use crate::{Scratchcards, points, total};

pub(crate) fn all() -> Vec<Mistake<Scratchcards>> {
    vec![Mistake {
        part: Part::One,
        when: "a card's own number, before the colon, counts as a winning number",
        answer: |cards| {
            let mut matches = cards.matches();
            for (label, card) in (1..).zip(0..matches.len()) {
                let is_new =
                    cards.held[card].contains(&label) && !cards.winning[card].contains(&label);
                matches[card] += usize::from(is_new);
            }
            total(&points(&matches)?)
        },
    }]
}
