//! Search and replace on the text: forwards once for part one, and backwards to `e` for part two.

use common::prelude::*;

/// A rule's text: what is looked for, and what takes its place.
type Rule<'a> = (&'a str, &'a str);

/// The number of different molecules, or the fewest steps.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let rules: Vec<Rule> = input.lines().filter_map(|line| line.split_once(" => ")).collect();
    let medicine = input.trim_end().lines().last().context("there is no medicine")?;
    let mut budget = Budget::for_plain(100_000_000);
    if part == Part::One {
        return Ok(replacements(medicine, &rules, &mut budget)?.len().into());
    }

    // Going backwards never adds an element, so this breadth-first search comes to an end.
    // Nothing makes an `e`, so its rules can only be undone on the whole molecule.
    let (first, later): (Vec<Rule>, Vec<Rule>) = rules.iter().partition(|(from, _)| *from == "e");
    let backwards: Vec<Rule> = later.iter().map(|&(from, to)| (to, from)).collect();
    let mut seen = FastSet::default();
    let mut layer = vec![medicine.to_owned()];
    let mut steps = 0_usize;
    while !layer.is_empty() {
        steps += 1;
        for molecule in std::mem::take(&mut layer) {
            budget.spend(first.len())?;
            if first.contains(&("e", &molecule)) {
                return Ok(steps.into());
            }
            for earlier in replacements(&molecule, &backwards, &mut budget)? {
                if seen.insert(earlier.clone()) {
                    layer.push(earlier);
                }
            }
        }
    }
    bail!("the medicine cannot be made from `e`")
}

/// The different molecules that are one replacement away.
fn replacements(molecule: &str, rules: &[Rule], budget: &mut Budget) -> Result<FastSet<String>> {
    let mut found = FastSet::default();
    for (old, new) in rules {
        for place in 0..molecule.len() {
            budget.spend(old.len())?;
            let (before, rest) = molecule.split_at(place);
            let Some(after) = rest.strip_prefix(old) else { continue };
            // A small letter at either end of the match means that it has cut an element in two.
            let is_small = |letter: char| letter.is_ascii_lowercase();
            if !rest.starts_with(is_small) && !after.starts_with(is_small) {
                budget.spend(molecule.len() + new.len() + 50)?;
                found.insert([before, new, after].concat());
            }
        }
    }
    Ok(found)
}
