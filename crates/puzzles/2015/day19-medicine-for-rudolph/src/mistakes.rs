//! The classic mistakes.

use common::prelude::*;

use crate::{Machine, Rule};

pub(crate) fn all() -> Vec<Mistake<Machine>> {
    vec![
        Mistake::in_one("a molecule that can be made in two ways is counted twice", |machine| {
            Ok(machine.replacements()?.len().into())
        }),
        Mistake::in_one(
            "the rules are kept in a map, so that each element has only its last rule",
            |machine| {
                let last: FastMap<_, _> = machine.rules.iter().map(|it| (it.from, it)).collect();
                with_rules(machine, last.into_values())
            },
        ),
        Mistake::in_one(
            "the medicine is read letter by letter, so that elements of two letters are missed",
            |machine| {
                let is_short = |rule: &&Rule| machine.name(rule.from).len() == 1;
                with_rules(machine, machine.rules.iter().filter(is_short))
            },
        ),
        Mistake::in_one("each rule is used only at the first place where it fits", |machine| {
            once_for_each_rule(machine, 1)
        }),
        Mistake::in_one("a rule replaces its element everywhere at once", |machine| {
            once_for_each_rule(machine, usize::MAX)
        }),
        Mistake::in_two("the counting formula takes off each Y once, and not twice", |machine| {
            ensure!(machine.has_official_forms(), "the formula does not apply");
            let steps: usize = machine.part_two()?.to_string().parse()?;
            Ok((steps + machine.count("Y")).into())
        }),
        Mistake::off_by_one(Part::Two),
    ]
}

fn with_rules<'a>(machine: &Machine, rules: impl Iterator<Item = &'a Rule>) -> Result<Answer> {
    Machine { rules: rules.cloned().collect(), ..machine.clone() }.part_one()
}

/// Part one, if each rule makes a single molecule, by replacing up to `most` elements.
fn once_for_each_rule(machine: &Machine, most: usize) -> Result<Answer> {
    let mut budget = Budget::for_plain(20_000_000);
    let mut molecules = FastSet::default();
    for rule in &machine.rules {
        let mut molecule = Vec::new();
        let mut replaced = 0;
        for &element in &machine.medicine {
            if element == rule.from && replaced < most {
                budget.spend(rule.to.len())?;
                molecule.extend_from_slice(&rule.to);
                replaced += 1;
            } else {
                budget.spend(1)?;
                molecule.push(element);
            }
        }
        if replaced > 0 {
            molecules.insert(molecule);
        }
    }
    Ok(molecules.len().into())
}
