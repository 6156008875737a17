//! A game whose table is far larger than the processor's cache.

use std::hint::cold_path;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use common::threads;

use crate::NEVER;

/// Numbers below this come up so often that their entries stay in the cache.
pub(crate) const SMALL: usize = 1 << 17;

/// The entries in a page of memory, which is usually 4 KiB.
const PAGE: usize = 1024;

/// The number that is said on the last turn. No number in the game is above `highest`.
pub(crate) fn said_on(start: &[u32], last_turn: u32, highest: u32) -> u32 {
    // The entries are atomic so that two threads can share them. Converting a vector of zeros
    // leaves its pages untouched.
    let zeros = vec![NEVER; highest as usize + 1];
    let last_said: Vec<_> = zeros.into_iter().map(AtomicU32::new).collect();
    let do_job = |job| {
        if job == 0 {
            claim_pages(&last_said[..last_turn as usize]);
            None
        } else {
            Some(play(start, last_turn, &last_said))
        }
    };
    let results = threads::share(2, |jobs| jobs.filter_map(do_job).collect::<Vec<_>>());
    results.concat()[0]
}

/// Writes to every page without changing it, so that the game does not stop for page faults.
fn claim_pages(last_said: &[AtomicU32]) {
    for entry in last_said.iter().step_by(PAGE) {
        // If the game was here first, this fails, and there is nothing left to do.
        let _ = entry.compare_exchange(NEVER, NEVER, Relaxed, Relaxed);
    }
}

fn play(start: &[u32], last_turn: u32, last_said: &[AtomicU32]) -> u32 {
    if let Some(&number) = start.get(last_turn as usize - 1) {
        return number;
    }
    let mut seen = vec![0; last_said.len().div_ceil(32)];
    let mut memory = Memory { last_said, seen: &mut seen };
    let mut age = 0;
    for (turn, &number) in (1..).zip(start) {
        age = memory.say(number, turn);
    }
    for turn in start.len() as u32 + 1..last_turn {
        age = memory.say(age, turn);
    }
    age
}

struct Memory<'a> {
    last_said: &'a [AtomicU32],
    /// A bit for each number that is not small, which is set once it has been said.
    seen: &'a mut [u32],
}

impl Memory<'_> {
    /// Notes that a number is said, and returns its age.
    #[inline(always)]
    fn say(&mut self, number: u32, turn: u32) -> u32 {
        let number = number as usize;
        let entry = &self.last_said[number];
        if number >= SMALL {
            let word = &mut self.seen[number / 32];
            let bit = 1 << (number % 32);
            if *word & bit == 0 {
                *word |= bit;
                entry.store(turn, Relaxed);
                return 0;
            }
        }
        let earlier = entry.load(Relaxed);
        entry.store(turn, Relaxed);
        if earlier == NEVER {
            // This is rare. Saying so keeps the test a branch, which the processor can predict.
            cold_path();
            return 0;
        }
        turn - earlier
    }
}
