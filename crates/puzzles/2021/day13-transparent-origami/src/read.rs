//! The parser: dots, a blank line, then folds.

use common::parse::{Parsed, blank_line, integer, keyword, lines, literal, rejected};
use common::prelude::*;

use crate::{Dot, Fold, Manual, X, Y};

pub(crate) fn manual(input: &[u8]) -> Parsed<'_, Manual> {
    let (input, dots) = lines(dot)(input)?;
    let (rest, ((), folds)) = (blank_line, lines(fold)).parse(input)?;
    Ok((rest, Manual { dots, folds }))
}

#[inline(always)]
fn dot(input: &[u8]) -> Parsed<'_, Dot> {
    if let Some((length, dot)) = input.first_chunk().and_then(short_dot) {
        return Ok((&input[length..], dot));
    }
    let (input, x) = coordinate(input)?;
    let (input, ()) = literal(",")(input)?;
    let (rest, y) = coordinate(input)?;
    Ok((rest, [x, y]))
}

/// The length and value of a line with up to four digits on each side of the comma.
///
/// Its end is found without reading either number, so the CPU can start on the next line early.
#[inline(always)]
fn short_dot(text: &[u8; 16]) -> Option<(usize, Dot)> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let eight = |at: usize| text.get(at..)?.first_chunk().copied().map(u64::from_le_bytes);
    let first_without = |bit: u64, word: u64| (!word & (EACH * bit)).trailing_zeros() as usize / 8;
    // Digits have bits 16 and 32, a comma only 32, and a newline neither.
    let comma = first_without(16, eight(0)?);
    let end = 2 + first_without(32, eight(2)?);
    let lengths = [comma, end.wrapping_sub(comma + 1)];
    if !lengths.iter().all(|length| (1..=4).contains(length)) {
        return None;
    }

    // Each number goes into half a word, with zeros shifted in before it.
    let half = |word: u64, length| u64::from(((word ^ (EACH * 48)) as u32) << (32 - 8 * length));
    let ones = half(eight(0)?, lengths[X]) | half(eight(comma + 1)?, lengths[Y]) << 32;
    // Adding 118 to a byte sets its top bit exactly when it is above 9.
    let are_digits = (ones.wrapping_add(EACH * 118) | ones) & (EACH * 128) == 0;
    let twos = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = twos.wrapping_mul(1 + (100 << 16)) >> 16;
    let dot = [i64::from(fours as u16), (fours >> 32) as i64];
    (are_digits && text[comma] == b',' && text[end] == b'\n').then_some((end, dot))
}

fn fold(input: &[u8]) -> Parsed<'_, Fold> {
    let axis = keyword("`x` or `y`", [("x", X), ("y", Y)]);
    let (rest, ((), axis, (), line)) =
        (literal("fold along "), axis, literal("="), coordinate).parse(input)?;
    Ok((rest, Fold { axis, line }))
}

#[inline(always)]
fn coordinate(input: &[u8]) -> Parsed<'_, i64> {
    let (rest, number) = integer::<u64>(input)?;
    match i64::try_from(number) {
        Ok(number) => Ok((rest, number)),
        Err(_) => rejected(input, "expected a number that fits 63 bits"),
    }
}
