//! A list of lenses for each box.

use common::prelude::*;

/// Adds up the hashes, or the focusing power.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let input: String = input.split_whitespace().collect();
    if part == Part::One {
        return Ok(input.split(',').map(hash).sum::<usize>().into());
    }

    let mut budget = Budget::for_plain(2_000_000_000);
    let mut boxes: Vec<Vec<(&str, u128)>> = vec![Vec::new(); 256];
    for step in input.split(',') {
        let (label, length) = step.split_once(['-', '=']).context("a step has no operation")?;
        let is_known = matches!(step.as_bytes()[label.len()..], [b'-'] | [b'=', b'0'..=b'9']);
        ensure!(is_known, "a step has an unknown operation");
        let lenses = &mut boxes[hash(label)];
        budget.spend(lenses.len())?;
        if length.is_empty() {
            lenses.retain(|&(other, _)| other != label);
        } else if let Some(lens) = lenses.iter_mut().find(|(other, _)| *other == label) {
            lens.1 = length.parse()?;
        } else {
            lenses.push((label, length.parse()?));
        }
    }

    let mut power = 0;
    for (number, lenses) in (1..).zip(&boxes) {
        for (slot, (_, length)) in (1..).zip(lenses) {
            power += number * slot * length;
        }
    }
    Ok(Answer::Natural(power))
}

fn hash(text: &str) -> usize {
    text.bytes().fold(0, |hash, byte| (hash + usize::from(byte)) * 17 % 256)
}
