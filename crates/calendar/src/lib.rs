//! Every built-in puzzle: the years' lists, joined.
//!
//! ```
//! use common::Part;
//!
//! let bingo = calendar::PUZZLES.iter().find(|entry| entry.name == "giant-squid").unwrap();
//! assert_eq!(bingo.parse("1,2\n\n1 2\n3 4")?.solve(Part::One)?.to_string(), "14");
//! # common::anyhow::Ok(())
//! ```

// A year that is in the manifest but not in the list stops the build.
#![cfg_attr(not(test), deny(unused_crate_dependencies))]

use common::Entry;

#[rustfmt::skip]
const YEARS: &[&[Entry]] = &[
    advent_2015::PUZZLES,
    advent_2016::PUZZLES,
    advent_2017::PUZZLES,
    advent_2018::PUZZLES,
    advent_2019::PUZZLES,
    advent_2020::PUZZLES,
    advent_2021::PUZZLES,
    advent_2022::PUZZLES,
    advent_2023::PUZZLES,
    advent_2024::PUZZLES,
    advent_2025::PUZZLES,
    advent_practice::PUZZLES,
];

/// Every puzzle, in order of event and day.
pub static PUZZLES: &[Entry] = &joined::<{ count(YEARS) }>(YEARS);

const fn count(lists: &[&[Entry]]) -> usize {
    match lists {
        [] => 0,
        [first, rest @ ..] => first.len() + count(rest),
    }
}

/// `concat`, at compile time.
const fn joined<const N: usize>(mut lists: &[&[Entry]]) -> [Entry; N] {
    let mut all = [advent_practice::PUZZLES[0]; N];
    let mut unfilled = all.as_mut_slice();
    while let [first, rest @ ..] = lists {
        let (room, after) = unfilled.split_at_mut(first.len());
        room.copy_from_slice(first);
        (lists, unfilled) = (rest, after);
    }
    all
}
