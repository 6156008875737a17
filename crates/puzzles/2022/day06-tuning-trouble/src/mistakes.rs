//! The classic mistakes.

use common::prelude::*;

use crate::Signal;

const START: &str = "the place where the marker starts is given, and not where it ends";
const EMPTIED: &str = "a repeat throws away the whole stretch, and not just up to the earlier copy";
const BLOCKS: &str = "the stream is cut into blocks that do not overlap";

pub(crate) fn all() -> Vec<Mistake<Signal>> {
    vec![
        Mistake::in_one(START, |signal| Ok(signal.marker(4)?.start.into())),
        Mistake::in_one(START, |signal| Ok((signal.marker(4)?.start + 1).into())),
        Mistake::in_one(EMPTIED, |signal| emptied(signal, 4)),
        Mistake::in_one(BLOCKS, |signal| in_blocks(signal, 4)),
        Mistake::in_one("only the newest letter is compared with the three before it", |signal| {
            let start = signal.letters.windows(4).position(|it| !it[..3].contains(&it[3]));
            Ok((start.context("there is no marker")? + 4).into())
        }),
        Mistake::in_one("five letters have to differ, and not four", |signal| {
            Ok(signal.marker(5)?.end.into())
        }),
        Mistake::in_two(START, |signal| Ok(signal.marker(14)?.start.into())),
        Mistake::in_two(START, |signal| Ok((signal.marker(14)?.start + 1).into())),
        Mistake::in_two(EMPTIED, |signal| emptied(signal, 14)),
        Mistake::in_two("4 is still added to the marker's start, and not 14", |signal| {
            Ok((signal.marker(14)?.start + 4).into())
        }),
        Mistake::in_two("only 13 letters have to differ", |signal| {
            Ok(signal.marker(13)?.end.into())
        }),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

fn emptied(signal: &Signal, length: usize) -> Result<Answer> {
    let mut stretch = Vec::new();
    for (end, letter) in (1_usize..).zip(&signal.letters) {
        if stretch.contains(&letter) {
            stretch.clear();
        }
        stretch.push(letter);
        if stretch.len() == length {
            return Ok(end.into());
        }
    }
    bail!("there is no marker")
}

fn in_blocks(signal: &Signal, length: usize) -> Result<Answer> {
    let mut windows = signal.windows();
    let marker = windows.find(|it| it.len() >= length && it.end.is_multiple_of(length));
    Ok(marker.context("there is no marker")?.end.into())
}
