//! # Camel Cards
//!
//! Hands of five cards are ranked by their type, from high card up to five of a kind, and then card
//! by card from the left. The answer is the sum of each hand's bid times its rank. In part two `J`
//! is a joker: the weakest card, but it counts as whatever makes the best type.
//!
//! The [`plain`] solution counts each hand's cards to find its type, and tries every stand-in for
//! the jokers.
//!
//! A type is also told by **how many of the ten pairs of cards match**: 0 for high card, then 1, 2,
//! 3, 4 for a full house, 6 and 10. A better type always has more. So jokers do best to join the
//! largest group, where each adds the most pairs. That number and the five cards are packed into one
//! integer, a **sort key**, so that sorting never has to look at a hand again.
//!
//! ## House rules
//!
//! Bids fit 64 bits. Of identical hands, the later in the file ranks higher.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/7), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, byte, gap, integer, lines};
use common::prelude::*;

/// The hands, in the order of the file.
#[derive(Clone, Debug)]
pub struct Game {
    hands: Vec<Hand>,
}

#[derive(Clone, Copy, Debug)]
struct Hand {
    cards: Cards,
    bid: u64,
}

/// The value of each card, from 2 to 14.
type Cards = [u8; 5];

/// The labels, from the value 2 upwards.
const LABELS: &[u8] = b"23456789TJQKA";
const JACK: u8 = 11;
const JOKER: u8 = 1;

/// The value of the card with each label, and 0 for other bytes.
const VALUES: [u8; 256] = {
    let (mut values, mut index) = ([0; 256], 0);
    while index < LABELS.len() {
        values[LABELS[index] as usize] = index as u8 + 2;
        index += 1;
    }
    values
};

impl Puzzle for Game {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 7;
    const NAME: &str = "camel-cards";
    const TITLE: &str = "Camel Cards";
    const SUMMARY: &str = "Rank hands of cards, without jokers and with them";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("6440").part_two("5905")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { hands: parse::all(input, lines(hand))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.winnings(strength).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.winnings(|cards| strength(with_jokers(cards))).into())
    }
}

impl Game {
    fn winnings(&self, strength: impl Fn(Cards) -> u64) -> u128 {
        (1..).zip(self.ranked(strength)).map(|(rank, hand)| rank * u128::from(hand.bid)).sum()
    }

    /// The hands, weakest first. A strength has 24 bits, which leaves 40 for the hand's index.
    fn ranked(&self, strength: impl Fn(Cards) -> u64) -> impl Iterator<Item = Hand> {
        let key = |(index, hand): (u64, &Hand)| (strength(hand.cards) << 40) | index;
        let mut keys: Vec<_> = (0..).zip(&self.hands).map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| self.hands[(key % (1 << 40)) as usize])
    }
}

fn with_jokers(cards: Cards) -> Cards {
    cards.map(|card| if card == JACK { JOKER } else { card })
}

fn strength(cards: Cards) -> u64 {
    sort_key(matching_pairs(cards), cards)
}

/// The type and then the cards, as six hexadecimal digits.
fn sort_key(pairs: u8, cards: Cards) -> u64 {
    cards.into_iter().fold(pairs.into(), |key, card| (key << 4) | u64::from(card))
}

/// How many pairs of cards match, once any jokers have joined the largest group.
fn matching_pairs(cards: Cards) -> u8 {
    let (mut counts, mut pairs, mut largest) = ([0; 16], 0, 0);
    for card in cards {
        // A card makes a pair with each of its kind that came before it.
        let count = &mut counts[usize::from(card)];
        pairs += *count;
        *count += 1;
        largest = largest.max(if card == JOKER { 0 } else { *count });
    }
    pairs + counts[usize::from(JOKER)] * largest
}

fn labels(cards: Cards) -> String {
    cards.iter().map(|&card| char::from(LABELS[usize::from(card) - 2])).collect()
}

fn hand(mut input: &[u8]) -> Parsed<'_, Hand> {
    let mut cards = [0; 5];
    for card in &mut cards {
        let is_label = |label| VALUES[usize::from(label)] != 0;
        let (rest, label) = byte("a card: 2 to 9, T, J, Q, K or A", is_label)(input)?;
        (input, *card) = (rest, VALUES[usize::from(label)]);
    }
    let (rest, bid) = integer(gap(input)?.0)?;
    Ok((rest, Hand { cards, bid }))
}
