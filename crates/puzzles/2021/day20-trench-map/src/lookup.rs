//! Looking up a vector of six-bit codes. The widest vectors do it in one shuffle; the others can
//! only choose among sixteen bytes at a time.

use common::simd::prelude::*;

/// The bytes in the widest vector, and the number of codes.
pub(crate) const WIDEST: usize = 64;

/// A byte for each code: all in the first vector if they fit, and otherwise a quarter in each.
pub(crate) struct Lookup<S: Simd>([S::u8s; 4]);

impl<S: Simd> Lookup<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, bytes: &[u8; WIDEST]) -> Self {
        let mut vectors = [S::u8s::splat(simd, 0); 4];
        if S::u8s::LEN == WIDEST {
            vectors[0] = S::u8s::from_slice(simd, bytes);
        } else {
            for (vector, quarter) in vectors.iter_mut().zip(bytes.chunks_exact(16)) {
                *vector = S::u8s::block_splat(SimdBase::from_slice(simd, quarter));
            }
        }
        Self(vectors)
    }

    #[inline(always)]
    pub(crate) fn get(&self, codes: S::u8s) -> S::u8s {
        let [first, second, third, fourth] = self.0;
        if S::u8s::LEN == WIDEST {
            return first.swizzle_dyn(codes);
        }
        let (within, is_odd) = (codes & 15, (codes & 16).simd_eq(16));
        let early = is_odd.select(
            second.swizzle_dyn_within_blocks(within),
            first.swizzle_dyn_within_blocks(within),
        );
        let late = is_odd.select(
            fourth.swizzle_dyn_within_blocks(within),
            third.swizzle_dyn_within_blocks(within),
        );
        (codes & 32).simd_eq(32).select(late, early)
    }
}

/// For each code, `1 << top row` and `1 << bottom row`.
#[inline(always)]
pub(crate) fn row_bits<S: Simd>(simd: S, codes: S::u8s) -> [S::u8s; 2] {
    let bottom = S::u8s::from_fn(simd, |code| 1 << (code % 8));
    if S::u8s::LEN == WIDEST {
        let top = S::u8s::from_fn(simd, |code| 1 << (code / 8));
        [top.swizzle_dyn(codes), bottom.swizzle_dyn(codes)]
    } else {
        [bottom.swizzle_dyn_within_blocks(codes >> 3), bottom.swizzle_dyn_within_blocks(codes & 15)]
    }
}
