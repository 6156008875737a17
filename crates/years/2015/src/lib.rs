//! The puzzles of 2015. Each has a line in this crate's manifest and a line in [`PUZZLES`].

// A puzzle that is in the manifest but not in the list stops the build.
#![cfg_attr(not(test), deny(unused_crate_dependencies))]

use common::Entry;

/// Our solutions, in order of day.
#[rustfmt::skip]
pub static PUZZLES: &[Entry] = &[
    Entry::of::<aoc2015_day04::Mine>(),
];
