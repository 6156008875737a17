//! The scoreboard in batches of thousands of steps, with a vector lane for each step or recipe.

use std::ops::Range;

use common::simd::prelude::*;
use common::simd::{self, Level, dispatch};

use crate::{MAX_DIGITS, Scoreboard};

/// An elf that goes round the end lands on one of the recipes 0 to 9. All ten lead to this one.
const JOIN: usize = 23;

/// The most steps in a batch. Its scores then fit the fastest cache.
const MAX_STEPS: usize = 8192;

/// What is kept of a scoreboard that has grown past [`JOIN`].
pub(crate) struct Batches {
    /// The scores at the start of the board, where the elves have not yet joined the path.
    start: Vec<u8>,
    path: Path,
    elves: [Elf; 2],
    /// Room for the scores of a batch, after enough older ones that no run of digits is cut in two.
    buffer: Vec<u8>,
    /// The places on the board of the scores that are in the buffer.
    pub places: Range<usize>,
}

/// The recipes that an elf stops on, from [`JOIN`] to the end of the board.
struct Path {
    scores: Vec<u8>,
    /// How far past the end of the board the next stop lies, from 0 to 9.
    overshoot: usize,
    /// Room for the stops of one batch.
    scratch: Vec<u8>,
}

struct Elf {
    /// The scores that it stops on before it joins the path.
    lead_in: Vec<u8>,
    /// The steps since it was last put at the start of its lead-in.
    steps: usize,
}

impl Batches {
    /// The first batch is made one step at a time.
    pub fn new() -> Self {
        let mut board = Scoreboard::new();
        board.score(JOIN);
        let mut path = Path { scores: Vec::new(), overshoot: 0, scratch: vec![0; 2 * MAX_STEPS] };
        path.walk(&board.scores[JOIN..]);
        let elves = board.elves.map(|place| Elf::new(&board.scores, place));
        let mut buffer = board.scores.clone();
        buffer.resize(MAX_DIGITS + 2 * MAX_STEPS, 0);
        Self { places: 0..board.scores.len(), start: board.scores, path, elves, buffer }
    }

    /// Makes the next batch. It ends early if an elf reaches the end of its lead-in or of the path.
    pub fn advance(&mut self) {
        let length = self.places.len();
        self.buffer.copy_within(length - MAX_DIGITS..length, 0);
        let room = &mut self.buffer[MAX_DIGITS..];

        let [first, second] = self.elves.each_ref().map(|elf| elf.ahead(&self.path));
        let steps = first.len().min(second.len()).min(MAX_STEPS);
        let (first, second) = (&first[..steps], &second[..steps]);
        let level = simd::level();
        let added;
        if can_shuffle(level) {
            added = dispatch!(level, simd => add(simd, first, second, room));
            dispatch!(level, simd => self.path.extend(simd, &room[..added]));
        } else {
            added = add_singly(first, second, room);
            self.path.walk(&room[..added]);
        }
        self.places = self.places.end - MAX_DIGITS..self.places.end + added;

        for elf in &mut self.elves {
            elf.steps += steps;
            if elf.ahead(&self.path).is_empty() {
                *elf = Elf::new(&self.start, self.path.overshoot);
            }
        }
    }

    /// The scores at `places`.
    pub fn latest(&self) -> &[u8] {
        &self.buffer[..self.places.len()]
    }

    /// How many recipes come before these digits, if they are among the latest scores.
    pub fn find(&self, digits: &[u8]) -> Option<usize> {
        let index = dispatch!(simd::level(), simd => search(simd, self.latest(), digits))?;
        Some(self.places.start + index)
    }
}

impl Elf {
    fn new(start: &[u8], mut place: usize) -> Self {
        let mut lead_in = Vec::new();
        while place < JOIN {
            lead_in.push(start[place]);
            place += 1 + usize::from(start[place]);
        }
        debug_assert_eq!(place, JOIN);
        Self { lead_in, steps: 0 }
    }

    /// The score that it stands on, and those that it stops on next.
    fn ahead<'a>(&'a self, path: &'a Path) -> &'a [u8] {
        match self.steps.checked_sub(self.lead_in.len()) {
            Some(steps_on_path) => &path.scores[steps_on_path..],
            None => &self.lead_in[self.steps..],
        }
    }
}

impl Path {
    /// Follows the path through some new scores, one stop at a time.
    fn walk(&mut self, scores: &[u8]) {
        let mut place = self.overshoot;
        while let Some(&score) = scores.get(place) {
            self.scores.push(score);
            place += 1 + usize::from(score);
        }
        self.overshoot = place - scores.len();
    }

