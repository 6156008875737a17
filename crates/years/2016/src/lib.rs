//! The puzzles of 2016. Each has a line in this crate's manifest and a line in [`PUZZLES`].

// A puzzle that is in the manifest but not in the list stops the build.
#![cfg_attr(not(test), deny(unused_crate_dependencies))]

use common::Entry;

/// Our solutions, in order of day.
#[rustfmt::skip]
pub static PUZZLES: &[Entry] = &[
    Entry::of::<aoc2016_day01::Walk>(),
    Entry::of::<aoc2016_day02::Instructions>(),
    Entry::of::<aoc2016_day03::Designs>(),
    Entry::of::<aoc2016_day04::Kiosk>(),
    Entry::of::<aoc2016_day05::Door>(),
    Entry::of::<aoc2016_day06::Recording>(),
    Entry::of::<aoc2016_day07::Network>(),
    Entry::of::<aoc2016_day08::Card>(),
    Entry::of::<aoc2016_day09::File>(),
    Entry::of::<aoc2016_day10::Factory>(),
    Entry::of::<aoc2016_day11::Facility>(),
    Entry::of::<aoc2016_day12::Monorail>(),
    Entry::of::<aoc2016_day13::Office>(),
    Entry::of::<aoc2016_day14::Pad>(),
    Entry::of::<aoc2016_day15::Sculpture>(),
    Entry::of::<aoc2016_day16::Dragon>(),
    Entry::of::<aoc2016_day17::Maze>(),
    Entry::of::<aoc2016_day18::Room>(),
    Entry::of::<aoc2016_day19::Circle>(),
    Entry::of::<aoc2016_day20::Firewall>(),
    Entry::of::<aoc2016_day21::Scrambler>(),
    Entry::of::<aoc2016_day22::Cluster>(),
    Entry::of::<aoc2016_day23::Safe>(),
    Entry::of::<aoc2016_day24::Ducts>(),
    Entry::of::<aoc2016_day25::Antenna>(),
];
