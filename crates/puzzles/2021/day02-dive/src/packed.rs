//! Courses whose amounts are all single digits, at one byte to a command.
//!
//! Such a course is valid when every newline has one of three texts just before it: a newline, a
//! word, a space and a digit. That can be asked of a whole block of places at once, by comparing
//! the block with copies of itself that start one byte earlier, two bytes earlier, and so on.

use common::simd::prelude::*;
use common::simd::{dispatch, level, mask8x64, u8x64};

use crate::{Command, Direction, Submarine};

/// The places that are looked at together.
const BLOCK: usize = 64;

/// How far back a newline has to look.
const REACH: usize = "\nforward 1".len();

/// The most text that is packed. It holds under 2^28 commands, so the depth fits 63 bits.
const LONGEST: usize = 1 << 30;

/// Each command's direction in the high half of a byte, and its amount in the low half.
#[derive(Clone, Debug)]
pub(crate) struct PackedCourse(Vec<u8>);

impl PackedCourse {
    /// The course, if every line is a word, one space and one digit.
    pub(crate) fn read(input: &str) -> Option<Self> {
        if input.len() > LONGEST {
            return None;
        }
        // Every line gets a newline on both sides, and every block gets its reach.
        let mut text = vec![0; REACH + (input.len() + 1).next_multiple_of(BLOCK)];
        text[REACH - 1] = b'\n';
        text[REACH..][..input.len()].copy_from_slice(input.as_bytes());
        text[REACH + input.len()] = b'\n';
        dispatch!(level(), simd => pack(simd, &text)).map(Self)
    }

    pub(crate) fn commands(&self) -> impl ExactSizeIterator<Item = Command> {
        self.0.iter().map(|&code| Command {
            direction: Direction::ALL[usize::from(code >> 4)],
            amount: u128::from(code & 15),
        })
    }

    /// The submarine after the last command.
    pub(crate) fn follow(&self) -> Submarine {
        /// What each byte adds to the position, and what it adds to the aim.
        const EFFECTS: [[i8; 256]; 2] = {
            let mut effects = [[0; 256]; 2];
            let mut amount = 0;
            while amount < 10 {
                effects[0][code(Direction::Forward) as usize + amount] = amount as i8;
                effects[1][code(Direction::Down) as usize + amount] = amount as i8;
                effects[1][code(Direction::Up) as usize + amount] = -(amount as i8);
                amount += 1;
            }
            effects
        };
        let (mut position, mut aim, mut depth) = (0, 0, 0);
        for &code in &self.0 {
            let distance = i64::from(EFFECTS[0][usize::from(code)]);
            aim += i64::from(EFFECTS[1][usize::from(code)]);
            position += distance;
            depth += aim * distance;
        }
        Submarine { position: position.into(), aim: aim.into(), depth: Ok(depth.into()) }
    }
}

const fn code(direction: Direction) -> u8 {
    (direction as u8) << 4
}

#[inline(always)]
fn pack<S: Simd>(simd: S, text: &[u8]) -> Option<Vec<u8>> {
    let mut codes = Vec::with_capacity(text.len() / "up 1\n".len() + BLOCK);
    for window in text.array_windows().step_by(BLOCK) {
        let ends = earlier(simd, window, 0).simd_eq(b'\n');
        let amounts = earlier(simd, window, 1) - b'0';
        let forward = starts_with(simd, window, b"\nforward ");
        let down = starts_with(simd, window, b"\ndown ");
        let up = starts_with(simd, window, b"\nup ");
        if (ends & !((forward | down | up) & amounts.simd_le(9))).any_true() {
            return None;
        }

        let coded = up.select(amounts | code(Direction::Up), amounts);
        let coded = down.select(amounts | code(Direction::Down), coded);
        // Writing a whole vector and taking some back is quicker than a copy of varying length.
        let length = codes.len() + ends.to_bitmask().count_ones() as usize;
        codes.extend_from_slice(coded.compress(ends).as_slice());
        codes.truncate(length);
    }
    Some(codes)
}

/// For each place in the window's block, the byte that stands `distance` before it.
#[inline(always)]
fn earlier<S: Simd>(simd: S, window: &[u8; REACH + BLOCK], distance: usize) -> u8x64<S> {
    u8x64::from_slice(simd, &window[REACH - distance..][..BLOCK])
}

/// The places in the window's block that come after `start` and one more byte, the amount.
#[inline(always)]
fn starts_with<S: Simd>(simd: S, window: &[u8; REACH + BLOCK], start: &[u8]) -> mask8x64<S> {
    let mut differences = u8x64::splat(simd, 0);
    for (index, &byte) in start.iter().enumerate() {
        differences |= earlier(simd, window, start.len() + 1 - index) ^ byte;
    }
    differences.simd_eq(0)
}