    /// Does the same as [`walk`](Self::walk) for a vector of scores at a time, by pointer jumping.
    #[inline(always)]
    fn extend<S: Simd>(&mut self, simd: S, scores: &[u8]) {
        let width = S::u8s::LEN;
        let lanes = S::u8s::from_fn(simd, |lane| lane as u8);
        let mut entry = S::u8s::splat(simd, self.overshoot as u8);
        let found = self.scratch.as_mut_slice();
        let mut count = 0;
        let blocks = scores.chunks_exact(width);
        let rest = blocks.remainder();
        for block in blocks {
            let block = S::u8s::from_slice(simd, block);
            let next = lanes + block + 1;
            // An elf that would leave the block stays on its last stop instead.
            let mut jump = next.simd_lt(width as u8).select(next, lanes);
            // Lane n becomes the stop after n steps. It takes one jump for each bit of n.
            let mut stops = entry;
            for bit in 0..width.ilog2() {
                stops = (lanes & (1 << bit)).simd_eq(0).select(stops, jump.swizzle_dyn(stops));
                jump = jump.swizzle_dyn(jump);
            }
            let last = jump.swizzle_dyn(entry);
            block.swizzle_dyn(stops).store_slice(&mut found[count..count + width]);
            count += 1 + stops.simd_eq(last).to_bitmask().trailing_zeros() as usize;
            entry = next.swizzle_dyn(last) - width as u8;
        }
        self.scores.extend_from_slice(&found[..count]);
        self.overshoot = usize::from(entry[0]);
        self.walk(rest);
    }
}

/// Whether the processor can rearrange the bytes of a vector. Imitating that is slower than doing
/// without.
fn can_shuffle(level: Level) -> bool {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => level.as_sse4_2().is_some(),
        _ => !level.is_fallback(),
    }
}

/// Writes the digits of the sum of each pair of scores, and counts them.
fn add_singly(first: &[u8], second: &[u8], room: &mut [u8]) -> usize {
    let mut count = 0;
    for (first, second) in first.iter().zip(second) {
        let sum = first + second;
        // The 1 is overwritten if the sum has only one digit.
        room[count] = 1;
        count += usize::from(sum >= 10);
        room[count] = sum % 10;
        count += 1;
    }
    count
}

/// Does the same as [`add_singly`] for a vector of pairs at a time.
#[inline(always)]
fn add<S: Simd>(simd: S, first: &[u8], second: &[u8], room: &mut [u8]) -> usize {
    /// Stands for the tens of a sum that has only one digit.
    const BLANK: u8 = 0xff;
    let width = S::u8s::LEN;
    let mut count = 0;
    for (first, second) in first.chunks_exact(width).zip(second.chunks_exact(width)) {
        let sums = S::u8s::from_slice(simd, first) + S::u8s::from_slice(simd, second);
        let is_small = sums.simd_lt(10);
        let tens = is_small.select(S::u8s::splat(simd, BLANK), S::u8s::splat(simd, 1));
        let ones = is_small.select(sums, sums - 10);
        for digits in [tens.zip_low(ones), tens.zip_high(ones)] {
            let is_digit = digits.simd_lt(10);
            digits.compress(is_digit).store_slice(&mut room[count..count + width]);
            count += is_digit.to_bitmask().count_ones() as usize;
        }
    }
    let done = first.len() / width * width;
    count + add_singly(&first[done..], &second[done..], &mut room[count..])
}

/// Where some digits first appear. Four of them are compared at many places at once, which rules
/// out nearly all the places.
#[inline(always)]
fn search<S: Simd>(simd: S, scores: &[u8], digits: &[u8]) -> Option<usize> {
    let width = S::u8s::LEN;
    let places = scores.len() + 1 - digits.len();
    let probes = [0, 1, 2, 3].map(|probe| probe * (digits.len() - 1) / 3);
    let wanted = probes.map(|probe| digits[probe]);
    let shifted = probes.map(|probe| &scores[probe..probe + places]);
    let is_match = |&place: &usize| scores[place..].starts_with(digits);
    let mut start = 0;
    while start + width <= places {
        let mut differences = S::u8s::splat(simd, 0);
        for (scores, digit) in shifted.into_iter().zip(wanted) {
            differences |= S::u8s::from_slice(simd, &scores[start..start + width]) ^ digit;
        }
        let mut candidates = differences.simd_eq(0).to_bitmask();
        while candidates != 0 {
            let place = start + candidates.trailing_zeros() as usize;
            if is_match(&place) {
                return Some(place);
            }
            candidates &= candidates - 1;
        }
        start += width;
    }
    (start..places).filter(|&place| scores[place] == digits[0]).find(is_match)
}
