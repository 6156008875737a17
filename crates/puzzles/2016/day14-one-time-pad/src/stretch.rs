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
    let mut text: [Lanes; 8] = [[0; LANES]; 8];
    for _ in 0..rounds {
        for (index, word) in text.iter_mut().enumerate() {
            write_hex(simd, &state[index / 2], 16 * (index as u32 % 2), word);
        }
        let mut block = [Word::Same(0); 16];
        for (word, lanes) in block.iter_mut().zip(&text) {
            *word = Word::Each(lanes);
        }
        // The padding: a byte that ends the message, and its length in bits.
        block[8] = Word::Same(0x80);
        block[14] = Word::Same(32 * 8);
        state = compress(&START, &block, Wanted::All);
    }
    (0..hashes.len()).map(|lane| Hash::in_lane(&state, lane)).collect()
}

/// Writes two bytes of each word, from the bit `shift` upwards, as four characters. Read from its
/// lowest byte, `ab cd` becomes `ab 00 cd 00`, then `0a 0b 0c 0d`, and then the text `abcd`.
#[inline(always)]
fn write_hex<S: Simd>(simd: S, words: &Lanes, shift: u32, text: &mut Lanes) {
    let characters = S::u8s::block_splat(simd::u8x16::from_slice(simd, b"0123456789abcdef"));
    let width = S::u32s::LEN;
    for (words, text) in words.chunks_exact(width).zip(text.chunks_exact_mut(width)) {
        let bytes = (S::u32s::from_slice(simd, words) >> shift) & 0xffff;
        let spread = (bytes | (bytes << 8)) & 0x00ff_00ff;
        let digits = ((spread >> 4) | (spread << 8)) & 0x0f0f_0f0f;
        let looked_up = characters.swizzle_dyn_within_blocks(digits.bitcast::<S::u8s>());
        looked_up.bitcast::<S::u32s>().store_slice(text);
    }
}
