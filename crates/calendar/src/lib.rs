//! The one list of puzzles. Every command, the benchmarks and the cross-puzzle tests read it.
//!
//! A puzzle is added with a line in this crate's manifest and a line in [`PUZZLES`].
//!
//! ```
//! use common::{Event, Part};
//!
//! let bingo = calendar::find(Event::Year(2021), 4).unwrap();
//! assert_eq!(bingo.parse("1,2\n\n1 2\n3 4")?.solve(Part::One)?.to_string(), "14");
//! # common::anyhow::Ok(())
//! ```

// A puzzle that is in the manifest but not in the list stops the build.
#![cfg_attr(not(test), deny(unused_crate_dependencies))]

use common::{Entry, Event};

/// Every puzzle, in order of event and day.
#[rustfmt::skip]
pub static PUZZLES: &[Entry] = &[
    Entry::of::<aoc2021_day04::Bingo>(),
];

/// The puzzle for a day of an event.
pub fn find(event: Event, day: u8) -> Option<&'static Entry> {
    PUZZLES.iter().find(|entry| entry.event == event && entry.day == day)
}

/// The puzzle with this name, such as `giant-squid`.
pub fn find_by_name(name: &str) -> Option<&'static Entry> {
    PUZZLES.iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
}
