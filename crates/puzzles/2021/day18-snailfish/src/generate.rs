//! Inputs like the official ones, and what those promise.

use std::ops::Range;

use common::prelude::*;
use common::shrink::{lines, towards};
use common::text::unlines;

use crate::Homework;
use crate::number::{DEEPEST, Number};

/// Lists grow no longer than this.
const MAX_NUMBERS: usize = 5000;

impl Generate for Homework {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(100, 2).min(MAX_NUMBERS);
        // The shortest lists get shorter numbers too, to be worked by hand.
        let nesting = if count == 2 { 55 } else { 72 };
        let mut seen = FastSet::default();
        let numbers = std::iter::repeat_with(|| pair(rng, 1, nesting));
        unlines(numbers.filter(|number| seen.insert(number.clone())).take(count))
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.numbers.len() >= 2, "there are at least two numbers");
        ensure!(self.is_reduced(), "every number is reduced");
        let mut seen = FastSet::default();
        ensure!(self.numbers.iter().all(|leaves| seen.insert(leaves)), "no number appears twice");
        Ok(())
    }

    /// Fewer lines, then a digit in place of a pair, then smaller digits.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let editable = if self.is_reduced() { input } else { "" };
        let replace = move |place: Range<usize>, digit: i64| {
            format!("{}{digit}{}\n", &editable[..place.start], &editable[place.end..])
        };
        let pruned =
            inner_pairs(editable).flat_map(move |pair| [0, 9].map(|n| replace(pair.clone(), n)));
        let digits = editable.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_digit());
        let lowered = digits.flat_map(move |(at, digit)| {
            towards((digit - b'0').into(), 0).map(move |lower| replace(at..at + 1, lower))
        });
        lines(input).chain(pruned).chain(lowered)
    }
}

impl Homework {
    fn is_reduced(&self) -> bool {
        self.numbers.iter().all(|leaves| Number::reduced(leaves).is_some())
    }
}

/// A pair whose elements, `depth` deep, are pairs themselves `nesting` times in a hundred.
fn pair(rng: &mut Rng, depth: u8, nesting: usize) -> String {
    let [left, right] = [(); 2].map(|()| {
        if depth < DEEPEST && rng.percent(nesting) {
            pair(rng, depth + 1, nesting)
        } else {
            rng.below(10).to_string()
        }
    });
    format!("[{left},{right}]")
}

/// The place of every pair that lies inside another, outer ones first within each number.
fn inner_pairs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let starts = (1..bytes.len()).filter(|&at| bytes[at] == b'[' && bytes[at - 1] != b'\n');
    starts.filter_map(|start| {
        let mut depth = 0;
        let close = bytes[start..].iter().position(|&byte| {
            depth += i32::from(byte == b'[') - i32::from(byte == b']');
            depth == 0
        })?;
        Some(start..start + close + 1)
    })
}
