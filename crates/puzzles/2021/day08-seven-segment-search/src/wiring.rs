//! Working out which pattern is which digit, and proving it, for many displays at once.
//!
//! Nothing here branches on a pattern, so each display can have a lane of a vector to itself.

use common::simd::{Simd, dispatch, level, prelude::*, u8x32};

/// A set of wires or segments: bit 0 is `a`, and bit 6 is `g`.
pub(crate) type Pattern = u8;

/// The pattern that shows each digit on one display.
pub(crate) type Wiring = [Pattern; 10];

/// The displays that are worked on together.
pub(crate) const LANES: usize = 32;

/// `N` patterns for each of [`LANES`] displays.
pub(crate) type Batch<const N: usize> = [[Pattern; LANES]; N];

/// The wiring of a display that works.
///
/// ```text
///  aaa
/// b   c
///  ddd
/// e   f
///  ggg
/// ```
pub(crate) const SHAPES: Wiring = [
    0b111_0111, 0b010_0100, 0b101_1101, 0b110_1101, 0b010_1110, 0b110_1011, 0b111_1011, 0b010_0101,
    0b111_1111, 0b110_1111,
];

/// The wiring under which these patterns are the ten digits, if there is one.
pub(crate) fn deduce(patterns: [Pattern; 10]) -> Option<Wiring> {
    let (wirings, real) = deduce_batch(&patterns.map(|pattern| [pattern; LANES]));
    (real & 1 == 1).then(|| wirings.map(|lanes| lanes[0]))
}

/// Each display's wiring, and a bit for each display that really has one.
pub(crate) fn deduce_batch(patterns: &Batch<10>) -> (Batch<10>, u64) {
    dispatch!(level(), simd => prove(simd, patterns, trace(simd, patterns)))
}

/// The wire of each segment, from `a` to `g`, supposing that the patterns are the ten digits.
#[inline(always)]
fn trace<S: Simd>(simd: S, patterns: &Batch<10>) -> [u8x32<S>; 7] {
    let none = u8x32::splat(simd, 0);
    // Count the patterns that each wire is in. `tally[i]` has bit `i` of all seven counts.
    let mut tally = [none; 4];
    for lanes in patterns {
        let mut carry = u8x32::load_array_ref(simd, lanes);
        for bit in &mut tally {
            (*bit, carry) = (*bit ^ carry, *bit & carry);
        }
    }
    // The counts are 4 for `e`, 6 for `b`, 7 for `d` and `g`, 8 for `a` and `c`, and 9 for `f`.
    let [ones, twos, fours, eights] = tally;
    let (d_and_g, a_and_c) = (twos & ones, eights & !ones);

    // Only the 1 and the 7 have neither `d` nor `g`, and they differ in `a` alone.
    let mut top = none;
    for lanes in patterns {
        let pattern = u8x32::load_array_ref(simd, lanes);
        top ^= (pattern & d_and_g).simd_eq(none).select(pattern, none);
    }
    // Only the 1 and the 4 lack `a`. The 4 has `d`, and neither has `g`.
    let mut middle = none;
    for lanes in patterns {
        let pattern = u8x32::load_array_ref(simd, lanes);
        middle |= (pattern & top).simd_eq(none).select(pattern & d_and_g, none);
    }
    [top, twos & !ones, a_and_c ^ top, middle, fours & !twos, eights & ones, d_and_g ^ middle]
}

/// Draws the ten digits with these wires, and checks that they are the patterns.
#[inline(always)]
fn prove<S: Simd>(simd: S, patterns: &Batch<10>, wires: [u8x32<S>; 7]) -> (Batch<10>, u64) {
    let none = u8x32::splat(simd, 0);
    // Seven sets that are not empty, and share none of the seven wires, hold one wire each.
    let (mut real, mut used) = (u64::MAX, none);
    for wire in wires {
        real &= (wire.simd_ne(none) & (wire & used).simd_eq(none)).to_bitmask();
        used |= wire;
    }
    // So the ten drawings differ, and if each is among the ten patterns then nothing else is.
    let mut wirings = [[0; LANES]; 10];
    for (slot, shape) in wirings.iter_mut().zip(SHAPES) {
        let mut drawing = none;
        for (segment, wire) in wires.into_iter().enumerate() {
            drawing |= if shape >> segment & 1 == 1 { wire } else { none };
        }
        real &= find(simd, drawing, patterns).simd_lt(10).to_bitmask();
        drawing.store_array(slot);
    }
    (wirings, real)
}

/// For each display, where its wanted pattern is among its ten, or 10 if it is not.
#[inline(always)]
pub(crate) fn find<S: Simd>(simd: S, wanted: u8x32<S>, patterns: &Batch<10>) -> u8x32<S> {
    let mut place = u8x32::splat(simd, 10);
    for (index, lanes) in patterns.iter().enumerate() {
        let is_here = wanted.simd_eq(u8x32::load_array_ref(simd, lanes));
        place = is_here.select(u8x32::splat(simd, index as u8), place);
    }
    place
}

/// A pattern's letters, in alphabetical order.
pub(crate) fn letters(pattern: Pattern) -> impl Iterator<Item = char> {
    common::bits::ones(pattern.into()).map(|wire| char::from(b'a' + wire as u8))
}
