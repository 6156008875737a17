//! The fast path, for lines that are laid out like official ones.
//!
//! The ten digits always have 49 segments between them, so the `|` has a fixed place, and the text on
//! either side of it fits a vector. Each letter becomes its wire's bit in one step, and a pattern is
//! the sum of a word's bytes. A line that fails any check is left to the ordinary parser.

use common::simd::{Simd, prelude::*, u8x16, u8x32};

use crate::wiring::{Pattern, Wiring};
use crate::{Display, Notes, USUAL_DIGITS};

/// Where the ten patterns end, and where the output starts.
const BAR: usize = 58;
const OUTPUT: usize = BAR + " | ".len();
/// The bytes that are looked at, which is more than the longest line has.
const WINDOW: usize = 96;

/// Reads usual lines for as long as another line follows, and returns the input from that one on.
#[inline(always)]
pub(crate) fn lines<'a, S: Simd>(simd: S, mut input: &'a [u8], notes: &mut Notes) -> &'a [u8] {
    while let Some(text) = input.first_chunk()
        && let Some((length, wiring, digits)) = line(simd, text)
    {
        let first = notes.digits.len();
        notes.digits.extend(digits);
        notes.displays.push(Display { wiring, output: first..first + USUAL_DIGITS });
        input = &input[length + 1..];
    }
    input
}

/// The length, wiring and output of the line that the text starts with.
#[inline(always)]
fn line<S: Simd>(simd: S, text: &[u8; WINDOW]) -> Option<(usize, Wiring, [u8; USUAL_DIGITS])> {
    // The low three bits of `a` to `g` are 1 to 7.
    let bits = u8x16::from_slice(simd, &[0, 1, 2, 4, 8, 16, 32, 64, 0, 0, 0, 0, 0, 0, 0, 0]);
    let mut wires = [0; 128 + 8];
    let (mut letters, mut spaces) = (0, 0);
    for start in [0, 32, 64] {
        let bytes = u8x32::from_slice(simd, &text[start..start + 32]);
        let wire = u8x32::block_splat(bits).swizzle_dyn_within_blocks(bytes & 7);
        wire.store_slice(&mut wires[start..start + 32]);
        letters |= u128::from((bytes - b'a').simd_lt(7).to_bitmask()) << start;
        spaces |= u128::from(bytes.simd_eq(b' ').to_bitmask()) << start;
    }

    let odd = !(letters | spaces);
    let length = OUTPUT + ((odd >> OUTPUT) as u64).trailing_zeros() as usize;
    let is_followed = matches!(text.get(length..)?, [b'\n', next, ..] if *next != b'\n');
    if !is_followed || text[BAR..OUTPUT] != *b" | " || odd.trailing_zeros() < BAR as u32 {
        return None;
    }
    let (patterns, bar) = words(&wires, 0, !letters as u64)?;
    let (output, end) = words::<USUAL_DIGITS>(&wires, OUTPUT, (!letters >> OUTPUT) as u64)?;
    let wiring = Wiring::deduce(&patterns)?;
    let mut digits = [0; USUAL_DIGITS];
    for (digit, pattern) in digits.iter_mut().zip(output) {
        *digit = wiring.digit(pattern)?;
    }
    (bar == BAR && OUTPUT + end == length).then_some((length, wiring, digits))
}

/// The patterns of `N` words from `origin` on, and where the last ends. `gaps` has a bit after each.
#[inline(always)]
fn words<const N: usize>(
    wires: &[u8; 128 + 8],
    origin: usize,
    mut gaps: u64,
) -> Option<([Pattern; N], usize)> {
    let mut patterns = [0; N];
    let (mut start, mut distinct) = (0, 0);
    for pattern in &mut patterns {
        let end = gaps.trailing_zeros() as usize;
        gaps &= gaps.wrapping_sub(1);
        let eight = u64::from_le_bytes(*wires[origin + start..].first_chunk()?);
        let word = eight & ((1 << (end.wrapping_sub(start) % 8 * 8)) - 1);
        // The product has the sum of the bytes in its top byte.
        *pattern = (word.wrapping_mul(0x0101_0101_0101_0101) >> 56) as Pattern;
        distinct += pattern.count_ones() as usize;
        start = end + 1;
    }
    // A repeated letter carries, and so leaves its pattern with fewer wires than letters.
    (distinct + N == start).then_some((patterns, start - 1))
}
