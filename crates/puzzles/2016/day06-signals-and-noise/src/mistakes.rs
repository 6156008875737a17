//! The classic mistakes.

use common::prelude::*;

use crate::{Choice, Counts, Recording, least, letters_with, most};

const CARRIED_OVER: &str = "the counts are not cleared between one column and the next";

pub(crate) fn all() -> Vec<Mistake<Recording>> {
    vec![
        Mistake::in_one(CARRIED_OVER, |recording| Ok(carried_over(recording, most))),
        Mistake::in_two(CARRIED_OVER, |recording| Ok(carried_over(recording, least))),
        Mistake::in_two(
            "a letter that is not in a column counts as its least common",
            |recording| {
                let lowest: Choice = |counts| counts.iter().copied().min().unwrap_or(0);
                Ok(first_letters(recording.columns(), lowest))
            },
        ),
    ]
}

fn carried_over(recording: &Recording, choose: Choice) -> Answer {
    let mut totals = [0; 26];
    let columns = recording.columns().map(|counts| {
        totals = std::array::from_fn(|letter| totals[letter] + counts[letter]);
        totals
    });
    first_letters(columns, choose)
}

/// The message, with ties going by the alphabet.
fn first_letters(columns: impl Iterator<Item = Counts>, choose: Choice) -> Answer {
    let letters = columns.filter_map(|counts| letters_with(&counts, choose(&counts)).next());
    letters.collect::<String>().into()
}
