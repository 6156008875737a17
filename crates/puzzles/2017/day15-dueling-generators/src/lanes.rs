//! Working out many values at a time, a lane for each, on every core.
//!
//! A job jumps ahead to its own stretch of the sequence, and goes through it a batch at a time. The
//! judge looks at only 16 bits of a value, so those are all that leaves a batch.

use common::simd::prelude::*;
use common::simd::{self, dispatch};
use common::threads;

use crate::{DIVISORS, Generator, MODULUS};

/// The values in a batch. They fill several vectors, whose multiplications overlap in time.
const LANES: usize = 128;

/// The pairs that one job of part one judges.
const STRETCH: usize = 1 << 17;

/// The pairs that one job of part two judges.
const PICKY_STRETCH: usize = 1 << 18;

/// Part two collects this many offers at a time, so that they stay in the fastest cache.
const CHUNK: usize = 4096;

/// Consecutive values of a generator.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Batch {
    values: [u32; LANES],
    /// The factor that moves a value on by a whole batch.
    leap: u32,
}

/// What part one finds in a stretch.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    matches: usize,
    /// How many of the values of A and of B would be offered in part two.
    offers: [usize; 2],
}

/// What part one finds in all its stretches.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    pub(crate) matches: usize,
    /// For A and for B, how many offers come before each stretch.
    signposts: [Vec<usize>; 2],
}

/// A generator that offers only the multiples of a power of two.
struct Picky {
    batch: Batch,
    divisor: u16,
    /// The low bits of the next offers, with room for a batch too many.
    offers: Vec<u16>,
    count: usize,
}

/// Judges the pairs of part one.
pub(crate) fn survey(generators: [Generator; 2], pairs: usize) -> Survey {
    let level = simd::level();
    let do_job = |job: usize| {
        let first = job * STRETCH;
        let starts = generators.map(|generator| generator.after(first));
        (job, dispatch!(level, simd => tally(simd, starts, STRETCH.min(pairs - first))))
    };
    let jobs = pairs.div_ceil(STRETCH).max(1);
    let mut done = threads::share(jobs, |jobs| jobs.map(do_job).collect::<Vec<_>>()).concat();
    done.sort_unstable_by_key(|&(job, _)| job);

    let signposts = [0, 1].map(|which| {
        let mut before = vec![0];
        for (job, tally) in &done[..jobs - 1] {
            before.push(before[*job] + tally.offers[which]);
        }
        before
    });
    Survey { matches: done.iter().map(|(_, tally)| tally.matches).sum(), signposts }
}

/// The offers are counted only in whole batches. No signpost follows the last stretch, so that will do.
#[inline(always)]
fn tally<S: Simd>(simd: S, [a, b]: [Generator; 2], pairs: usize) -> Tally {
    let mut a = Batch::new(a);
    let mut b = Batch::new(b);
    let mut tally = Tally::default();
    for _ in 0..pairs / LANES {
        let (low_a, low_b) = (a.next(simd), b.next(simd));
        tally.matches += count_equal(simd, &low_a, &low_b);
        tally.offers[0] += count_multiples(simd, &low_a, DIVISORS[0]);
        tally.offers[1] += count_multiples(simd, &low_b, DIVISORS[1]);
    }
    let rest = pairs % LANES;
    tally.matches += count_equal(simd, &a.next(simd)[..rest], &b.next(simd)[..rest]);
    tally
}

/// How many of the pairs of part two match.
pub(crate) fn picky_matches(generators: [Generator; 2], survey: &Survey, pairs: usize) -> usize {
    // A job starts only where there are signposts, and the last job takes all that is left.
    let [last_a, last_b] = survey.signposts.each_ref().map(|posts| posts[posts.len() - 1]);
    let jobs = 1 + pairs.min(last_a).min(last_b) / PICKY_STRETCH;
    let level = simd::level();
    let collect = |picky: &mut Picky, count| dispatch!(level, simd => picky.collect(simd, count));
    let start = |which: usize, first: usize| {
        let signposts = &survey.signposts[which];
        let stretch = signposts.partition_point(|&before| before <= first) - 1;
        let mut picky = Picky::new(generators[which].after(stretch * STRETCH), DIVISORS[which]);
        for count in chunks(first - signposts[stretch]) {
            collect(&mut picky, count);
            picky.discard(count);
        }
        picky
    };
    let do_job = |job: usize| {
        let first = job * PICKY_STRETCH;
        let (mut a, mut b) = (start(0, first), start(1, first));
        let mut matches = 0;
        for count in chunks(if job + 1 < jobs { PICKY_STRETCH } else { pairs - first }) {
            collect(&mut a, count);
            collect(&mut b, count);
            let (offers_a, offers_b) = (&a.offers[..count], &b.offers[..count]);
            matches += dispatch!(level, simd => count_equal(simd, offers_a, offers_b));
            a.discard(count);
            b.discard(count);
        }
        matches
    };
    threads::share(jobs, |jobs| jobs.map(do_job).sum::<usize>()).iter().sum()
}

