//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{numbers, sublists};
use common::text::unlines;
use tour::{Ends, MAX_STOPS};

use crate::Party;

/// The guests of official inputs, and then more for larger ones.
const GUESTS: &str = "Alice Bob Carol David Eric Frank George Mallory \
    Heidi Ivan Judy Nora Olivia Peggy Rupert Sybil Trent Victor";

/// How many guests official inputs have.
const OFFICIAL: usize = 8;

impl Generate for Party {
    /// It stops growing at the limit of 18 guests.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.side(OFFICIAL, 4).min(MAX_STOPS);
        let guests: Vec<_> = GUESTS.split(' ').take(count).collect();
        loop {
            let input = write(&guests, &mut |_, _| rng.range(-100..=100));
            if Self::parse(&input).is_ok_and(|party| party.promises().is_ok()) {
                return input;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let count = self.guests.len();
        ensure!(count >= 3, "there are at least three guests");
        let initial = |guest| self.guests.name(guest).chars().next();
        let initials: FastSet<_> = (0..count).map(initial).collect();
        ensure!(initials.len() == count, "no two names start with the same letter");
        ensure!(
            pairs(count).all(|(a, b)| self.feelings.leg(a, b).abs() <= 100),
            "no gain or loss is above 100"
        );
        for ends in [Ends::Ring, Ends::Free] {
            ensure!(self.best_seating(ends)?.total > 0, "the best seating has a total above 0");
        }
        Ok(())
    }

    /// Fewer guests, and then smaller numbers.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let fewer = sublists(0..self.guests.len()).map(|kept| {
            let guests: Vec<_> = kept.iter().map(|&guest| self.guests.name(guest)).collect();
            write(&guests, &mut |a, b| self.feelings.leg(kept[a], kept[b]))
        });
        fewer.chain(numbers(input, 1))
    }
}

/// Each guest with each of the others.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (0..count).map(move |b| (a, b))).filter(|(a, b)| a != b)
}

fn write(guests: &[&str], feeling: &mut dyn FnMut(usize, usize) -> i64) -> String {
    unlines(pairs(guests.len()).map(|(a, b)| {
        let change = feeling(a, b);
        let verb = if change < 0 { "lose" } else { "gain" };
        let (guest, units, neighbour) = (guests[a], change.abs(), guests[b]);
        format!("{guest} would {verb} {units} happiness units by sitting next to {neighbour}.")
    }))
}
