//! The classic mistakes.

use std::cmp::Reverse;

use common::prelude::*;

use crate::{Lobby, SWITCHED_ON, choices, first_largest, joltage};

const LAST_OF_EQUALS: &str = "the largest digit is there more than once, and you take the last";
const LARGEST_DIGITS: &str = "you switch on the largest digits, wherever they stand";
const SIDE_BY_SIDE: &str = "the batteries that are switched on must stand side by side";
const LAST_UNUSED: &str = "the last battery of a bank is never chosen";
const DROPS_SMALLEST: &str =
    "you work from the right, and drop the smallest digit to make room for each new one";

pub(crate) fn all() -> Vec<Mistake<Lobby>> {
    vec![
        Mistake::in_one(LAST_OF_EQUALS, |lobby| lobby.total(Part::One, last_largest)),
        Mistake::in_one(LARGEST_DIGITS, |lobby| total(lobby, Part::One, largest_in_place)),
        Mistake::in_one(SIDE_BY_SIDE, |lobby| total(lobby, Part::One, side_by_side)),
        Mistake::in_one(LAST_UNUSED, |lobby| total(lobby, Part::One, without_last)),
        Mistake::in_one("the two largest digits are put in order of size", |lobby| {
            total(lobby, Part::One, |bank, count| joltage(bank, largest(bank, count).into_iter()))
        }),
        Mistake::in_one("the search for the second digit starts on the first one", |lobby| {
            total(lobby, Part::One, |bank, _| {
                let first = first_largest(&bank[..bank.len() - 1]);
                joltage(bank, [first, first + first_largest(&bank[first..])].into_iter())
            })
        }),
        Mistake::in_one(
            "the largest digit comes first even if it is the bank's last, with 0 after it",
            |lobby| {
                total(lobby, Part::One, |bank, _| {
                    let first = first_largest(bank);
                    let second = bank[first + 1..].iter().max().unwrap_or(&b'0');
                    joltage(&[bank[first], *second], 0..2)
                })
            },
        ),
        Mistake::in_two(LAST_OF_EQUALS, |lobby| lobby.total(Part::Two, last_largest)),
        Mistake::in_two(LARGEST_DIGITS, |lobby| total(lobby, Part::Two, largest_in_place)),
        Mistake::in_two(LAST_UNUSED, |lobby| total(lobby, Part::Two, without_last)),
        Mistake::in_two(DROPS_SMALLEST, |lobby| {
            total(lobby, Part::Two, |bank, count| leftwards(bank, count, |new, old| new > old))
        }),
        Mistake::in_two(DROPS_SMALLEST, |lobby| {
            total(lobby, Part::Two, |bank, count| {
                leftwards(bank, count, |new, old| new[0] >= old[0])
            })
        }),
    ]
}

/// Adds up the number that `best` makes from each bank, given how many batteries to switch on.
fn total(lobby: &Lobby, part: Part, best: fn(&[u8], usize) -> u64) -> Result<Answer> {
    let count = SWITCHED_ON[part.index()];
    ensure!(lobby.banks.iter().all(|bank| bank.len() > count), "a bank is too short");
    Ok(lobby.banks.iter().map(|bank| u128::from(best(bank, count))).sum::<u128>().into())
}

/// Of equal items, `max_by_key` gives the last.
fn last_largest(digits: &[u8]) -> usize {
    (0..digits.len()).max_by_key(|&place| digits[place]).unwrap_or(0)
}

/// The places of the largest digits, largest first. Of equal digits, the later ones are kept.
fn largest(bank: &[u8], count: usize) -> Vec<usize> {
    let mut places: Vec<_> = (0..bank.len()).rev().collect();
    places.sort_by_key(|&place| Reverse(bank[place]));
    places.truncate(count);
    places
}

fn largest_in_place(bank: &[u8], count: usize) -> u64 {
    let mut places = largest(bank, count);
    places.sort_unstable();
    joltage(bank, places.into_iter())
}

fn side_by_side(bank: &[u8], count: usize) -> u64 {
    bank.windows(count).map(|digits| joltage(digits, 0..count)).fold(0, u64::max)
}

fn without_last(bank: &[u8], count: usize) -> u64 {
    joltage(bank, choices(&bank[..bank.len() - 1], count, first_largest))
}

/// Starts with the last batteries, and tries each earlier one in place of the smallest so far.
fn leftwards(bank: &[u8], count: usize, is_better: fn(&[u8], &[u8]) -> bool) -> u64 {
    let (earlier, last) = bank.split_at(bank.len() - count);
    let mut kept = last.to_vec();
    for &digit in earlier.iter().rev() {
        let smallest = (0..count).min_by_key(|&place| kept[place]).unwrap_or(0);
        let changed = [&[digit], &kept[..smallest], &kept[smallest + 1..]].concat();
        if is_better(&changed, &kept) {
            kept = changed;
        }
    }
    joltage(&kept, 0..count)
}
