//! Several of a thing: along a line, one to a line, or in blocks.
//!
//! An item parser may be a closure that stores what it reads and returns `()`; a `Vec<()>` takes no
//! memory.

use super::{Parse, Parsed, blank_line, expected, literal, spaces};

/// One or more items with `separator` between them. Spaces may follow a separator.
///
/// ```
/// use common::parse::{all, integer, list};
///
/// assert_eq!(all("3,4, 5", list(",", integer::<u8>)), Ok(vec![3, 4, 5]));
/// ```
#[inline(always)]
pub fn list<'a, T>(
    separator: &'static str,
    mut item: impl Parse<'a, T>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, Vec<T>> {
    #[inline(always)]
    move |input| {
        repeat(input, &mut item, |rest| match rest.strip_prefix(separator.as_bytes()) {
            Some(next) => Ok((spaces(next)?.0, true)),
            None => Ok((rest, false)),
        })
    }
}

/// Exactly `N` items with `separator` between them.
///
/// ```
/// use common::parse::{all, array, integer};
///
/// assert_eq!(all("1,-2,3", array(",", integer::<i32>)), Ok([1, -2, 3]));
/// ```
#[inline(always)]
pub fn array<'a, T: Copy + Default, const N: usize>(
    separator: &'static str,
    mut item: impl Parse<'a, T>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, [T; N]> {
    #[inline(always)]
    move |mut input| {
        let mut items = [T::default(); N];
        for (index, slot) in items.iter_mut().enumerate() {
            if index > 0 {
                (input, ()) = literal(separator)(input)?;
            }
            (input, *slot) = item.parse(input)?;
        }
        Ok((input, items))
    }
}

/// One or more items, each filling a line, up to a blank line or the end.
#[inline(always)]
pub fn lines<'a, T>(mut item: impl Parse<'a, T>) -> impl FnMut(&'a [u8]) -> Parsed<'a, Vec<T>> {
    #[inline(always)]
    move |input| repeat(input, &mut item, next_line)
}

/// Steps to the next line and says `true`, or stays before a blank line or the end.
#[inline(always)]
pub(super) fn next_line(rest: &[u8]) -> Parsed<'_, bool> {
    match rest {
        [b'\n', next, ..] if *next != b'\n' => Ok((&rest[1..], true)),
        [] | [b'\n', ..] => Ok((rest, false)),
        _ => expected(rest, "the end of the line"),
    }
}

/// One or more items with blank lines between them, up to the end.
///
/// ```
/// use common::parse::{all, blocks, integer, lines};
///
/// assert_eq!(all("1\n2\n\n3", blocks(lines(integer::<u8>))), Ok(vec![vec![1, 2], vec![3]]));
/// ```
#[inline(always)]
pub fn blocks<'a, T>(mut item: impl Parse<'a, T>) -> impl FnMut(&'a [u8]) -> Parsed<'a, Vec<T>> {
    #[inline(always)]
    move |input| {
        repeat(input, &mut item, |rest| {
            if rest.trim_ascii_start().is_empty() {
                return Ok((rest, false));
            }
            Ok((blank_line(rest)?.0, true))
        })
    }
}

/// Reads items for as long as `more` finds a separator.
#[inline(always)]
fn repeat<'a, T>(
    mut input: &'a [u8],
    item: &mut impl Parse<'a, T>,
    more: impl Fn(&'a [u8]) -> Parsed<'a, bool>,
) -> Parsed<'a, Vec<T>> {
    // A guess at the length saves regrowing. What a short list does not need is given back.
    let mut items = Vec::with_capacity((input.len() / 4).min(8192 / size_of::<T>().max(1)));
    loop {
        let (rest, value) = item.parse(input)?;
        items.push(value);
        let (rest, go_on) = more(rest)?;
        if !go_on {
            if items.len() < items.capacity() / 4 && rest.len() > 1 {
                items.shrink_to_fit();
            }
            return Ok((rest, items));
        }
        input = rest;
    }
}
