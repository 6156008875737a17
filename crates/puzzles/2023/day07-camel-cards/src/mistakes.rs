//! The classic mistakes.

use std::cmp::Reverse;

use common::prelude::*;

use crate::{Cards, Game, JACK, JOKER, matching_pairs, sort_key, strength, with_jokers};

/// The matching pairs of some types.
const THREE_OF_A_KIND: u8 = 3;
const FULL_HOUSE: u8 = 4;

pub(crate) fn all() -> Vec<Mistake<Game>> {
    vec![
        Mistake::in_one(
            "hands of one type are compared by their highest cards, and not from the left",
            |game| sorted_by(game, |_, card| Reverse((0, card))),
        ),
        Mistake::in_one(
            "hands of one type are compared as in poker, by their largest groups first",
            |game| sorted_by(game, |cards, card| Reverse((count(cards, card), card))),
        ),
        Mistake::in_one("cards are compared as text, which puts `A` below `K` below `T`", |game| {
            let as_text =
                |card| if card < 10 { card } else { [14, 11, 13, 12, 10][usize::from(card - 10)] };
            ranked(game, |cards| strength(cards.map(as_text)))
        }),
        Mistake::in_one("the strongest hand has rank 1", |game| {
            ranked(game, |cards| 0xff_ffff - strength(cards))
        }),
        Mistake::in_one("a full house counts as three of a kind", |game| {
            ranked(game, |cards| match matching_pairs(cards) {
                FULL_HOUSE => sort_key(THREE_OF_A_KIND, cards),
                _ => strength(cards),
            })
        }),
        Mistake::in_two(
            "a joker still comes between `T` and `Q` when hands of one type are compared",
            |game| ranked(game, |cards| sort_key(matching_pairs(with_jokers(cards)), cards)),
        ),
        Mistake::in_two("`JJJJJ`, with no other card to copy, counts as the lowest type", |game| {
            retyped(game, |cards, pairs| if cards == [JACK; 5] { 0 } else { pairs })
        }),
        Mistake::in_two("jokers that outnumber every other card copy none of them", |game| {
            retyped(game, |cards, pairs| {
                let is_rarer = |&card: &u8| card == JACK || count(cards, card) < count(cards, JACK);
                if cards.iter().all(is_rarer) { matching_pairs(cards) } else { pairs }
            })
        }),
        Mistake::in_two("two pairs and a joker make three of a kind, not a full house", |game| {
            retyped(game, |cards, pairs| {
                if pairs == FULL_HOUSE && cards.contains(&JACK) { THREE_OF_A_KIND } else { pairs }
            })
        }),
        Mistake::in_two("a joker breaks ties as the card that it copies", |game| {
            ranked(game, |cards| {
                let others = cards.into_iter().filter(|&card| card != JACK);
                let copied = others.max_by_key(|&card| (count(cards, card), card)).unwrap_or(14);
                strength(with_jokers(cards).map(|card| if card == JOKER { copied } else { card }))
            })
        }),
        Mistake::in_two("one pair and a joker make a full house, not three of a kind", |game| {
            retyped(game, |cards, pairs| {
                if pairs == THREE_OF_A_KIND && count(cards, JACK) == 1 { FULL_HOUSE } else { pairs }
            })
        }),
    ]
}

fn count(cards: Cards, card: u8) -> usize {
    cards.into_iter().filter(|&other| other == card).count()
}

#[allow(clippy::unnecessary_wraps, reason = "it is what a mistake returns")]
fn ranked(game: &Game, strength: impl Fn(Cards) -> u64) -> Result<Answer> {
    Ok(game.winnings(strength).into())
}

/// Part one, with the cards of each hand put in order first.
fn sorted_by(game: &Game, key: fn(Cards, u8) -> Reverse<(usize, u8)>) -> Result<Answer> {
    ranked(game, |cards| {
        let mut sorted = cards;
        sorted.sort_unstable_by_key(|&card| key(cards, card));
        strength(sorted)
    })
}

/// Part two, where `pairs` is given a hand with its right type, and says which it is taken for.
fn retyped(game: &Game, pairs: fn(Cards, u8) -> u8) -> Result<Answer> {
    ranked(game, |cards| {
        let played = with_jokers(cards);
        sort_key(pairs(cards, matching_pairs(played)), played)
    })
}