/// Sizes of at most [`CHUNK`] that add up to a total.
fn chunks(total: usize) -> impl Iterator<Item = usize> {
    (0..total).step_by(CHUNK).map(move |first| CHUNK.min(total - first))
}

impl Picky {
    fn new(generator: Generator, divisor: u16) -> Self {
        Self { batch: Batch::new(generator), divisor, offers: vec![0; CHUNK + LANES], count: 0 }
    }

    /// Goes on until so many offers are ready. Packing the chosen lanes together is stream compaction.
    #[inline(always)]
    fn collect<S: Simd>(&mut self, simd: S, wanted: usize) {
        let width = S::u16s::LEN;
        let Self { mut batch, divisor, mut count, .. } = *self;
        let offers = self.offers.as_mut_slice();
        while count < wanted {
            for low_bits in batch.next(simd).chunks_exact(width) {
                let low_bits = S::u16s::from_slice(simd, low_bits);
                let is_multiple = (low_bits & (divisor - 1)).simd_eq(0);
                low_bits.compress(is_multiple).store_slice(&mut offers[count..count + width]);
                count += is_multiple.to_bitmask().count_ones() as usize;
            }
        }
        self.batch = batch;
        self.count = count;
    }

    /// Drops the first offers.
    fn discard(&mut self, count: usize) {
        self.offers.copy_within(count..self.count, 0);
        self.count -= count;
    }
}

/// How many of a batch's values are multiples of a power of two.
#[inline(always)]
fn count_multiples<S: Simd>(simd: S, low_bits: &[u16; LANES], divisor: u16) -> usize {
    let mut count = 0;
    for low_bits in low_bits.chunks_exact(S::u16s::LEN) {
        let is_multiple = (S::u16s::from_slice(simd, low_bits) & (divisor - 1)).simd_eq(0);
        count += is_multiple.to_bitmask().count_ones() as usize;
    }
    count
}

/// In how many places two lists of the same length agree.
#[inline(always)]
fn count_equal<S: Simd>(simd: S, a: &[u16], b: &[u16]) -> usize {
    let a = a.chunks_exact(S::u16s::LEN);
    let b = b.chunks_exact(S::u16s::LEN);
    let mut count = a.remainder().iter().zip(b.remainder()).filter(|(a, b)| a == b).count();
    for (a, b) in a.zip(b) {
        let is_equal = S::u16s::from_slice(simd, a).simd_eq(S::u16s::from_slice(simd, b));
        count += is_equal.to_bitmask().count_ones() as usize;
    }
    count
}

impl Batch {
    fn new(mut generator: Generator) -> Self {
        // Values and factors are below the modulus, so they fit 31 bits.
        let leap = Generator { value: 1, ..generator }.after(LANES).value as u32;
        Self { values: std::array::from_fn(|_| generator.step() as u32), leap }
    }

    /// Returns the low bits of the values, and moves on to the next batch.
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S) -> [u16; LANES] {
        let mut low_bits = [0; LANES];
        let width = S::u16s::LEN;
        for (values, low) in
            self.values.chunks_exact_mut(width).zip(low_bits.chunks_exact_mut(width))
        {
            let (left, right) = values.split_at_mut(width / 2);
            let first = S::u32s::from_slice(simd, left);
            let second = S::u32s::from_slice(simd, right);
            // The even halves of the lanes are their low bits.
            first.bitcast::<S::u16s>().unzip_low(second.bitcast::<S::u16s>()).store_slice(low);
            times::<S>(first, self.leap).store_slice(left);
            times::<S>(second, self.leap).store_slice(right);
        }
        low_bits
    }
}

/// Multiplies each lane by `factor`, modulo 2³¹ − 1.
#[inline(always)]
fn times<S: Simd>(values: S::u32s, factor: u32) -> S::u32s {
    let modulus = MODULUS as u32;
    // A product needs 64 bits, so the even and the odd lanes are multiplied apart. Doubling the factor
    // puts the bits above the lowest 31 in the product's upper half.
    let doubled = u64::from(2 * factor);
    let both = values.bitcast::<S::u64s>();
    let even = (both & 0xffff_ffff) * doubled;
    let odd = (both >> 32) * doubled;
    let high = ((even >> 32) | (odd & 0xffff_ffff_0000_0000)).bitcast::<S::u32s>();
    let folded = high + ((values * factor) & modulus);
    // If the modulus is too much to take off, the difference wraps round and is the larger one.
    folded.min(folded - modulus)
}
