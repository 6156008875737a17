//! The puzzles of 2016. Each has a line in this crate's manifest and a line in [`PUZZLES`].

// A puzzle that is in the manifest but not in the list stops the build.
#![cfg_attr(not(test), deny(unused_crate_dependencies))]

use common::Entry;

/// Our solutions, in order of day.
#[rustfmt::skip]
pub static PUZZLES: &[Entry] = &[
    Entry::of::<aoc2016_day05::Door>(),
    Entry::of::<aoc2016_day14::Pad>(),
    Entry::of::<aoc2016_day17::Maze>(),
];
