//! # Matchsticks
//!
//! Each line is a string in quotes, with the [escape sequences] `\\`, `\"` and `\x27`. Part one asks how
//! much shorter the strings are in memory than as written. Part two asks how much longer they get if
//! each is escaped and put in quotes once more.
//!
//! The [`plain`] solution builds the decoded and the encoded strings, and measures them.
//!
//! We need only their lengths. So we cut each string into *tokens*, each of which stands for one
//! character in memory. This is [lexical analysis], the first step of any compiler. Each kind of token
//! has a fixed length in each form:
//!
//! ```text
//! written   in memory   encoded        lengths
//! a         a           a              1   1   1
//! \\        \           \\\\           2   1   4
//! \"        "           \\\"           2   1   4
//! \x27      '           \\x27          4   1   5
//! "…"       …           "\"…\""        2   0   6
//! ```
//!
//! The last row is for the quotes round the string.
//!
//! It matters that tokens are read from the left, one after another. In `"\\x27"` the first backslash
//! takes the second with it, so `x27` is three ordinary characters. A search for `\x` gets that wrong.
//!
//! The work is linear, but ten times the strings take about 30 times as long. Their lists of tokens
//! then need fresh pages of memory from the system.
//!
//! ## House rules
//!
//! Strings are in printable ASCII, and hex digits may be small or capital. Any other escape is an error,
//! and so is a bare quote inside a string.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/8), by Eric Wastl.
//!
//! [escape sequences]: https://en.wikipedia.org/wiki/Escape_sequence
//! [lexical analysis]: https://en.wikipedia.org/wiki/Lexical_analysis

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, byte, expected, lines, literal};
use common::prelude::*;

/// Santa's list of string literals.
#[derive(Clone, Debug)]
pub struct List {
    literals: Vec<Literal>,
}

/// What stands between a pair of quotes.
#[derive(Clone, Debug)]
struct Literal(Vec<Token>);

/// One character in memory, and how it is written.
#[derive(Clone, Copy, Debug)]
enum Token {
    Ordinary(u8),
    /// A backslash or a quote, after a backslash.
    Escaped(u8),
    /// The two digits after `\x`.
    Hex(u8, u8),
}

impl Puzzle for List {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 8;
    const NAME: &str = "matchsticks";
    const TITLE: &str = "Matchsticks";
    const SUMMARY: &str = "Compare the lengths of strings as written and in memory";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("12").part_two("19")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { literals: parse::all(input, lines(string))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok((self.total(Literal::written) - self.total(Literal::in_memory)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok((self.total(Literal::encoded) - self.total(Literal::written)).into())
    }
}

impl List {
    fn total(&self, length: fn(&Literal) -> usize) -> usize {
        self.literals.iter().map(length).sum()
    }
}

/// The length of a literal in each of its three forms.
impl Literal {
    fn in_memory(&self) -> usize {
        self.0.len()
    }

    fn written(&self) -> usize {
        let length = |token: &Token| match token {
            Token::Ordinary(_) => 1,
            Token::Escaped(_) => 2,
            Token::Hex(..) => 4,
        };
        2 + self.0.iter().map(length).sum::<usize>()
    }

    fn encoded(&self) -> usize {
        let length = |token: &Token| match token {
            Token::Ordinary(_) => 1,
            Token::Escaped(_) => 4,
            Token::Hex(..) => 5,
        };
        6 + self.0.iter().map(length).sum::<usize>()
    }
}

fn string(input: &[u8]) -> Parsed<'_, Literal> {
    let (mut input, ()) = literal("\"")(input)?;
    let mut tokens = Vec::with_capacity(32);
    loop {
        if let [b'"', rest @ ..] = input {
            return Ok((rest, Literal(tokens)));
        }
        let (rest, token) = token(input)?;
        tokens.push(token);
        input = rest;
    }
}

fn token(input: &[u8]) -> Parsed<'_, Token> {
    let digit = || byte("a hex digit", |byte| byte.is_ascii_hexdigit());
    match input {
        [b'\\', escaped @ (b'\\' | b'"'), rest @ ..] => Ok((rest, Token::Escaped(*escaped))),
        [b'\\', b'x', rest @ ..] => {
            (digit(), digit()).map(|(high, low)| Token::Hex(high, low)).parse(rest)
        }
        [b'\\', rest @ ..] => expected(rest, "`\\`, `\"` or `x` after a backslash"),
        [ordinary @ b' '..=b'~', rest @ ..] => Ok((rest, Token::Ordinary(*ordinary))),
        _ => expected(input, "an ASCII character or the closing quote"),
    }
}
