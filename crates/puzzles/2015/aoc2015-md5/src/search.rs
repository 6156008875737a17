//! Finding the numbers whose hash, after a key, starts with zeros.
//!
//! The messages `key417000` to `key417999` differ only in their last three digits. So one message is
//! written out for each thousand, and the digits of `000` to `999` come from a table. Zeros show in
//! the first word of a hash, so the rest is worked out only for the few that have them.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use common::prelude::*;
use common::simd::{self, dispatch};
use common::threads;

use crate::lanes::{LANES, Lanes, START, Wanted, Word, compress};
use crate::{Hash, block, blocks, hash_numbered};

/// A number whose hash starts with enough zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// What follows the key.
    pub number: u32,
    /// The hash of the two together.
    pub hash: Hash,
}

/// A search ends here. Fewer than one key in a billion needs more for an official puzzle.
const MAX_NUMBER: u32 = 400_000_000;

/// A thread takes this many thousands at a time.
const THOUSANDS_PER_JOB: u32 = 16;

/// A thousand numbers fill this many batches. The few spare lanes start again from `000`.
const BATCHES: usize = 1000_usize.div_ceil(LANES);

/// The three digits of each number from `000` to `999`, as the low bytes of a word.
static ENDINGS: [Lanes; BATCHES] = {
    let mut endings = [Lanes::splat(0); BATCHES];
    let mut number = 0;
    while number < BATCHES * LANES {
        let digits = [(number / 100 % 10) as u8, (number / 10 % 10) as u8, (number % 10) as u8, 0];
        endings[number / LANES].0[number % LANES] = u32::from_le_bytes(digits);
        number += 1;
    }
    endings
};

/// The hits from 0 upwards, in order, as far as the one that makes `is_enough` true. That has to
/// stay true when hits are added, and may not depend on their order. `zeros` is 1 to 8, and the
/// key is short enough to share a block with any number.
pub fn hits(
    key: &str,
    zeros: usize,
    is_enough: &(dyn Fn(&[Hit]) -> bool + Sync),
) -> Result<Vec<Hit>> {
    assert!(blocks(format!("{key}{MAX_NUMBER}").len()) == 1 && (1..=8).contains(&zeros));
    // Numbers below 1000 have no leading zeros, so the table does not fit them.
    let mut found = exact_hits(key, zeros, &(0..1000).collect::<Vec<_>>());
    if !is_enough(&found) {
        found = search_on(key, zeros, found, is_enough);
        ensure!(is_enough(&found), "too few hashes start with {zeros} zeros, up to {MAX_NUMBER}");
    }
    // Threads overshoot, each by another amount.
    found.sort_unstable_by_key(|hit| hit.number);
    let needed = (0..found.len()).find(|&count| is_enough(&found[..count]));
    found.truncate(needed.unwrap_or(found.len()));
    Ok(found)
}

/// Adds the hits from 1000 on, in any order. Jobs are handed out in order, and a thread finishes
/// every job that it takes, so no hit below the last is missed.
fn search_on(
    key: &str,
    zeros: usize,
    found: Vec<Hit>,
    is_enough: &(dyn Fn(&[Hit]) -> bool + Sync),
) -> Vec<Hit> {
    let found = Mutex::new(found);
    let is_done = AtomicBool::new(false);
    let level = simd::level();
    threads::share((MAX_NUMBER / 1000 / THOUSANDS_PER_JOB) as usize, |mut jobs| {
        while !is_done.load(Ordering::Relaxed)
            && let Some(job) = jobs.next()
        {
            let first = 1 + job as u32 * THOUSANDS_PER_JOB;
            let mut numbers = Vec::new();
            for thousand in first..first + THOUSANDS_PER_JOB {
                dispatch!(level, _ => scan(key, thousand, zeros, &mut numbers));
            }
            if !numbers.is_empty() {
                let hits = exact_hits(key, zeros, &numbers);
                let mut found = found.lock().expect("no thread has panicked");
                found.extend(hits);
                is_done.store(is_enough(&found), Ordering::Relaxed);
            }
        }
    });
    found.into_inner().expect("no thread has panicked")
}

/// Those of the numbers that are hits, with their whole hashes.
fn exact_hits(key: &str, zeros: usize, numbers: &[u32]) -> Vec<Hit> {
    let hashes = hash_numbered(key, numbers.iter().copied());
    let all = numbers.iter().zip(hashes).map(|(&number, hash)| Hit { number, hash });
    all.filter(|hit| hit.hash.zeros() >= zeros).collect()
}

/// Adds the numbers of one thousand whose hashes start with the zeros.
#[inline(always)]
fn scan(key: &str, thousand: u32, zeros: usize, numbers: &mut Vec<u32>) {
    let message = format!("{key}{thousand}000");
    let words = block(message.as_bytes(), 0);
    // The last three digits start in this word, at this bit, and may run on into the next.
    let place = message.len() - 3;
    let (index, shift) = (place / 4, 8 * (place % 4));
    let leading_digits = (u32::MAX << (32 - 4 * zeros)).swap_bytes();

    let mut state = START;
    for (batch, Lanes(endings)) in ENDINGS.iter().enumerate() {
        let mut low = Lanes::splat(words[index]);
        let mut high = Lanes::splat(words[index + 1]);
        for (lane, ending) in endings.iter().enumerate() {
            low.0[lane] |= ending << shift;
            high.0[lane] |= ending >> 8 >> (24 - shift);
        }
        let mut block = words.map(Word::Same);
        block[index] = Word::Each(&low);
        block[index + 1] = Word::Each(&high);

        compress(&START, &block, Wanted::FirstWord, &mut state);
        let [Lanes(first_words), ..] = &state;
        // A minimum has no branches, so it is found a vector at a time.
        if first_words.iter().map(|word| word & leading_digits).min() == Some(0) {
            let lanes = (0..LANES).filter(|&lane| first_words[lane] & leading_digits == 0);
            let endings = lanes.map(|lane| (batch * LANES + lane) as u32).filter(|&it| it < 1000);
            numbers.extend(endings.map(|ending| 1000 * thousand + ending));
        }
    }
}
