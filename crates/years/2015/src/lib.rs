//! The puzzles of 2015. Each has a line in this crate's manifest and a line in [`PUZZLES`].

// A puzzle that is in the manifest but not in the list stops the build.
#![cfg_attr(not(test), deny(unused_crate_dependencies))]

use common::Entry;

/// Our solutions, in order of day.
#[rustfmt::skip]
pub static PUZZLES: &[Entry] = &[
    Entry::of::<aoc2015_day01::Directions>(),
    Entry::of::<aoc2015_day02::Presents>(),
    Entry::of::<aoc2015_day03::Deliveries>(),
    Entry::of::<aoc2015_day04::Mine>(),
    Entry::of::<aoc2015_day05::Strings>(),
    Entry::of::<aoc2015_day06::Lights>(),
    Entry::of::<aoc2015_day07::Circuit>(),
    Entry::of::<aoc2015_day08::List>(),
    Entry::of::<aoc2015_day09::Atlas>(),
    Entry::of::<aoc2015_day10::Sequence>(),
    Entry::of::<aoc2015_day11::Expired>(),
    Entry::of::<aoc2015_day12::Document>(),
    Entry::of::<aoc2015_day13::Party>(),
    Entry::of::<aoc2015_day14::Race>(),
    Entry::of::<aoc2015_day15::Pantry>(),
    Entry::of::<aoc2015_day16::Family>(),
    Entry::of::<aoc2015_day17::Kitchen>(),
    Entry::of::<aoc2015_day18::Yard>(),
    Entry::of::<aoc2015_day19::Machine>(),
    Entry::of::<aoc2015_day20::Street>(),
    Entry::of::<aoc2015_day21::Fighter>(),
    Entry::of::<aoc2015_day22::Duel>(),
    Entry::of::<aoc2015_day23::Computer>(),
    Entry::of::<aoc2015_day24::Sleigh>(),
    Entry::of::<aoc2015_day25::Place>(),
];
