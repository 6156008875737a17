//! The search as a flood that spreads minute by minute, with one bit for each region.
//!
//! The regions are laid out by diagonals: region `x,y` is bit `x` of row `x + y`. The erosion levels
//! of a diagonal depend only on the one before, so they can all be worked out at once.

use std::ops::Range;

use common::prelude::*;
use common::simd::prelude::*;
use common::simd::{self, dispatch};

use crate::map::{MODULUS, X_FACTOR, Y_FACTOR};
use crate::search::CHANGE_MINUTES;
use crate::{Cave, Tool};

/// The furthest target. This limits the work, which grows with the cube of the distance.
const MAX_TARGET: Vec2 = Vec2::new(100, 4000);

/// A set of regions, as rows of 64-bit words. Two empty rows lie beyond each end.
type Regions = Vec<u64>;

/// The part of the cave that the flood covers.
#[derive(Clone, Copy)]
struct Extent {
    /// The words in a row.
    words: usize,
    diagonals: usize,
}

/// The minutes to the target, unless it is too far away or every route has an unusual delay.
pub(crate) fn fastest(cave: Cave) -> Option<usize> {
    if cave.target.x > MAX_TARGET.x || cave.target.y > MAX_TARGET.y {
        return None;
    }
    let column = cave.target.x as usize;
    let distance = column + cave.target.y as usize;
    let max_delay = distance * 2 / 5 + 32;
    // Each step beyond the target is a delay of 2. One more column is needed, which stays empty.
    let margin = max_delay / 2 + 1;
    let extent = Extent { words: (column + margin + 1).div_ceil(64), diagonals: distance + margin };
    let row = |diagonal| extent.row(diagonal);

    let level = simd::level();
    let allowed = dispatch!(level, simd => allowed(simd, cave, extent));
    let mut reached = [(); 3].map(|()| extent.no_regions());
    let mut next = reached.clone();
    // Where you could be with any tool, in each of the last seven minutes.
    let mut history = [(); CHANGE_MINUTES].map(|()| extent.no_regions());
    let torch = Tool::Torch as usize;
    reached[torch][row(0)] = 1 & allowed[torch][row(0)];
    history[0][row(0)] = reached[torch][row(0)];

    // The furthest diagonal that the flood has reached.
    let mut front = 0;
    for minute in 0..=distance + max_delay {
        if reached[torch][row(distance) + column / 64] >> (column % 64) & 1 == 1 {
            return Some(minute);
        }
        // Whoever is still on an earlier diagonal has lost too much time.
        let back = (minute + 1).saturating_sub(max_delay).min(front);
        let band = row(back)..row(extent.diagonals.min(front + 2));
        let anywhere = &mut history[(minute + 1) % CHANGE_MINUTES];
        dispatch!(level, _ => spread(band, extent.words, &allowed, &reached, &mut next, anywhere));
        std::mem::swap(&mut reached, &mut next);
        if anywhere[row(front + 1)..row(front + 2)].iter().any(|&word| word != 0) {
            front += 1;
        }
    }
    None
}

impl Extent {
    /// The first word of a diagonal.
    fn row(self, diagonal: usize) -> usize {
        (diagonal + 2) * self.words
    }

    fn no_regions(self) -> Regions {
        vec![0; self.row(self.diagonals + 2)]
    }
}

/// One minute of the flood. `anywhere` holds the regions that were reached seven minutes ago, where
/// any tool may now be held. It is overwritten with those that are reached now.
#[inline(always)]
fn spread(
    band: Range<usize>,
    words: usize,
    allowed: &[Regions; 3],
    reached: &[Regions; 3],
    next: &mut [Regions; 3],
    anywhere: &mut [u64],
) {
    let (start, count) = (band.start, band.len());
    let anywhere = &mut anywhere[band];
    for ((allowed, reached), next) in allowed.iter().zip(reached).zip(&mut *next) {
        let from = |first: usize| &reached[first..][..count];
        let (before, here, after) = (from(start - words), from(start), from(start + words));
        // A step sideways can cross from one word to the next.
        let (before_left, after_right) = (from(start - words - 1), from(start + words + 1));
        let allowed = &allowed[start..][..count];
        let next = &mut next[start..][..count];
        for i in 0..count {
            let down_or_up = before[i] | after[i];
            let right = before[i] << 1 | before_left[i] >> 63;
            let left = after[i] >> 1 | after_right[i] << 63;
            next[i] = (here[i] | down_or_up | right | left | anywhere[i]) & allowed[i];
        }
    }
    let [torch, gear, neither] = next.each_ref().map(|next| &next[start..][..count]);
    for i in 0..count {
        anywhere[i] = torch[i] | gear[i] | neither[i];
    }
}

/// For each tool, the regions in which it can be held.
#[inline(always)]
fn allowed<S: Simd>(simd: S, cave: Cave, extent: Extent) -> [Regions; 3] {
    let depth = (u64::from(cave.depth) % MODULUS) as u32;
    // With the target within `MAX_TARGET`, every geologic index fits 31 bits.
    let erosion = |index: u32| (index + depth) % MODULUS as u32;
    let width = 64 * extent.words;
    let mut allowed = [(); 3].map(|()| extent.no_regions());
    let mut levels = vec![0; width];
    let mut before = levels.clone();
    for diagonal in 0..extent.diagonals {
        std::mem::swap(&mut levels, &mut before);
        levels[0] = erosion(diagonal as u32 * Y_FACTOR as u32);
        for (level, (left, above)) in levels[1..].iter_mut().zip(before.iter().zip(&before[1..])) {
            *level = erosion(left * above);
        }
        if let Some(top) = levels.get_mut(diagonal) {
            *top = erosion(diagonal as u32 * X_FACTOR as u32);
        }
        if diagonal as i64 == cave.target.x + cave.target.y {
            levels[cave.target.x as usize] = erosion(0);
        }

        // The last column stays empty, so that the end of a row does not leak into the next.
        let columns = (diagonal + 1).min(width - 1);
        for (word, levels) in levels.as_chunks::<64>().0.iter().enumerate() {
            let mut risks = [0; 64];
            for (risk, &level) in risks.iter_mut().zip(levels) {
                *risk = (level as u16 % 3) as u8;
            }
            let risks = simd::u8x64::from_slice(simd, &risks);
            let bits = columns.saturating_sub(64 * word).min(64);
            let inside = ((1_u128 << bits) - 1) as u64;
            for (tool, risk) in [(Tool::Neither, 0), (Tool::Torch, 1), (Tool::ClimbingGear, 2)] {
                let ruled_out = risks.simd_eq(risk).to_bitmask();
                allowed[tool as usize][extent.row(diagonal) + word] = inside & !ruled_out;
            }
        }
    }
    allowed
}
