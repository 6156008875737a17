//! # Distress Signal
//!
//! A packet is a list of numbers and lists. Lists compare item by item, and a number that meets a
//! list counts as a list of itself. Part one adds up the indices of the pairs that are in order.
//! Part two sorts all the packets with the dividers `[[2]]` and `[[6]]`, and multiplies their places.
//!
//! The [`plain`] solution builds a tree for each packet, compares by recursion, and sorts.
//!
//! But most comparisons end after a few characters, so ours reads the two texts side by side as
//! **streams of tokens**, and builds nothing. When a number meets a `[`, we pretend that it had one
//! too, and note that it owes a `]`. Nor is there any need to sort: a divider's place is its **rank**,
//! which is found by counting the packets that come before it.
//!
//! ## House rules
//!
//! Numbers are not negative, and may have any length, as lists may have any depth. Two packets that
//! compare equal are not in order. A packet that equals a divider, such as `[2]`, sorts before it.
//! An input may be up to 32 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/13), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use common::parse::{self, Parsed, blocks, expected, newline, separated_pair};
use common::prelude::*;

/// The packets as they are written, pair after pair.
#[derive(Clone, Debug)]
pub struct Signal {
    packets: Vec<Box<[u8]>>,
}

const DIVIDERS: [&[u8]; 2] = [b"[[2]]", b"[[6]]"];

impl Puzzle for Signal {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 13;
    const NAME: &str = "distress-signal";
    const TITLE: &str = "Distress Signal";
    const SUMMARY: &str = "Compare and rank nested lists";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("13").part_two("140")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let pairs = parse::all(input, blocks(separated_pair(packet, newline, packet)))?;
        Ok(Self {
            packets: pairs
                .into_iter()
                .flat_map(|(left, right)| [left.into(), right.into()])
                .collect(),
        })
    }

    fn part_one(&self) -> Result<Answer> {
        let in_order = self.pairs().filter(|(_, [left, right])| compare(left, right).is_lt());
        Ok(in_order.map(|(index, _)| index).sum::<usize>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let [first, second] = DIVIDERS.map(|divider| self.packets_before(divider));
        Ok(((first + 1) * (second + 2)).into())
    }
}

impl Signal {
    /// Each pair, with its index from 1.
    fn pairs(&self) -> impl Iterator<Item = (usize, &[Box<[u8]>; 2])> {
        (1..).zip(self.packets.as_chunks().0)
    }

    fn packets_before(&self, divider: &[u8]) -> usize {
        self.packets.iter().filter(|packet| compare(packet, divider).is_le()).count()
    }
}

fn compare(left: &[u8], right: &[u8]) -> Ordering {
    first_difference(left, right).map_or(Ordering::Equal, |(left, right)| left.cmp(&right))
}

/// The two tokens that decide between two packets, unless they are equal.
fn first_difference<'a>(left: &'a [u8], right: &'a [u8]) -> Option<(Token<'a>, Token<'a>)> {
    let (mut left, mut right) = (Tokens { text: left, owed: 0 }, Tokens { text: right, owed: 0 });
    let (mut a, mut b) = (left.next()?, right.next()?);
    loop {
        match (a, b) {
            (Token::Number { .. }, Token::Open) => (left.owed, b) = (left.owed + 1, right.next()?),
            (Token::Open, Token::Number { .. }) => (right.owed, a) = (right.owed + 1, left.next()?),
            _ if a == b => (a, b) = (left.next()?, right.next()?),
            _ => return Some((a, b)),
        }
    }
}

/// The derived order is the puzzle's: the end of a list is lowest, and a longer number is larger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token<'a> {
    Close,
    Open,
    /// A number, without its leading zeros.
    Number {
        length: usize,
        digits: &'a [u8],
    },
}

/// The unread tokens of a packet.
struct Tokens<'a> {
    text: &'a [u8],
    /// How many imaginary lists are open around the number that was read last.
    owed: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        if self.owed > 0 {
            self.owed -= 1;
            return Some(Token::Close);
        }
        let mut text = self.text.strip_prefix(b",").unwrap_or(self.text);
        let (length, token) = match text.first()? {
            b'[' => (1, Token::Open),
            b']' => (1, Token::Close),
            _ => {
                while let [b'0', b'0'..=b'9', ..] = text {
                    text = &text[1..];
                }
                let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
                (length, Token::Number { length, digits: &text[..length] })
            }
        };
        self.text = &text[length..];
        Some(token)
    }
}

/// The kinds of byte in a packet, a bit each.
const OPEN: u8 = 1;
const CLOSE: u8 = 2;
const COMMA: u8 = 4;
const DIGIT: u8 = 8;

/// For each byte, its kind and the kinds that may follow it. A table spares the parser a branch.
static GRAMMAR: [(u8, u8); 256] = {
    let mut table = [(0, 0); 256];
    table[b'[' as usize] = (OPEN, OPEN | CLOSE | DIGIT);
    table[b']' as usize] = (CLOSE, CLOSE | COMMA);
    table[b',' as usize] = (COMMA, OPEN | DIGIT);
    let mut digit = b'0';
    while digit <= b'9' {
        table[digit as usize] = (DIGIT, CLOSE | COMMA | DIGIT);
        digit += 1;
    }
    table
};

/// The text of a well-formed packet.
fn packet(input: &[u8]) -> Parsed<'_, &[u8]> {
    let (mut allowed, mut depth, mut length) = (OPEN, 0, 0);
    while let Some(&(kind, next)) = input.get(length).map(|&byte| &GRAMMAR[usize::from(byte)])
        && kind & allowed != 0
    {
        depth = depth + usize::from(kind == OPEN) - usize::from(kind == CLOSE);
        (allowed, length) = (next, length + 1);
        if depth == 0 {
            return Ok((&input[length..], &input[..length]));
        }
    }
    let what = match input[..length].last() {
        None => "`[`",
        Some(b'[') => "a number, `[` or `]`",
        Some(b',') => "a number or `[`",
        Some(_) => "`,` or `]`",
    };
    expected(&input[length..], what)
}
