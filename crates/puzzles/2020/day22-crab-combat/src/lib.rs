//! # Crab Combat
//!
//! Two players each draw their top card, and the higher card takes both, until one player has them
//! all. In part two, if each player has at least as many cards left as the number that they drew, a
//! sub-game on copies of that many cards decides the round. Player 1 wins a game in which both
//! decks come round again. Both parts score the winner's deck.
//!
//! The [`plain`] solution plays every game, and keeps a set of all the positions in each.
//!
//! The solver plays the main game like that. But of a sub-game we need only the winner, which
//! allows two shortcuts.
//!
//! First, the highest card of a game never changes hands. Among `n` different cards it is at least
//! `n`, which is too high to start a sub-game, so it wins every round that it is drawn in. If
//! player 1 holds it, they cannot run out of cards, and they also win if the game repeats. So we
//! need not play. This does not work for player 2, who can still lose by a repeat.
//!
//! Second, a game that repeats once would repeat for ever, so we may as well notice it late.
//! [Brent's algorithm] keeps just one position, and replaces it after rounds 1, 2, 4, 8 and so on.
//! Here the positions run into the cycle B C D:
//!
//! ```text
//! after round     0  1  2  3  4  5  6  7
//! position        A  B  C  D  B  C  D  B
//! compared with      A  B  C  C  B  B  B
//! ```
//!
//! The repeat is noticed after round 7 and not after round 4, but no set is needed.
//!
//! An official game can still have a million rounds of sub-games. So `sub_game.rs` holds their decks
//! in [ring buffers], where drawing a card and putting one back are only a few instructions.
//!
//! ## House rules
//!
//! Cards are all different, from 1 to 65,535, and each deck has 1 to 1,000 of them. Part one has no
//! answer if its game never ends. If part two's main game repeats, player 1's deck is scored as it
//! is at the first repeat. A part gives up past a work limit, which part two can reach with decks
//! of twice the official size.
//!
//! The example is from [the puzzle](https://adventofcode.com/2020/day/22), by Eric Wastl.
//!
//! [Brent's algorithm]: https://en.wikipedia.org/wiki/Cycle_detection
//! [ring buffers]: https://en.wikipedia.org/wiki/Circular_buffer

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod sub_game;

use std::collections::VecDeque;

use common::parse::{self, Parsed, blank_line, checked, integer_in, lines, newline, rejected};
use common::prelude::*;
use sub_game::Referee;

/// The two decks, each with its top card first. No two cards are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    one: Deck,
    two: Deck,
}

type Card = u16;
type Deck = VecDeque<Card>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Player {
    One,
    Two,
}

/// The most cards in a deck. A sub-game has fewer than its parent, so this bounds the recursion.
const MAX_CARDS: usize = 1000;

impl Puzzle for Game {
    const EVENT: Event = Event::Year(2020);
    const DAY: u8 = 22;
    const NAME: &str = "crab-combat";
    const TITLE: &str = "Crab Combat";
    const SUMMARY: &str = "Play a game of cards against a crab, and score the winner's deck";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("306").part_two("291")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut dealt = FastSet::default();
        let game = |input| {
            let (input, one) = deck(input, "Player 1:", &mut dealt)?;
            let (input, ()) = blank_line(input)?;
            let (rest, two) = deck(input, "Player 2:", &mut dealt)?;
            Ok((rest, Self { one, two }))
        };
        Ok(parse::all(input, game)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(score(self.played(Part::One)?.0.winning_deck()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(score(self.played(Part::Two)?.0.winning_deck()).into())
    }
}

impl Game {
    /// The main game at its end, and how many rounds it took.
    fn played(&self, part: Part) -> Result<(Self, usize)> {
        let mut referee = Referee::new();
        let mut game = self.clone();
        let mut seen = FastSet::default();
        while !game.is_over() && seen.insert(game.clone()) {
            // The 100 pays for the memory that a position takes besides its cards.
            referee.budget.spend(game.one.len() + game.two.len() + 100)?;
            game.play_round(part, &mut referee)?;
        }
        ensure!(game.is_over() || part == Part::Two, "the game repeats, and so never ends");
        Ok((game, seen.len()))
    }

    /// Plays a round of a game that is not over, and says who won it.
    fn play_round(&mut self, part: Part, referee: &mut Referee) -> Result<Player> {
        let (one, two) = self.draw().context("a deck is empty")?;
        let winner = if part == Part::Two
            && let Some(sub_game) = self.sub_game(one, two)
        {
            referee.winner(&sub_game)?
        } else if one > two {
            Player::One
        } else {
            Player::Two
        };
        match winner {
            Player::One => self.one.extend([one, two]),
            Player::Two => self.two.extend([two, one]),
        }
        Ok(winner)
    }

    fn draw(&mut self) -> Option<(Card, Card)> {
        self.one.pop_front().zip(self.two.pop_front())
    }

    /// Copies of this many cards from the top of each deck, if both have enough.
    fn sub_game(&self, one: Card, two: Card) -> Option<Self> {
        let (one, two) = (usize::from(one), usize::from(two));
        (one <= self.one.len() && two <= self.two.len()).then(|| Self {
            one: self.one.range(..one).copied().collect(),
            two: self.two.range(..two).copied().collect(),
        })
    }

    fn is_over(&self) -> bool {
        self.one.is_empty() || self.two.is_empty()
    }

    /// At the end of a game, player 1 has won unless they have no cards.
    fn winning_deck(&self) -> &Deck {
        if self.one.is_empty() { &self.two } else { &self.one }
    }
}

fn score(deck: &Deck) -> u64 {
    deck.iter().rev().zip(1..).map(|(&card, place)| u64::from(card) * place).sum()
}

fn deck<'a>(input: &'a [u8], heading: &'static str, dealt: &mut FastSet<Card>) -> Parsed<'a, Deck> {
    let card = |input| {
        let (rest, card) = integer_in(1.., "a card is at least 1")(input)?;
        if dealt.insert(card) {
            Ok((rest, card))
        } else {
            rejected(input, "this card is dealt twice")
        }
    };
    let cards = checked(lines(card), "a deck has up to 1000 cards", |it| it.len() <= MAX_CARDS);
    cards.map(Deck::from).after(newline).after(heading)(input)
}
