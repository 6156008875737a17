//! # Scratchcards
//!
//! A card has winning numbers and numbers that you hold, and some match. In part one the first
//! match scores a point and each further one doubles it. In part two a card wins a copy of as many
//! of the next cards as it has matches, copies win in their turn, and the answer is how many cards
//! there are in the end.
//!
//! The [`plain`] solution keeps a pile, and scratches its millions of cards one at a time.
//!
//! But all the copies of a card win the same, so a count of them will do. Cards win only later
//! cards. So when a pass from the top reaches a card, its count is final, and can be added to each
//! card that it wins. That is [dynamic programming]:
//!
//! ```text
//! card            1  2  3  4
//! matches         2  2  1  0
//! at first        1  1  1  1
//! after card 1    1  2  2  1
//! after card 2    1  2  4  3
//! after card 3    1  2  4  7     14 cards in all
//! ```
//!
//! To find the matches, a card's winning numbers go into a [lookup table] with a flag for each
//! number below 256. Any larger ones go into a hash set.
//!
//! ## House rules
//!
//! Numbers fit 64 bits, and either list may have any length but 0. A number that is held twice
//! matches twice. Cards go by their order in the file, whatever their labels, and prizes beyond the
//! last card are lost. Answers fit 128 bits.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/4), by Eric Wastl.
//!
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming
//! [lookup table]: https://en.wikipedia.org/wiki/Lookup_table

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Rows;
use common::parse::{self, Parsed, integer, lines, spaces};
use common::prelude::*;

/// The original cards. Each has a row in both lists.
#[derive(Clone, Debug, Default)]
pub struct Scratchcards {
    winning: Rows<u64>,
    held: Rows<u64>,
    matches: Shared<Vec<usize>>,
}

impl Puzzle for Scratchcards {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 4;
    const NAME: &str = "scratchcards";
    const TITLE: &str = "Scratchcards";
    const SUMMARY: &str = "Score scratchcards by their matching numbers";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("13").part_two("30")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut cards = Self::default();
        let card = |input| {
            let (input, _) = integer::<u64>.after("Card").before(":")(input)?;
            let (input, ()) = (|input| numbers(input, &mut cards.winning)).before("|")(input)?;
            numbers(input, &mut cards.held)
        };
        parse::all(input, lines(card))?;
        Ok(cards)
    }

    fn part_one(&self) -> Result<Answer> {
        total(&points(self.matches())?)
    }

    fn part_two(&self) -> Result<Answer> {
        total(&copies(self.matches())?)
    }
}

impl Scratchcards {
    /// How many matches each card has.
    fn matches(&self) -> &[usize] {
        let count = |(winning, held): (&[u64], &[u64])| {
            let mut small = [false; 256];
            let mut large = FastSet::default();
            for &number in winning {
                match u8::try_from(number) {
                    Ok(number) => small[usize::from(number)] = true,
                    Err(_) => _ = large.insert(number),
                }
            }
            let wins = |&&number: &&u64| match u8::try_from(number) {
                Ok(number) => small[usize::from(number)],
                Err(_) => large.contains(&number),
            };
            held.iter().filter(wins).count()
        };
        self.matches.get_or_init(|| self.winning.iter().zip(self.held.iter()).map(count).collect())
    }
}

/// What each card scores.
fn points(matches: &[usize]) -> Result<Vec<u128>> {
    let points = |&count: &usize| match count {
        0 => Ok(0),
        1..=128 => Ok(1 << (count - 1)),
        _ => Err(Overflow.into()),
    };
    matches.iter().map(points).collect()
}

/// How many of each card there are in the end, with the original.
fn copies(matches: &[usize]) -> Result<Vec<u128>> {
    let mut copies = vec![1_u128; matches.len()];
    for (card, &count) in matches.iter().enumerate() {
        let winners = copies[card];
        for prize in copies[card + 1..].iter_mut().take(count) {
            *prize = prize.checked_add(winners).ok_or(Overflow)?;
        }
    }
    Ok(copies)
}

fn total(numbers: &[u128]) -> Result<Answer> {
    Ok(numbers.iter().copied().try_fold(0, u128::checked_add).ok_or(Overflow)?.into())
}

/// Reads one or more numbers, and the spaces round them, into a new row.
fn numbers<'a>(input: &'a [u8], rows: &mut Rows<u64>) -> Parsed<'a, ()> {
    let (mut input, ()) = spaces(input)?;
    loop {
        let (rest, number) = integer(input)?;
        rows.push(number);
        (input, ()) = spaces(rest)?;
        if !input.first().is_some_and(u8::is_ascii_digit) {
            rows.end_row();
            return Ok((input, ()));
        }
    }
}
