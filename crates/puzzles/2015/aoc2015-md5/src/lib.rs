//! The [MD5] hash, for 2015 day 4 and for 2016 days 5, 14 and 17.
//!
//! [`hex`] hashes one message with the `md-5` crate, and is all that a plain solution needs. Each
//! step of MD5 waits for the one before, so one hash cannot be made much faster. But these days want
//! millions, and [`lanes`] works on over a hundred side by side. [`hash_all`] uses that for any
//! messages, and [`search`] for a key followed by every number in turn.
//!
//! [MD5]: https://en.wikipedia.org/wiki/MD5

mod keys;
pub mod lanes;
pub mod search;

use std::{array, fmt};

pub use keys::{MAX_KEY, ensure_official, key, random_key};
use md5::{Digest as _, Md5};

use crate::lanes::{LANES, Lanes, START, State, Wanted, Word};

/// MD5 takes a message in blocks of this many bytes.
const BLOCK: usize = 64;

/// The padding of a message is at least the byte `0x80`, and eight bytes for the length.
const MIN_PADDING: usize = 9;

/// A hash, as the number that its 32 hexadecimal digits spell. It prints as those digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hash(pub u128);

impl Hash {
    /// The value of one of its digits, counting from 0 on the left.
    #[inline]
    pub fn digit(self, place: usize) -> u8 {
        (self.0 >> (124 - 4 * place)) as u8 & 0xf
    }

    /// How many of its digits are 0 before the first that is not.
    #[inline]
    pub fn zeros(self) -> usize {
        self.0.leading_zeros() as usize / 4
    }

    /// The hash in one lane of a finished state. MD5 writes each word with its lowest byte first.
    #[inline]
    pub fn in_lane(state: &State, lane: usize) -> Self {
        Self(state.iter().fold(0, |hash, word| hash << 32 | u128::from(word.0[lane].swap_bytes())))
    }

    /// The reverse of [`in_lane`](Self::in_lane).
    #[inline]
    pub fn put_in_lane(self, state: &mut State, lane: usize) {
        for (word, &bytes) in state.iter_mut().zip(self.0.to_be_bytes().as_chunks().0) {
            word.0[lane] = u32::from_le_bytes(bytes);
        }
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// The hash of one message, in lower-case hexadecimal.
pub fn hex(message: &str) -> String {
    Hash(u128::from_be_bytes(Md5::digest(message).into())).to_string()
}

/// The hash of each message, in order.
pub fn hash_all(messages: &[Vec<u8>]) -> Vec<Hash> {
    let mut hashes = Vec::with_capacity(messages.len());
    let mut words = [Lanes::splat(0); 16];
    // The lanes move in step, so the messages of a batch need the same number of blocks.
    let runs = messages.chunk_by(|a, b| blocks(a.len()) == blocks(b.len()));
    for batch in runs.flat_map(|run| run.chunks(LANES)) {
        let mut state = START;
        for index in 0..blocks(batch[0].len()) {
            for (lane, message) in batch.iter().enumerate() {
                for (word, value) in words.iter_mut().zip(block(message, index)) {
                    word.0[lane] = value;
                }
            }
            let before = state;
            lanes::compress(&before, &words.each_ref().map(Word::Each), Wanted::All, &mut state);
        }
        hashes.extend((0..batch.len()).map(|lane| Hash::in_lane(&state, lane)));
    }
    hashes
}

/// The hash of the key followed by each of the numbers, in decimal.
pub fn hash_numbered(key: &str, numbers: impl Iterator<Item = u32>) -> Vec<Hash> {
    let messages: Vec<_> = numbers.map(|number| format!("{key}{number}").into_bytes()).collect();
    hash_all(&messages)
}

/// How many blocks a message of this length fills, with its padding.
fn blocks(length: usize) -> usize {
    (length + MIN_PADDING).div_ceil(BLOCK)
}

/// One block of a padded message, as words. The padding is the byte `0x80`, then zeros, and at the
/// end of the last block the message's length in bits.
fn block(message: &[u8], index: usize) -> [u32; 16] {
    let mut bytes = [0; BLOCK];
    if let Some(rest) = message.get(index * BLOCK..) {
        let length = rest.len().min(BLOCK);
        bytes[..length].copy_from_slice(&rest[..length]);
        if length < BLOCK {
            bytes[length] = 0x80;
        }
    }
    if index + 1 == blocks(message.len()) {
        bytes[BLOCK - 8..].copy_from_slice(&(8 * message.len() as u64).to_le_bytes());
    }
    let (words, _) = bytes.as_chunks();
    array::from_fn(|index| u32::from_le_bytes(words[index]))
}
