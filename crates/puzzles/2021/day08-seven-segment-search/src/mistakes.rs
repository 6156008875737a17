//! The classic mistakes.

use common::prelude::*;

use crate::{EASY, Notes};

pub(crate) fn all() -> Vec<Mistake<Notes>> {
    vec![
        Mistake::in_one(
            "the patterns before the `|` are counted, and not those after it",
            |notes| Ok((EASY.len() * notes.0.len()).into()),
        ),
        Mistake::in_one("the patterns on both sides of the `|` are counted", |notes| {
            Ok((EASY.len() * notes.0.len() + count(notes, &EASY)).into())
        }),
        Mistake::in_one(
            "patterns of 1, 4, 7 or 8 letters are counted, and not of 2, 4, 3 or 7",
            |notes| Ok(count(notes, &[4, 8]).into()),
        ),
        Mistake::in_one("a digit that comes twice in one output is counted once", |notes| {
            let found = |output: &[u8]| EASY.iter().filter(|digit| output.contains(digit)).count();
            Ok(notes.0.iter().map(|display| found(&display.output)).sum::<usize>().into())
        }),
        Mistake::in_two("2 and 5 are mixed up", |notes| swapped(notes, 2, 5)),
        Mistake::in_two("6 and 9 are mixed up", |notes| swapped(notes, 6, 9)),
        Mistake::in_two("0 and 6 are mixed up", |notes| swapped(notes, 0, 6)),
        Mistake::in_two("0 and 9 are mixed up", |notes| swapped(notes, 0, 9)),
        Mistake::in_two("an output's digits are read from right to left", |notes| {
            misread(notes, |digits| digits.reverse())
        }),
        Mistake::in_two("the digit 0 is left out of the outputs", |notes| {
            misread(notes, |digits| digits.retain(|&digit| digit != 0))
        }),
        Mistake::in_two(
            "the single digits are added up, and not the numbers that they make",
            |notes| Ok(notes.digits().map(u64::from).sum::<u64>().into()),
        ),
    ]
}

fn count(notes: &Notes, wanted: &[u8]) -> usize {
    notes.digits().filter(|digit| wanted.contains(digit)).count()
}

fn swapped(notes: &Notes, a: u8, b: u8) -> Result<Answer> {
    misread(notes, |digits| {
        for digit in digits.iter_mut().filter(|digit| [a, b].contains(digit)) {
            *digit = a + b - *digit;
        }
    })
}

fn misread(notes: &Notes, change: impl Fn(&mut Vec<u8>)) -> Result<Answer> {
    let mut notes = notes.clone();
    notes.0.iter_mut().for_each(|display| change(&mut display.output));
    notes.part_two()
}
