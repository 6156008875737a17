//! The fast path, for positions that fit 16 bits: a vector register holds dozens of those.

use common::parse::{self, integer, list, preceded, spaces};
use common::simd::{Simd, dispatch, level, prelude::*, u8x64};
use common::{Part, bits};

/// The bytes that are searched for commas together.
const BLOCK: usize = 64;

/// Reads a list of numbers of up to four digits. Anything else may give `None`, and no reason.
pub(crate) fn read(text: &str) -> Option<Vec<u16>> {
    let mut positions = Vec::with_capacity(text.len() / 3);
    let unread = dispatch!(level(), simd => read_blocks(simd, text.as_bytes(), &mut positions))?;
    let last_few = preceded(spaces, list(",", integer::<u16>));
    positions.extend(parse::all(&text[text.len() - unread..], last_few).ok()?);
    Some(positions)
}

/// Reads all but the last few numbers, and says how many bytes are left.
///
/// Read one by one, each number waits for the length of the one before. With the commas of a whole
/// block found first, the processor can work on several numbers at once.
#[inline(always)]
fn read_blocks<S: Simd>(simd: S, mut text: &[u8], positions: &mut Vec<u16>) -> Option<usize> {
    while let Some(block) = text.first_chunk::<{ BLOCK + 4 }>() {
        let bytes = u8x64::from_slice(simd, &block[..BLOCK]);
        let is_comma = bytes.simd_eq(b',');
        let commas = is_comma.to_bitmask();
        if commas == 0 || (is_comma | (bytes - b'0').simd_lt(10)).any_false() {
            return None;
        }
        let mut numbers = [0; BLOCK / 2];
        let mut start = 0;
        for (number, comma) in numbers.iter_mut().zip(bits::ones(commas)) {
            let four = u32::from_le_bytes(*block[start % BLOCK..].first_chunk()?);
            let length @ 1..=4 = comma - start else { return None };
            *number = four << (32 - 8 * length);
            start = comma + 1;
        }
        let count = positions.len() + commas.count_ones() as usize;
        positions.extend(numbers.iter().map(|&digits| value(digits)));
        positions.truncate(count);
        text = &text[start..];
    }
    Some(text.len())
}

/// The value of four digits, the first in the lowest byte. Neighbours merge into twos, then a four.
#[inline(always)]
fn value(digits: u32) -> u16 {
    let ones = digits & 0x0f0f_0f0f;
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff;
    (twos * 100 + (twos >> 16)) as u16
}

/// The highest position with at most half the crabs left of it, found a bit at a time.
///
/// Counting has no branches and moves nothing, so sixteen counts are quicker than one selection.
pub(crate) fn median(positions: &[u16]) -> u16 {
    dispatch!(level(), _ => {
        let mut median = 0;
        for bit in (0..u16::BITS).rev() {
            if count_below(positions, median | 1 << bit) <= positions.len() / 2 {
                median |= 1 << bit;
            }
        }
        median
    })
}

#[inline(always)]
fn count_below(positions: &[u16], limit: u16) -> usize {
    let mut count = 0;
    for chunk in positions.chunks(1 << 15) {
        count += usize::from(chunk.iter().map(|&p| u16::from(p < limit)).sum::<u16>());
    }
    count
}

/// The fuel that all the crabs need to reach `target`. Each needs less than 2³¹.
pub(crate) fn fuel(positions: &[u16], target: u16, part: Part) -> u64 {
    let steps = positions.iter().map(|position| u32::from(position.abs_diff(target)));
    dispatch!(level(), _ => match part {
        Part::One => steps.map(u64::from).sum(),
        Part::Two => steps.map(|steps| u64::from(steps * (steps + 1))).sum::<u64>() / 2,
    })
}
