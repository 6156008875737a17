//! # Distress Signal
//!
//! A packet is a list of numbers and lists. Lists compare item by item, and a number that meets a
//! list counts as a list with only that number in it. Part one adds up the indices of the pairs
//! that are in order. Part two sorts all the packets together with the dividers `[[2]]` and
//! `[[6]]`, and multiplies the places of the dividers.
//!
//! The [`plain`] solution builds a tree for each packet by [recursive descent], compares the trees
//! by recursion, and sorts.
//!
//! But most comparisons end after a few characters. So we build nothing, and read the two texts
//! side by side as [tokens]: `[`, `]` and numbers. The first two tokens that differ decide, and `]`
//! is the lowest, because a list that ends first comes first. When a number meets a `[`, we pretend
//! that it had a `[` too, and put the number back with a `]` after it. Here is `[4,1]` against
//! `[[4],0]`:
//!
//! ```text
//! left  right
//!  [     [
//!  4     [     the left side puts back 4 and ]
//!  4     4
//!  ]     ]
//!  1     0     1 is higher, so the pair is out of order
//! ```
//!
//! Part two needs no sort. A divider's place is one more than the number of packets that come
//! before it, and those can just be counted.
//!
//! ## House rules
//!
//! Numbers are not negative. They may have any length, and lists may have any depth. Two packets
//! that compare equal are not in order. A packet that equals a divider, such as `[2]`, sorts before
//! it. An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/13), by Eric Wastl.
//!
//! [recursive descent]: https://en.wikipedia.org/wiki/Recursive_descent_parser
//! [tokens]: https://en.wikipedia.org/wiki/Lexical_analysis

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use common::parse::{self, Parsed, blocks, expected, literal, newline};
use common::prelude::*;

/// The pairs of packets.
#[derive(Clone, Debug)]
pub struct Signal {
    pairs: Vec<[Packet; 2]>,
}

/// The text of a packet, which is known to be well formed.
type Packet = Vec<u8>;

/// The derived order is the puzzle's: the end of a list is lowest, and of two numbers without
/// leading zeros the longer is the larger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token<'a> {
    Close,
    Open,
    Number { length: usize, digits: &'a [u8] },
}

const DIVIDERS: [&[u8]; 2] = [b"[[2]]", b"[[6]]"];

impl Puzzle for Signal {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 13;
    const NAME: &str = "distress-signal";
    const TITLE: &str = "Distress Signal";
    const SUMMARY: &str = "Compare nested lists";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("13").part_two("140")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let pair = (packet, packet.after(newline)).map(Into::into);
        Ok(Self { pairs: parse::all(input, blocks(pair))? })
    }

    fn part_one(&self) -> Result<Answer> {
        let in_order = (1..).zip(&self.pairs).filter(|(_, [a, b])| compare(a, b).is_lt());
        Ok(in_order.map(|(index, _)| index).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let [first, second] = DIVIDERS.map(|divider| count_before(&self.pairs, divider));
        Ok(((first + 1) * (second + 2)).into())
    }
}

fn count_before(pairs: &[[Packet; 2]], divider: &[u8]) -> u64 {
    pairs.iter().flatten().filter(|packet| compare(packet, divider).is_le()).count() as u64
}

fn compare(left: &[u8], right: &[u8]) -> Ordering {
    first_difference(left, right).map_or(Ordering::Equal, |(a, b)| a.cmp(&b))
}

/// The two tokens that decide between two packets, unless they are equal.
fn first_difference<'a>(left: &'a [u8], right: &'a [u8]) -> Option<(Token<'a>, Token<'a>)> {
    let (mut left, mut right) = (tokens(left), tokens(right));
    // Tokens that have been put back on each side, with the next one last.
    let (mut back_left, mut back_right) = (Vec::new(), Vec::new());
    loop {
        let a = back_left.pop().or_else(|| left.next())?;
        let b = back_right.pop().or_else(|| right.next())?;
        match (a, b) {
            (Token::Number { .. }, Token::Open) => back_left.extend([Token::Close, a]),
            (Token::Open, Token::Number { .. }) => back_right.extend([Token::Close, b]),
            _ if a == b => {}
            _ => return Some((a, b)),
        }
    }
}

fn tokens(packet: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let pieces = packet.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    pieces.filter_map(|piece| match piece {
        b"," => None,
        b"[" => Some(Token::Open),
        b"]" => Some(Token::Close),
        _ => {
            let zeros = piece.iter().take_while(|&&digit| digit == b'0').count();
            Some(Token::Number { length: piece.len() - zeros, digits: &piece[zeros..] })
        }
    })
}

/// A packet is well formed if each byte suits the one before it, and its brackets balance.
fn packet(input: &[u8]) -> Parsed<'_, Packet> {
    literal("[")(input)?;
    let mut depth = 1;
    let mut length = 1;
    while depth > 0 {
        match (input[length - 1], input.get(length)) {
            (b'[' | b',', Some(b'[')) => depth += 1,
            (b'[' | b']' | b'0'..=b'9', Some(b']')) => depth -= 1,
            (b']' | b'0'..=b'9', Some(b',')) | (b'[' | b',' | b'0'..=b'9', Some(b'0'..=b'9')) => {}
            (b'[', _) => return expected(&input[length..], "a number, `[` or `]`"),
            (b',', _) => return expected(&input[length..], "a number or `[`"),
            _ => return expected(&input[length..], "`,` or `]`"),
        }
        length += 1;
    }
    Ok((&input[length..], input[..length].to_vec()))
}
