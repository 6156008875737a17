//! Fast, validating [nom] parsers whose errors know where they happened.
//!
//! A parser takes bytes and returns the rest of them with a value. Tuples run parsers in sequence,
//! [`after`](Parse::after) and [`before`](Parse::before) drop the fixed text round a value, nom's own
//! combinators mix in freely, and [`all`] runs the result over a whole input.
//!
//! ```
//! use common::parse::{self, Parsed, integer, lines};
//! use common::prelude::*;
//!
//! fn range(input: &[u8]) -> Parsed<'_, (i32, i32)> {
//!     (integer, integer.after("..")).parse(input)
//! }
//!
//! assert_eq!(parse::all("1..5\n-3..0", lines(range))?, [(1, 5), (-3, 0)]);
//!
//! let error = parse::all("1..5\n2..x", lines(range)).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 4: expected a number, found `x`");
//! # anyhow::Ok(())
//! ```
//!
//! Lists never backtrack: after a separator an item must follow, so an error points at the bad item
//! and not at the start of its line.

mod error;
mod filler;
mod grids;
mod numbers;
mod sequences;
mod tokens;

pub use error::{Expected, Mismatch, ParseError, error_at, expected, mention, rejected};
pub use filler::Filler;
pub use grids::{among, digit_grid, grid, only_cell, ragged_grid};
pub use nom::branch::alt;
pub use nom::combinator::{opt, peek};
pub use nom::sequence::{delimited, preceded, separated_pair, terminated};
pub use nom::{self, Parser};
pub use numbers::{Integer, digit, integer, integer_array, integer_in, integers};
pub use sequences::{array, blocks, each, lines, list, rows};
pub use tokens::{
    blank_line, byte, checked, end_of_line, gap, keyword, literal, name, newline, run, spaces, word,
};

/// What a parser returns: the unread input and a value, or a [`Mismatch`].
pub type Parsed<'a, T> = nom::IResult<&'a [u8], T, Mismatch>;

/// Any parser of bytes that gives a `T`. Every `fn(&[u8]) -> Parsed<T>` is one.
pub trait Parse<'a, T>: Parser<&'a [u8], Output = T, Error = Mismatch> + Sized {
    /// The value, which stands after some fixed text or white space.
    ///
    /// ```
    /// use common::parse::{all, gap, integer, word};
    /// use common::prelude::*;
    ///
    /// assert_eq!(all("p=3 up", (integer.after("p="), word.after(gap))), Ok((3, "up")));
    ///
    /// let error = all("p:3", integer::<u8>.after("p=")).unwrap_err();
    /// assert_eq!(error.to_string(), "line 1, column 2: expected `p=`, found `:`");
    /// ```
    #[inline(always)]
    fn after(mut self, mut filler: impl Filler<'a>) -> impl FnMut(&'a [u8]) -> Parsed<'a, T> {
        #[inline(always)]
        move |input| {
            let (input, ()) = filler.skip(input)?;
            self.parse(input)
        }
    }

    /// The value, which stands before some fixed text or white space.
    ///
    /// ```
    /// use common::parse::{all, integer};
    /// use common::prelude::*;
    ///
    /// assert_eq!(all("Game 7:", integer.after("Game ").before(":")), Ok(7));
    ///
    /// let error = all("7;", integer::<u8>.before(":")).unwrap_err();
    /// assert_eq!(error.to_string(), "line 1, column 2: expected `:`, found `;`");
    /// ```
    #[inline(always)]
    fn before(mut self, mut filler: impl Filler<'a>) -> impl FnMut(&'a [u8]) -> Parsed<'a, T> {
        #[inline(always)]
        move |input| {
            let (input, value) = self.parse(input)?;
            let (rest, ()) = filler.skip(input)?;
            Ok((rest, value))
        }
    }
}

impl<'a, T, P: Parser<&'a [u8], Output = T, Error = Mismatch>> Parse<'a, T> for P {}

/// Runs a parser that must use up the text, apart from white space at its end.
#[inline(always)]
pub fn all<'a, T>(text: &'a str, mut parser: impl Parse<'a, T>) -> Result<T, ParseError> {
    let mismatch = match parser.parse(text.as_bytes()) {
        Ok((rest, value)) => match rest.trim_ascii_start() {
            [] => return Ok(value),
            extra => Mismatch::new(extra, Expected::Thing("the end of the input")),
        },
        Err(nom::Err::Error(mismatch) | nom::Err::Failure(mismatch)) => mismatch,
        Err(nom::Err::Incomplete(_)) => {
            Mismatch::new(&text.as_bytes()[text.len()..], Expected::Thing("more input"))
        }
    };
    Err(ParseError::from_mismatch(text, mismatch))
}
