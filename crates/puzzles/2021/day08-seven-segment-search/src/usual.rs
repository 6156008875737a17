//! The fast path, for lines that are laid out like official ones.
//!
//! The ten digits always have 49 segments between them, so the `|` has a fixed place, and a whole
//! line fits three vectors. Each letter becomes its wire's bit in one step, and a pattern is the
//! sum of a word's bytes. A line that fails any check is left to the ordinary parser.
//!
//! A repeated letter makes that sum carry, which leaves fewer wires than letters. Outputs are
//! checked for this. The ten patterns need not be: their 49 letters could then not be the ten
//! digits.

use common::simd::{Simd, prelude::*, u8x16, u8x32};

use crate::wiring::{self, Batch, LANES, Pattern};
use crate::{Notes, USUAL_DIGITS};

/// Where the ten patterns end, and where the output starts.
const BAR: usize = 58;
const OUTPUT: usize = BAR + " | ".len();
/// The bytes that are looked at, which is more than the longest line has.
const WINDOW: usize = 96;

/// From the end of one line, adds the usual lines that follow, and stops at the end of the last.
#[inline(always)]
pub(crate) fn lines<'a, S: Simd>(simd: S, mut input: &'a [u8], notes: &mut Notes) -> &'a [u8] {
    loop {
        let (mut patterns, mut outputs) = ([[0; LANES]; 10], [[0; LANES]; USUAL_DIGITS]);
        // Where the input stands after each number of lines.
        let mut after = [input; LANES + 1];
        let mut count = 0;
        while count < LANES
            && let [b'\n', next @ ..] = after[count]
            && let Some(text) = next.first_chunk()
            && let Some(length) = line(simd, text, count, &mut patterns, &mut outputs)
        {
            count += 1;
            after[count] = &next[length..];
        }
        if count == 0 {
            return input;
        }

        let (wirings, mut valid) = wiring::deduce_batch(&patterns);
        let mut digits = [[0; LANES]; USUAL_DIGITS];
        for (slot, lanes) in digits.iter_mut().zip(&outputs) {
            let found = wiring::find(simd, u8x32::load_array_ref(simd, lanes), &wirings);
            valid &= found.simd_lt(10).to_bitmask();
            found.store_array(slot);
        }
        count = count.min(valid.trailing_ones() as usize);
        let first = notes.digits.len();
        notes.ends.extend((0..count).map(|lane| first + (lane + 1) * USUAL_DIGITS));
        notes.digits.extend((0..count).flat_map(|lane| digits.each_ref().map(|lanes| lanes[lane])));
        input = after[count];
        if count < LANES {
            return input;
        }
    }
}

/// Puts the words of the line that the text starts with in one lane, and gives the line's length.
#[inline(always)]
fn line<S: Simd>(
    simd: S,
    text: &[u8; WINDOW],
    lane: usize,
    patterns: &mut Batch<10>,
    outputs: &mut Batch<USUAL_DIGITS>,
) -> Option<usize> {
    // The low three bits of `a` to `g` are 1 to 7.
    let bits = u8x16::from_slice(simd, &[0, 1, 2, 4, 8, 16, 32, 64, 0, 0, 0, 0, 0, 0, 0, 0]);
    let mut wires = [0; 2 * WINDOW];
    let (mut letters, mut spaces) = (0, 0);
    for start in [0, 32, 64] {
        let bytes = u8x32::from_slice(simd, &text[start..start + 32]);
        let wire = u8x32::block_splat(bits).swizzle_dyn_within_blocks(bytes & 7);
        wire.store_slice(&mut wires[start..start + 32]);
        letters |= u128::from((bytes - b'a').simd_lt(7).to_bitmask()) << start;
        spaces |= u128::from(bytes.simd_eq(b' ').to_bitmask()) << start;
    }
    let others = !(letters | spaces);
    let length = OUTPUT + ((others >> OUTPUT) as u64).trailing_zeros() as usize;

    let bar = words(&wires, !letters as u64, lane, patterns);
    let end = words(&wires[OUTPUT..], (!letters >> OUTPUT) as u64, lane, outputs);
    let lit = u32::from_le_bytes(outputs.each_ref().map(|lanes| lanes[lane])).count_ones() as usize;
    let is_usual = bar == BAR
        && others.trailing_zeros() as usize > BAR
        && text[BAR..OUTPUT] == *b" | "
        && OUTPUT + end == length
        && lit + USUAL_DIGITS - 1 == end
        && text.get(length) == Some(&b'\n');
    is_usual.then_some(length)
}

/// Puts `N` words in one lane, and says where the last ends. `gaps` has a bit just after each.
#[inline(always)]
fn words<const N: usize>(wires: &[u8], mut gaps: u64, lane: usize, batch: &mut Batch<N>) -> usize {
    let mut start = 0;
    for lanes in batch {
        let end = gaps.trailing_zeros() as usize;
        gaps &= gaps.wrapping_sub(1);
        let eight = wires[start..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
        let word = eight & ((1 << (end.wrapping_sub(start) % 8 * 8)) - 1);
        // The product has the sum of the bytes in its top byte.
        lanes[lane] = (word.wrapping_mul(0x0101_0101_0101_0101) >> 56) as Pattern;
        start = end + 1;
    }
    start - 1
}
