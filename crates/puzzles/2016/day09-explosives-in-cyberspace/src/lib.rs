//! # Explosives in Cyberspace
//!
//! In a compressed file, a marker such as `(3x2)` stands for two copies of the three characters
//! after it, which we call its *section*. Both parts want the length of the decompressed file. In
//! part one a marker inside a section is only data. In part two it is decompressed too.
//!
//! The format is a kind of [run-length encoding]. The [`plain`] solution writes every copy out, but
//! part two comes to some ten billion letters, and we need only count them. Part one multiplies the
//! length of each section by its number of copies, and jumps over it.
//!
//! For part two, give each letter a *weight*: the product of the copies of all the sections that it
//! lies in. The answer is the sum of the weights.
//!
//! ```text
//! A(9x2)B(2x5)CDEF      letter    A  B   C   D  E  F
//!       └───────┘  ×2   weight    1  2  10  10  2  1      sum 26
//!             └┘   ×5
//! ```
//!
//! One pass finds them all, with a [stack] of the sections that have begun and not yet ended.
//!
//! That needs the sections to nest, as official ones do. But the rules let an inner section reach
//! past the end of an outer one, and then each copy of its marker is followed by different text.
//! For such a file we do write the copies out, and read on from the start of the first.
//!
//! ## House rules
//!
//! A file has capital letters and markers, whose numbers fit 32 bits. White space is ignored, even
//! in a marker. If a section cuts a marker in two, its pieces are ordinary characters, unless the
//! copies join them into a marker again. A part has no answer if it reads a marker that reaches
//! past the end.
//!
//! The length fits 64 bits. Writing copies out has a work limit, since it need never end.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2016/day/9), by Eric Wastl.
//!
//! [run-length encoding]: https://en.wikipedia.org/wiki/Run-length_encoding
//! [stack]: https://en.wikipedia.org/wiki/Stack_(abstract_data_type)

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, error_at, integer, run};
use common::prelude::*;

/// A compressed file.
#[derive(Clone, Debug)]
pub struct File {
    /// Capital letters and whole markers, with no white space.
    text: Vec<u8>,
}

/// Some data, and how often it is repeated. Where there is no marker, that is once.
#[derive(Clone, Copy, Debug)]
struct Piece<'a> {
    data: &'a [u8],
    copies: u32,
    /// The whole piece as it stands in the file, with its marker.
    written: &'a [u8],
}

impl Puzzle for File {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 9;
    const NAME: &str = "explosives-in-cyberspace";
    const TITLE: &str = "Explosives in Cyberspace";
    const SUMMARY: &str = "Find how long a compressed file is when it is decompressed";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("18").part_two("20"),
        Example::new(include_str!("../example2.txt")).part_one("11"),
        Example::new(include_str!("../example3.txt")).part_two("241920"),
        Example::new(include_str!("../example4.txt")).part_two("445"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let text: String = input.split_ascii_whitespace().collect();
        parse::all(&text, letters_and_markers).map_err(|error| {
            // The position has to be one in the input, where the white space still is.
            let mut kept = input.match_indices(|c: char| !c.is_ascii_whitespace());
            let fault = error.offset_in(&text).and_then(|offset| kept.nth(offset));
            error_at(input, &input[fault.map_or(input.len(), |(at, _)| at)..], error.message())
        })?;
        Ok(Self { text: text.into_bytes() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(pieces(&self.text)?.iter().map(Piece::length).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let length = match nested_length(&self.text) {
            Some(length) => u64::try_from(length).ok().or_overflow()?,
            None => rescanned_length(&self.text)?,
        };
        Ok(length.into())
    }
}

impl Piece<'_> {
    fn has_marker(&self) -> bool {
        self.written.len() > self.data.len()
    }

    fn length(&self) -> u64 {
        self.data.len() as u64 * u64::from(self.copies)
    }
}

/// The text in pieces, without looking inside any section.
fn pieces(mut text: &[u8]) -> Result<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let piece = first_piece(text)?;
        text = &text[piece.written.len()..];
        pieces.push(piece);
    }
    Ok(pieces)
}

/// The marker and section that the text starts with, or else the data up to the next `(`.
fn first_piece(text: &[u8]) -> Result<Piece<'_>> {
    let Ok((rest, (length, copies))) = marker(text) else {
        let length = 1 + text[1..].iter().take_while(|&&byte| byte != b'(').count();
        return Ok(Piece { data: &text[..length], copies: 1, written: &text[..length] });
    };
    let Some((data, rest)) = rest.split_at_checked(length as usize) else {
        bail!("the marker ({length}x{copies}) reaches past the end of the file");
    };
    Ok(Piece { data, copies, written: &text[..text.len() - rest.len()] })
}

/// The sum of the weights, unless the sections do not nest. It saturates far above 64 bits.
fn nested_length(text: &[u8]) -> Option<u128> {
    let mut total = 0_u128;
    // What is still to be read of each open section, and the weight of a letter there.
    let mut stack = vec![(text, 1_u128)];
    while let Some((unread, weight)) = stack.pop() {
        if unread.is_empty() {
            continue;
        }
        let piece = first_piece(unread).ok()?;
        stack.push((&unread[piece.written.len()..], weight));
        if piece.has_marker() {
            stack.push((piece.data, weight.saturating_mul(piece.copies.into())));
        } else if piece.data.starts_with(b"(") {
            // The section ends in the middle of a marker.
            return None;
        } else {
            total = total.saturating_add(weight.saturating_mul(piece.length().into()));
        }
    }
    Some(total)
}

/// The length in part two for any file: each marker is replaced by its copies, which are read again.
fn rescanned_length(text: &[u8]) -> Result<u64> {
    let mut budget = Budget::new(100_000_000, || {
        anyhow!("the sections do not nest, and writing them out is past a work limit")
    });
    let mut total = 0;
    let mut text = text.to_vec();
    while !text.is_empty() {
        let piece = first_piece(&text)?;
        let rest = &text[piece.written.len()..];
        budget.spend(text.len())?;
        if piece.has_marker() {
            budget.spend(piece.data.len().saturating_mul(piece.copies as usize))?;
            text = [&piece.data.repeat(piece.copies as usize), rest].concat();
        } else {
            total += piece.length();
            text = rest.to_vec();
        }
    }
    Ok(total)
}

fn letters_and_markers(mut input: &[u8]) -> Parsed<'_, ()> {
    let letters = run("a capital letter or a marker", |byte| byte.is_ascii_uppercase());
    loop {
        input = if input.starts_with(b"(") { marker(input)?.0 } else { letters(input)?.0 };
        if input.is_empty() {
            return Ok((input, ()));
        }
    }
}

/// The length of a section, and its number of copies.
fn marker(input: &[u8]) -> Parsed<'_, (u32, u32)> {
    (integer.after("("), integer.after("x").before(")")).parse(input)
}
