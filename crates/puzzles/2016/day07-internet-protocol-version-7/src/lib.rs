//! # Internet Protocol Version 7
//!
//! An address is a line of letters, some of them in square brackets. Part one counts the addresses
//! that support TLS: they have an ABBA, such as `xyyx`, outside the brackets and none inside. Part
//! two counts those that support SSL: they have an ABA outside, such as `xyx`, and its BAB, `yxy`,
//! inside. In all these patterns, A and B are different letters.
//!
//! Brackets do not nest. So if we split an address at every bracket, the pieces are outside and
//! inside by turns. The puzzle calls them *supernet* and *hypernet* sequences. Then we slide a
//! window along each piece, one letter at a time, which finds overlapping patterns too and never
//! reads across a bracket:
//!
//! ```text
//! zazbz[bzb]cdb
//!
//! piece   where     windows of three   ABAs
//! zazbz   outside   zaz azb zbz        zaz zbz
//! bzb     inside    bzb                bzb
//! cdb     outside   cdb
//! ```
//!
//! An ABA is known by its two letters, so a [lookup table] of 26×26 can record all those outside.
//! Each one inside is then looked up with its letters swapped. Here `bzb` finds `zbz`.
//!
//! ## House rules
//!
//! An address may have any number of bracketed sequences, and may start or end with one. Brackets
//! that are nested, unmatched or empty are an error.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2016/day/7), by Eric Wastl.
//!
//! [lookup table]: https://en.wikipedia.org/wiki/Lookup_table

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, Parsed, expected, lines, opt, run};
use common::prelude::*;

/// The list of addresses.
#[derive(Clone, Debug)]
pub struct Network {
    addresses: Vec<Address>,
}

/// Lower-case letters, and brackets that open and close by turns.
#[derive(Clone, Debug)]
struct Address(Vec<u8>);

impl Puzzle for Network {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 7;
    const NAME: &str = "internet-protocol-version-7";
    const TITLE: &str = "Internet Protocol Version 7";
    const SUMMARY: &str = "Look for patterns of letters inside and outside square brackets";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("2"),
        Example::new(include_str!("../example2.txt")).part_two("3"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { addresses: parse::all(input, lines(address))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.count(Address::supports_tls).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.count(Address::supports_ssl).into())
    }
}

impl Network {
    fn count(&self, test: fn(&Address) -> bool) -> usize {
        self.addresses.iter().filter(|address| test(address)).count()
    }
}

impl Address {
    fn supports_tls(&self) -> bool {
        self.outside().any(has_abba) && !self.inside().any(has_abba)
    }

    fn supports_ssl(&self) -> bool {
        let index = |letter: u8| usize::from(letter - b'a');
        let mut is_outside = [[false; 26]; 26];
        for [a, b, _] in self.outside().flat_map(abas) {
            is_outside[index(a)][index(b)] = true;
        }
        self.inside().flat_map(abas).any(|[b, a, _]| is_outside[index(a)][index(b)])
    }

    fn outside(&self) -> impl Iterator<Item = &[u8]> {
        self.sequences().step_by(2)
    }

    fn inside(&self) -> impl Iterator<Item = &[u8]> {
        self.sequences().skip(1).step_by(2)
    }

    /// The first is outside the brackets, and is empty if the address starts with one.
    fn sequences(&self) -> impl Iterator<Item = &[u8]> {
        self.0.split(|byte| !byte.is_ascii_lowercase())
    }
}

fn has_abba(sequence: &[u8]) -> bool {
    abbas(sequence).next().is_some()
}

fn abbas(sequence: &[u8]) -> impl Iterator<Item = [u8; 4]> {
    sequence.array_windows().copied().filter(|[a, b, c, d]| a == d && b == c && a != b)
}

fn abas(sequence: &[u8]) -> impl Iterator<Item = [u8; 3]> {
    sequence.array_windows().copied().filter(|[a, b, c]| a == c && a != b)
}

fn address(input: &[u8]) -> Parsed<'_, Address> {
    let (mut rest, _) = opt(letters).parse(input)?;
    while let Some(inside) = rest.strip_prefix(b"[") {
        (rest, _) = (letters.before("]"), opt(letters)).parse(inside)?;
    }
    match &input[..input.len() - rest.len()] {
        [] => expected(input, "a lower-case letter"),
        text => Ok((rest, Address(text.to_vec()))),
    }
}

fn letters(input: &[u8]) -> Parsed<'_, &[u8]> {
    run("a lower-case letter", |byte| byte.is_ascii_lowercase())(input)
}
