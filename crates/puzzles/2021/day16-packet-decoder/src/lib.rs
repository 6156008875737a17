//! # Packet Decoder
//!
//! A line of hexadecimal spells out, bit by bit, one packet. Each packet has a version, and is
//! either a literal number or an operator over the packets inside it. Part one adds up all the
//! versions, and part two works out the outermost packet's value.
//!
//! The [`plain`] solution turns the line into a string of bits and builds a tree by recursion, so
//! it has to give up on deeply nested packets.
//!
//! But the packets arrive in exactly the order in which a walk of that tree would visit them, so a
//! flat list of them loses nothing as long as each operator knows how many it holds. Part one is a
//! sum over that list. Part two runs through it with a stack of the operators that are still
//! waiting, and folds each finished value into the innermost. Fields are cut out of a 64-bit
//! window on the bits, so a whole header takes one load.
//!
//! ## House rules
//!
//! Packets may nest to any depth, and a literal may have any number of groups. An operator holds
//! at least one packet, and only zeros follow the outermost. A comparison that does not hold
//! exactly two packets leaves part two without an answer.
//!
//! A value past 128 bits still loses a minimum, compares with a smaller value, and vanishes when
//! multiplied by 0. But two such values cannot be compared with each other. Part two then has no
//! answer, even if the outcome would make no difference, unless it goes into a product or a minimum
//! with 0.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/16), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod read;
mod value;

use common::prelude::*;
use read::Bits;
use value::Value;

/// A transmission: its bits, and the packets that they spell.
#[derive(Clone, Debug)]
pub struct Transmission {
    bits: Bits,
    /// In the order of their first bits, so an operator comes before everything inside it.
    packets: Vec<Packet>,
}

#[derive(Clone, Copy, Debug)]
struct Packet {
    /// The place of its first bit.
    start: u32,
    version: u8,
    kind: Kind,
    /// The number of packets directly inside it.
    children: u16,
}

/// What a packet's type ID means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Sum,
    Product,
    Minimum,
    Maximum,
    Literal,
    Greater,
    Less,
    Equal,
}

impl Kind {
    const BY_ID: [Self; 8] = {
        use Kind::{Equal, Greater, Less, Literal, Maximum, Minimum, Product, Sum};
        [Sum, Product, Minimum, Maximum, Literal, Greater, Less, Equal]
    };

    fn is_comparison(self) -> bool {
        matches!(self, Self::Greater | Self::Less | Self::Equal)
    }
}

impl Puzzle for Transmission {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 16;
    const NAME: &str = "packet-decoder";
    const TITLE: &str = "Packet Decoder";
    const SUMMARY: &str = "Decode nested packets from a stream of bits, and evaluate them";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("31").part_two("54")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(common::parse::all(input, read::transmission)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.version_sum().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.evaluate(|_, _| ())?.exact()?.into())
    }
}

/// An operator whose value is not known yet.
struct Waiting {
    /// Its place in the list of packets.
    index: u32,
    /// How many of its children have been folded in.
    done: u16,
}

impl Transmission {
    fn version_sum(&self) -> u64 {
        self.packets.iter().map(|packet| u64::from(packet.version)).sum()
    }

    /// The outermost packet's value. `watch` is told each packet's index and value on the way.
    fn evaluate(&self, watch: impl FnMut(usize, Value)) -> Result<Value> {
        self.evaluate_with(|packet| self.bits.literal(packet), watch)
    }

    /// The same, with `literal` to read each literal packet.
    fn evaluate_with(
        &self,
        literal: impl Fn(Packet) -> Value,
        mut watch: impl FnMut(usize, Value),
    ) -> Result<Value> {
        let mut waiting = Vec::with_capacity(32);
        // The result so far of each waiting operator that has one.
        let mut results: Vec<Value> = Vec::with_capacity(32);
        for (index, &packet) in self.packets.iter().enumerate() {
            if packet.kind != Kind::Literal {
                ensure!(
                    packet.children == 2 || !packet.kind.is_comparison(),
                    "the comparison at bit {} needs 2 packets, but holds {}",
                    packet.start,
                    packet.children
                );
                waiting.push(Waiting { index: index as u32, done: 0 });
                continue;
            }
            let mut value = literal(packet);
            watch(index, value);
            // A finished value may finish the operator round it, and so on outwards.
            loop {
                let Some(Waiting { index, done }) = waiting.last_mut() else { return Ok(value) };
                let operator = self.packets[*index as usize];
                if let Some(so_far) = results.pop_if(|_| *done > 0) {
                    value = so_far.combine(operator.kind, value);
                }
                *done += 1;
                if *done < operator.children {
                    results.push(value);
                    break;
                }
                watch(*index as usize, value);
                waiting.pop();
            }
        }
        unreachable!("the last packet is a literal that finishes every operator")
    }
}
