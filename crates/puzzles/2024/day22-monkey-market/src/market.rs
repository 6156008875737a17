//! Part two: what every sequence of four price changes would earn.

use std::array::from_fn;
use std::hint::select_unpredictable;

use common::simd::{dispatch, level, prelude::*, u16x16, u32x16};
use common::threads;

use crate::{MASK, STEPS, prune};

/// How many buyers go through the day side by side.
const LANES: usize = 16;

/// Every key is below this.
pub(crate) const KEYS: usize = 50_000;

/// The place values of the digits that four prices give to a key.
pub(crate) const UNITS: [u16; 4] = [1000, 100, 10, 1];

/// For each key: in the low half the bananas so far, and in the high half a bit for each lane whose
/// buyer has had it. With a place for every `u16`, no index has to be checked.
type Ledger = [u32; 1 << 16];

/// The most buyers whose bananas are sure to fit half an entry of a [`Ledger`].
const BUYERS_PER_LEDGER: usize = u16::MAX as usize / 9;

/// The bananas that these buyers pay for each key.
pub(crate) fn earnings(buyers: &[u64]) -> Vec<u32> {
    let level = level();
    let ledgers = buyers.chunks(BUYERS_PER_LEDGER).flat_map(|buyers| {
        let groups: Vec<_> = buyers.chunks(LANES).collect();
        threads::share(groups.len(), |jobs| {
            let mut entries = vec![0; 1 << 16];
            let ledger: &mut Ledger = &mut entries.as_chunks_mut().0[0];
            for job in jobs {
                dispatch!(level, simd => trade(simd, groups[job], ledger));
            }
            entries.truncate(KEYS);
            entries
        })
    });
    let add = |mut sums: Vec<u32>, ledger| {
        sums.iter_mut().zip(ledger).for_each(|(sum, bananas)| *sum += bananas);
        sums
    };
    ledgers.reduce(add).unwrap_or_default()
}

/// Enters the sales to a group of buyers, and leaves nothing but bananas in the ledger.
#[inline(always)]
fn trade<S: Simd>(simd: S, group: &[u64], ledger: &mut Ledger) {
    // A spare lane gets the secret 0, which stays 0 and so pays nothing.
    let firsts: [u64; LANES] = from_fn(|lane| group.get(lane).copied().unwrap_or(0));
    let mut secrets = u32x16::simd_from(simd, firsts.map(prune));
    // The first price comes from the secret as it was before pruning.
    let mut run = [u16x16::simd_from(simd, firsts.map(|first| (first % 10) as u16)); 5];
    for _ in 0..3 {
        advance(&mut secrets, &mut run);
    }
    // Keys and sales wait here for two steps, so that recording never has to wait for them.
    let mut queue = [([0; LANES], [0; LANES]); 2];
    for step in 3..STEPS + queue.len() {
        let waiting = &mut queue[step % 2];
        record(&waiting.0, &waiting.1, ledger);
        advance(&mut secrets, &mut run);
        // A sale adds the price and the lane's bit to an entry.
        let (low, high) = run[4].widen();
        let sales = low.combine(high) | u32x16::simd_from(simd, from_fn(lane_bit));
        *waiting = (keys(simd, run).into(), sales.into());
    }
    ledger[..KEYS].iter_mut().for_each(|entry| *entry &= 0xffff);
}

/// Takes one step of the recipe in every lane, and adds its price to the latest five.
#[inline(always)]
fn advance<S: Simd>(secrets: &mut u32x16<S>, run: &mut [u16x16<S>; 5]) {
    *secrets = (*secrets ^ (*secrets << 6)) & MASK;
    *secrets ^= *secrets >> 5;
    *secrets = (*secrets ^ (*secrets << 11)) & MASK;
    *run = [run[1], run[2], run[3], run[4], last_digits(*secrets)];
}

/// Each 24-bit number modulo 10, by fixed-point arithmetic, since vectors cannot divide.
///
/// A wrapping multiplication leaves the fractional part of a tenth of the number. Rounded up to 12
/// bits, it is too large by less than 0.002, so ten times it rounds down to the digit.
#[inline(always)]
fn last_digits<S: Simd>(numbers: u32x16<S>) -> u16x16<S> {
    let (low, high) = ((numbers * u32::MAX.div_ceil(10)) >> 20).split();
    ((low.relaxed_narrow(high) + 1) * 10) >> 12
}

/// For each lane, a number that two runs of five prices share exactly if their changes are the
/// same.
///
/// The changes amount to how far each later price is above the first, from -9 to 9. Those distances
/// modulo 10 are four digits. The negative ones give larger digits than any of the others, so it is
/// enough to add how many they are, 0 to 4, as a fifth digit.
#[inline(always)]
fn keys<S: Simd>(simd: S, [first, later @ ..]: [u16x16<S>; 5]) -> u16x16<S> {
    let mut keys = first * 1111_u16.wrapping_neg();
    for (price, unit) in later.into_iter().zip(UNITS) {
        let carry = u16x16::splat(simd, 10 * unit + 10_000);
        keys += price * unit + price.simd_lt(first).select(carry, u16x16::splat(simd, 0));
    }
    keys
}

/// Enters what each lane offers at one step, unless its buyer has had that key before.
#[inline(always)]
fn record(keys: &[u16; LANES], sales: &[u32; LANES], ledger: &mut Ledger) {
    // Keys are read eight at a time, so that no address has to wait for a write to the ledger.
    for (half, &keys) in keys.as_chunks::<8>().0.iter().enumerate() {
        for (lane, key) in (8 * half..).zip(keys) {
            let entry = &mut ledger[usize::from(key)];
            let sold = entry.wrapping_add(sales[lane]);
            // A branch here would often be mispredicted.
            *entry = select_unpredictable(*entry & lane_bit(lane) == 0, sold, *entry);
        }
    }
}

#[inline(always)]
fn lane_bit(lane: usize) -> u32 {
    0x1_0000 << lane
}
