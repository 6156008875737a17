//! # Camel Cards
//!
//! Hands of five cards are ranked by their type, from high card up to five of a kind, and then card
//! by card from the left. The answer is the sum of each hand's bid times its rank. In part two `J`
//! is a joker: the weakest card, but it counts as whatever makes the best type.
//!
//! The [`plain`] solution counts each hand's cards to find its type, and tries every stand-in for
//! the jokers.
//!
//! There is a shorter way to tell the type. Among five cards there are ten pairs, and a better
//! type always has more pairs that match:
//!
//! ```text
//! type              hand    matching pairs   sort key
//! high card         29K47    0               0 2 9 D 4 7
//! one pair          29K27    1               1 2 9 D 2 7
//! two pair          29K29    2               2 2 9 D 2 9
//! three of a kind   29K22    3               3 2 9 D 2 2
//! full house        29922    4               4 2 9 9 2 2
//! four of a kind    29222    6               6 2 9 2 2 2
//! five of a kind    22222   10               A 2 2 2 2 2
//! ```
//!
//! So jokers do best to join the largest group, where each adds the most pairs. The number of pairs
//! and the five cards become the hexadecimal digits of one integer. Sorting those keys puts the
//! hands in [lexicographic order], by type first and then by cards.
//!
//! ## House rules
//!
//! Bids fit 64 bits. Of identical hands, the later in the file ranks higher.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/7), by Eric Wastl.
//!
//! [lexicographic order]: https://en.wikipedia.org/wiki/Lexicographic_order

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, array, expected, gap, integer, lines};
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

const JACK: u8 = 11;
const JOKER: u8 = 1;

impl Puzzle for Game {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 7;
    const NAME: &str = "camel-cards";
    const TITLE: &str = "Camel Cards";
    const SUMMARY: &str = "Rank hands of cards, and add up their winnings";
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
    let mut counts = [0; 16];
    let mut pairs = 0;
    let mut largest = 0;
    for card in cards {
        // A card makes a pair with each of its kind that came before it.
        let count = &mut counts[usize::from(card)];
        pairs += *count;
        *count += 1;
        largest = largest.max(if card == JOKER { 0 } else { *count });
    }
    pairs + counts[usize::from(JOKER)] * largest
}

fn hand(input: &[u8]) -> Parsed<'_, Hand> {
    let cards = array("", card);
    (cards, integer.after(gap)).map(|(cards, bid)| Hand { cards, bid }).parse(input)
}

fn card(input: &[u8]) -> Parsed<'_, u8> {
    let value = match input.first() {
        Some(digit @ b'2'..=b'9') => digit - b'0',
        Some(b'T') => 10,
        Some(b'J') => JACK,
        Some(b'Q') => 12,
        Some(b'K') => 13,
        Some(b'A') => 14,
        _ => return expected(input, "a card: 2 to 9, T, J, Q, K or A"),
    };
    Ok((&input[1..], value))
}
