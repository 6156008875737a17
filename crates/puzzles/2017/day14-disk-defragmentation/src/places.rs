//! The knot hash, worked out from the place of each mark, with a vector lane for each.

use common::simd::prelude::*;
use common::simd::{dispatch, level};
use knot::{Knot, MARKS, ROUNDS};

/// The same as [`knot::hash`].
pub(crate) fn hash(text: &str) -> u128 {
    let lengths = knot::lengths(text);
    let places = dispatch!(level(), simd => final_places(simd, &lengths));
    let mut marks = vec![0; MARKS];
    for (mark, place) in (0..=u8::MAX).zip(places) {
        marks[usize::from(place)] = mark;
    }
    Knot::of(marks).dense_hash()
}

/// Where each mark ends. There are 256 places, so a byte wraps round just as the circle does.
#[inline(always)]
fn final_places<S: Simd>(simd: S, lengths: &[usize]) -> [u8; MARKS] {
    // While the knot is tied, places count from the current position.
    let mut places: [u8; MARKS] = std::array::from_fn(|mark| mark as u8);
    let mut position = 0_u8;
    let mut skip = 0_u8;
    for _ in 0..ROUNDS {
        for &length in lengths {
            // Each length came from a byte.
            let length = length as u8;
            let stride = length.wrapping_add(skip);
            // The stretch's last place, counting from the next position: length - 1 - stride.
            let last = S::u8s::splat(simd, u8::MAX - skip);
            for lanes in places.chunks_exact_mut(S::u8s::LEN) {
                let place = S::u8s::from_slice(simd, lanes);
                place.simd_lt(length).select(last - place, place - stride).store_slice(lanes);
            }
            position = position.wrapping_add(stride);
            skip = skip.wrapping_add(1);
        }
    }
    places.map(|place| place.wrapping_add(position))
}
