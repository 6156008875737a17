//! # Packet Decoder
//!
//! A line of [hexadecimal] spells out, bit by bit, one packet. Each packet has a version, and is
//! either a literal number or an operator over the packets inside it. Part one adds up all the
//! versions, and part two works out the outermost packet's value.
//!
//! A packet's first bits say how to read the rest, so [recursive descent] suits it: one function
//! reads a packet, and calls itself for each packet inside. All the calls share one position in the
//! bits, and none needs to know beforehand where its packet ends. Here is `2200943B9110`:
//!
//! ```text
//! version  type  the rest
//! 001      000   1 00000000010   a sum, of the next 2 packets
//!   010    100   00111           the literal 0111, or 7
//!   011    100   10001 00010     the literal 0001 0010, or 18
//! 000                            padding
//! ```
//!
//! That builds an [expression tree], and each part is a walk over it. The versions here add up to
//! 6, and the value is 25.
//!
//! The [`plain`] solution builds no tree. It turns the line into a string of bits, and works out
//! both answers as it reads them.
//!
//! ## House rules
//!
//! An operator holds at least one packet, and only zeros follow the outermost. A comparison that
//! does not hold exactly two packets leaves part two without an answer.
//!
//! Packets nest at most [`MAX_DEPTH`] deep. A literal may have any number of groups, but must fit
//! 128 bits, and so must every value on the way to part two's answer. An input may be up to 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/16), by Eric Wastl.
//!
//! [hexadecimal]: https://en.wikipedia.org/wiki/Hexadecimal
//! [recursive descent]: https://en.wikipedia.org/wiki/Recursive_descent_parser
//! [expression tree]: https://en.wikipedia.org/wiki/Abstract_syntax_tree

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, ParseError, error_at, run};
use common::prelude::*;

/// The most operators round a packet. Official inputs have about 20.
pub const MAX_DEPTH: usize = 300;

/// Bits in an operator's length, for length type 0 (in bits) and length type 1 (in packets).
const LENGTH: [usize; 2] = [15, 11];

/// A transmission: its outermost packet.
#[derive(Clone, Debug)]
pub struct Transmission(Packet);

#[derive(Clone, Debug, Default)]
struct Packet {
    /// The place of its first bit.
    start: usize,
    version: u8,
    kind: Kind,
    /// A literal's number.
    number: u128,
    /// Whether an operator gives its length in packets, and not in bits.
    counts_packets: bool,
    children: Vec<Packet>,
}

/// What a packet's type ID means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    Sum,
    Product,
    Minimum,
    Maximum,
    #[default]
    Literal,
    Greater,
    Less,
    Equal,
}

impl Puzzle for Transmission {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 16;
    const NAME: &str = "packet-decoder";
    const TITLE: &str = "Packet Decoder";
    const SUMMARY: &str = "Decode nested packets from a stream of bits";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("31").part_two("54")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        parse::all(input, run("a hexadecimal digit", |byte| byte.is_ascii_hexdigit()))?;
        let mut reader = Reader { hex: input.trim_ascii_end(), at: 0 };
        let packet = reader.packet(0)?;
        for bit in reader.at..4 * reader.hex.len() {
            ensure!(
                reader.take(1)? == 0,
                reader.error(bit, "only zeros may follow the outermost packet")
            );
        }
        Ok(Self(packet))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.0.version_sum().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.0.value()?.into())
    }
}

impl Packet {
    fn version_sum(&self) -> u64 {
        u64::from(self.version) + self.children.iter().map(Self::version_sum).sum::<u64>()
    }

    fn value(&self) -> Result<u128> {
        let Some((first, others)) = self.children.split_first() else { return Ok(self.number) };
        let is_well_formed = others.len() == 1 || !self.kind.is_comparison();
        ensure!(is_well_formed, "the comparison at bit {} does not hold 2 packets", self.start);
        others.iter().try_fold(first.value()?, |so_far, child| {
            Ok(self.kind.combine(so_far, child.value()?).ok_or(Overflow)?)
        })
    }
}

impl Kind {
    const BY_ID: [Self; 8] = {
        use Kind::{Equal, Greater, Less, Literal, Maximum, Minimum, Product, Sum};
        [Sum, Product, Minimum, Maximum, Literal, Greater, Less, Equal]
    };

    fn is_comparison(self) -> bool {
        matches!(self, Self::Greater | Self::Less | Self::Equal)
    }

    /// An operator's result for two values, if it fits.
    fn combine(self, a: u128, b: u128) -> Option<u128> {
        match self {
            Self::Sum => a.checked_add(b),
            Self::Product => a.checked_mul(b),
            Self::Minimum => Some(a.min(b)),
            Self::Maximum => Some(a.max(b)),
            Self::Literal => None,
            Self::Greater => Some((a > b).into()),
            Self::Less => Some((a < b).into()),
            Self::Equal => Some((a == b).into()),
        }
    }
}

/// A place in the bits that some hexadecimal digits spell.
struct Reader<'a> {
    hex: &'a str,
    at: usize,
}

impl Reader<'_> {
    /// Reads a packet that lies inside `depth` others.
    fn packet(&mut self, depth: usize) -> Result<Packet> {
        let start = self.at;
        ensure!(depth <= MAX_DEPTH, self.error(start, "this packet is nested too deeply"));
        let version = self.take(3)? as u8;
        let kind = Kind::BY_ID[self.take(3)?];
        if kind == Kind::Literal {
            return Ok(Packet { start, version, number: self.literal()?, ..Packet::default() });
        }
        let counts_packets = self.take(1)? == 1;
        let length = self.take(LENGTH[usize::from(counts_packets)])?;
        ensure!(length > 0, self.error(start, "this operator holds no packets"));
        let end = self.at + length;
        let mut children = Vec::new();
        while if counts_packets { children.len() < length } else { self.at < end } {
            children.push(self.packet(depth + 1)?);
        }
        let is_exact = counts_packets || self.at == end;
        ensure!(is_exact, self.error(start, "this operator's packets overrun its length"));
        Ok(Packet { start, version, kind, number: 0, counts_packets, children })
    }

    /// Reads groups of five bits: whether another group follows, then four bits of the number.
    fn literal(&mut self) -> Result<u128> {
        let mut number = 0_u128;
        loop {
            ensure!(number.leading_zeros() >= 4, self.error(self.at, "a literal is past 128 bits"));
            let group = self.take(5)?;
            number = 16 * number + (group % 16) as u128;
            if group < 16 {
                return Ok(number);
            }
        }
    }

    /// Reads the number that the next `count` bits spell, for a count of up to 15.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Result<usize> {
        let end = self.at + count;
        let Some(digits) = self.hex.as_bytes().get(self.at / 4..end.div_ceil(4)) else {
            bail!(
                self.error(4 * self.hex.len(), "the transmission ends in the middle of a packet")
            );
        };
        let value = |digit: u8| char::from(digit).to_digit(16).unwrap_or(0) as usize;
        let bits = digits.iter().fold(0, |bits, &digit| 16 * bits + value(digit));
        self.at = end;
        Ok((bits >> (end.next_multiple_of(4) - end)) % (1 << count))
    }

    fn error(&self, bit: usize, why: &str) -> ParseError {
        error_at(self.hex, &self.hex[bit / 4..], why)
    }
}
