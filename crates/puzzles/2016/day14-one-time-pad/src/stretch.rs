//! Hashing many hashes again and again, a lane for each, on every core.
//!
//! The 32 hexadecimal digits of a hash fill the first eight words of a block, and the padding is always
//! the same. So a hash stays in its lane from one round to the next, and never becomes a string.

use common::simd::prelude::*;
use common::simd::{self, dispatch};
use common::threads;
use md5::lanes::{LANES, Lanes, START, State, Wanted, Word, compress};
use md5::{Hash, hash_numbered};

/// A batch is shared out in this many jobs, each of which fills the lanes.
const JOBS: usize = 8;

/// How many indices are hashed at a time.
pub(crate) const BATCH: usize = JOBS * LANES;

/// The hashes of the [`BATCH`] indices from `first` on, after this many further rounds.
pub(crate) fn batch(salt: &str, first: usize, rounds: usize) -> Vec<Hash> {
    let level = simd::level();
    let do_job = |job: usize| {
        // The stream's budget keeps the indices far below 2³².
        let indices = (0..LANES).map(|lane| (first + job * LANES + lane) as u32);
        let hashes = hash_numbered(salt, indices);
        (job, dispatch!(level, simd => stretch(simd, &hashes, rounds)))
    };
    let mut done = threads::share(JOBS, |jobs| jobs.map(do_job).collect::<Vec<_>>()).concat();
    done.sort_unstable_by_key(|&(job, _)| job);
    done.into_iter().flat_map(|(_, hashes)| hashes).collect()
}

#[inline(always)]
fn stretch<S: Simd>(simd: S, hashes: &[Hash], rounds: usize) -> Vec<Hash> {
    let mut state: State = START;
    for (lane, hash) in hashes.iter().enumerate() {
        hash.put_in_lane(&mut state, lane);
    }
    let mut text = [Lanes::splat(0); 8];
    for _ in 0..rounds {
        for (words, [first, second]) in state.iter().zip(text.as_chunks_mut().0) {
            write_hex(simd, words, 0, first);
            write_hex(simd, words, 2, second);
        }
        let mut block = [Word::Same(0); 16];
        for (word, lanes) in block.iter_mut().zip(&text) {
            *word = Word::Each(lanes);
        }
        // The padding: a byte that ends the message, and its length in bits.
        block[8] = Word::Same(0x80);
        block[14] = Word::Same(32 * 8);
        compress(&START, &block, Wanted::All, &mut state);
    }
    (0..hashes.len()).map(|lane| Hash::in_lane(&state, lane)).collect()
}

/// Writes two bytes of each word, from its byte `first` on, as four characters. Read from its lowest
/// byte, `ab cd` becomes `ab ab cd cd`, then `0a 0b 0c 0d`, and then the text `abcd`. The first and the
/// last step are byte shuffles, in which each byte of one vector picks a byte of another.
#[inline(always)]
fn write_hex<S: Simd>(simd: S, words: &Lanes, first: u8, text: &mut Lanes) {
    let table = |bytes: &[u8; 16]| S::u8s::block_splat(simd::u8x16::from_slice(simd, bytes));
    let each_twice = table(&[0, 0, 1, 1, 4, 4, 5, 5, 8, 8, 9, 9, 12, 12, 13, 13]) + first;
    let characters = table(b"0123456789abcdef");
    let width = S::u32s::LEN;
    for (words, text) in words.0.chunks_exact(width).zip(text.0.chunks_exact_mut(width)) {
        let words = S::u32s::from_slice(simd, words);
        let doubled = words.swizzle_dyn_within_blocks(each_twice);
        let digits = ((doubled >> 4) & 0x000f_000f) | (doubled & 0x0f00_0f00);
        let looked_up = characters.swizzle_dyn_within_blocks(digits.bitcast::<S::u8s>());
        looked_up.bitcast::<S::u32s>().store_slice(text);
    }
}
