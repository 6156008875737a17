//! Making inputs like official ones, telling whether an input is one, and making one smaller.

use common::prelude::*;
use common::text::{join, unlines};
use common::{bits, shrink};

use crate::wiring::SHAPES;
use crate::{Notes, USUAL_DIGITS};

pub(crate) fn input(rng: &mut Rng, scale: Scale) -> String {
    unlines((0..scale.count(200, 1)).map(|_| line(rng)))
}

fn line(rng: &mut Rng) -> String {
    let mut wires = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
    rng.shuffle(&mut wires);
    let mut shapes = SHAPES;
    rng.shuffle(&mut shapes);
    let output = [(); USUAL_DIGITS].map(|()| *rng.pick(&SHAPES));
    // Every word is shuffled afresh, so an output is seldom spelled like its pattern.
    let mut word = |shape: u8| {
        let mut letters: Vec<char> =
            bits::ones(shape.into()).map(|segment| wires[segment]).collect();
        rng.shuffle(&mut letters);
        String::from_iter(letters)
    };
    format!("{} | {}", join(shapes.map(&mut word), " "), join(output.map(&mut word), " "))
}

pub(crate) fn keeps_promises(notes: &Notes) -> Result<()> {
    let is_usual = notes.outputs().all(|digits| digits.len() == USUAL_DIGITS);
    ensure!(is_usual, "every output has four digits");
    Ok(())
}

/// Fewer lines; then, on a line by itself, one digit of the output turned into a 1.
pub(crate) fn shrink(input: &str) -> impl Iterator<Item = String> {
    let entries: Vec<String> = input.replace("|\n", "| ").lines().map(str::to_owned).collect();
    let simpler = match &entries[..] {
        [only] => with_a_one(only).unwrap_or_default(),
        _ => Vec::new(),
    };
    shrink::sublists(entries).map(unlines).chain(simpler)
}

fn with_a_one(line: &str) -> Option<Vec<String>> {
    let (patterns, output) = line.split_once(" | ")?;
    let one = patterns.split(' ').find(|word| word.len() == 2)?;
    let changed = (0..USUAL_DIGITS).map(|place| {
        let words = output.split_whitespace().enumerate();
        let words = words.map(|(index, word)| if index == place { one } else { word });
        format!("{patterns} | {}\n", join(words, " "))
    });
    Some(changed.collect())
}
