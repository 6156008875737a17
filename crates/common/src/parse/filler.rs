//! What stands between the values of an input.

use super::{Parsed, literal};

/// What [`after`](super::Parse::after) and [`before`](super::Parse::before) drop: a string, which
/// must be there exactly, or a function that reads no value, such as [`gap`](super::gap).
pub trait Filler<'a> {
    /// Steps over it.
    fn skip(&mut self, input: &'a [u8]) -> Parsed<'a, ()>;
}

impl<'a> Filler<'a> for &'static str {
    #[inline(always)]
    fn skip(&mut self, input: &'a [u8]) -> Parsed<'a, ()> {
        literal(self)(input)
    }
}

impl<'a, F: FnMut(&'a [u8]) -> Parsed<'a, ()>> Filler<'a> for F {
    #[inline(always)]
    fn skip(&mut self, input: &'a [u8]) -> Parsed<'a, ()> {
        self(input)
    }
}
