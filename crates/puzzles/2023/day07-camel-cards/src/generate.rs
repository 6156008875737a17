//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::unlines;

use crate::explain::labels;
use crate::{Cards, Game, JACK};

/// The types but five of a kind, as indexes into five different cards.
const TYPES: [[usize; 5]; 6] = [
    [0, 1, 2, 3, 4],
    [0, 0, 1, 2, 3],
    [0, 0, 1, 1, 2],
    [0, 0, 0, 1, 2],
    [0, 0, 0, 1, 1],
    [0, 0, 0, 0, 1],
];

impl Generate for Game {
    /// As in official inputs, the only five of a kind is all jokers.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(1000, 4).min(200_000);
        let (mut hands, mut seen) = (vec![[JACK; 5]], FastSet::default());
        let mut deck: Vec<u8> = (2..=14).collect();
        while hands.len() < count {
            rng.shuffle(&mut deck);
            let mut cards: Cards = rng.pick(&TYPES).map(|index| deck[index]);
            rng.shuffle(&mut cards);
            if seen.insert(cards) {
                hands.push(cards);
            }
        }
        let mut bids: Vec<_> = (1..=count).collect();
        rng.shuffle(&mut bids);
        rng.shuffle(&mut hands);
        unlines(hands.into_iter().zip(bids).map(|(cards, bid)| format!("{} {bid}", labels(cards))))
    }

    fn promises(&self) -> Result<()> {
        let mut seen = FastSet::default();
        ensure!(self.hands.iter().all(|hand| seen.insert(hand.cards)), "no hand is there twice");
        Ok(())
    }

    /// Fewer hands, and then bids that count up from 1.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let hands = (1..).zip(&self.hands).map(|(bid, it)| format!("{} {bid}", labels(it.cards)));
        common::shrink::lines(input).chain([unlines(hands)])
    }
}
