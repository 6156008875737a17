//! Inputs like the official ones, and what those promise.
//!
//! The rules are our own, in the official forms. They are made so that undoing them in any order leads
//! back to `e`, since many programs that are right on official inputs never back out of a dead end.
//!
//! To get that, each element is a domino with a left and a right end, and neighbours must match. A rule
//! splits a domino into two with the same outer ends, and there is a rule for every such split. So two
//! dominoes side by side can always be joined again. A bracket from `Rn` to `Ar` is a domino too.

use common::prelude::*;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::Machine;

/// A rule, by the names of its elements.
type Rule = (&'static str, Vec<&'static str>);

/// The names from which the elements are picked. None is the beginning of another.
const NAMES: [&str; 12] = ["Al", "B", "Ca", "F", "H", "Mg", "N", "O", "P", "Si", "Th", "Ti"];

/// The ends of a domino are 0, 1 or this, which faces the edge of the molecule or of a bracket.
const EDGE: usize = 2;

/// What may stand in a bracket: the left ends of one to three dominoes, whose right ends are edges.
const BRACKETS: [&[usize]; 7] = [&[0], &[1], &[0, 0], &[0, 1], &[1, 0], &[1, 1], &[0, 0, 0]];

/// A much longer medicine would pass the solver's work limit.
const MAX_STEPS: usize = 2500;

impl Generate for Machine {
    /// The scale sets how many replacements make the medicine.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let rules = rules(rng);
        let mut medicine = vec!["e"];
        let steps = scale.count(rng.range(190..=215), 4).min(MAX_STEPS);
        let mut taken = 0;
        while taken < steps {
            let place = rng.below(medicine.len());
            let (from, to) = rng.pick(&rules);
            // About one official step in six makes a bracket, and few brackets have a `Y`.
            let chance = match to.len() {
                2 => 100,
                4 => 45,
                _ => 5,
            };
            if *from == medicine[place] && rng.percent(chance) {
                medicine.splice(place..=place, to.iter().copied());
                taken += 1;
            }
        }
        let rules = rules.iter().map(|(from, to)| format!("{from} => {}", to.concat()));
        format!("{}\n{}\n", unlines(rules), medicine.concat())
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.has_official_forms(),
            "each rule makes two elements, or one and a bracket from Rn to Ar with up to two Y in it"
        );
        let is_known = |name| NAMES.contains(&name) || ["e", "C", "Rn", "Y", "Ar"].contains(&name);
        ensure!(
            (0..self.names.len()).all(|element| is_known(self.names.name(element))),
            "the elements are Al, Ar, B, C, Ca, F, H, Mg, N, O, P, Rn, Si, Th, Ti and Y"
        );
        ensure!(self.rules.iter().all(|it| self.name(it.from) != "C"), "no rule replaces C");
        let results: FastSet<_> = self.rules.iter().map(|rule| &rule.to).collect();
        ensure!(results.len() == self.rules.len(), "no two rules have the same right side");
        ensure!(self.part_two().is_ok(), "the medicine can be made from `e`");
        Ok(())
    }

    /// Fresh short medicines, then the medicine with one replacement undone, and then fewer rules.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let rules: Vec<_> = input.lines().take(self.rules.len()).collect();
        let (all_rules, medicine) = (join(&rules, "\n"), self.spelled(&self.medicine));
        let undoable = if self.part_two().is_ok() { &self.rules[..] } else { &[] };
        let undone = undoable.iter().flat_map(move |rule| {
            let fits = self.medicine.windows(rule.to.len()).enumerate();
            fits.filter(|(_, stretch)| *stretch == rule.to).map(|(place, _)| {
                let (before, after) =
                    (&self.medicine[..place], &self.medicine[place + rule.to.len()..]);
                self.spelled(&[before, &[rule.from], after].concat())
            })
        });
        let shorter = undone.map(move |medicine| format!("{all_rules}\n\n{medicine}\n"));
        let fewer = sublists(rules).map(move |rules| format!("{}\n{medicine}\n", unlines(rules)));
        common::shrink::fresh::<Self>().chain(shorter).chain(fewer)
    }
}

/// 43 rules, in alphabetical order.
fn rules(rng: &mut Rng) -> Vec<Rule> {
    let mut names = NAMES;
    rng.shuffle(&mut names);
    let domino =
        |left, right| if (left, right) == (EDGE, EDGE) { "e" } else { names[3 * left + right] };

    let mut rules = Vec::new();
    for left in 0..=EDGE {
        for right in 0..=EDGE {
            for middle in 0..EDGE {
                rules
                    .push((domino(left, right), vec![domino(left, middle), domino(middle, right)]));
            }
        }
    }
    for (index, contents) in BRACKETS.into_iter().enumerate() {
        let bracket_after = |first| {
            let mut elements = vec![first];
            for (place, &left) in contents.iter().enumerate() {
                elements.extend([if place == 0 { "Rn" } else { "Y" }, domino(left, EDGE)]);
            }
            elements.push("Ar");
            elements
        };
        // Any bracket may follow `C` at the very start. All but the last may also follow a domino.
        rules.push((domino(EDGE, rng.below(EDGE)), bracket_after("C")));
        if index < BRACKETS.len() - 1 {
            let (middle, right) = (rng.below(EDGE), index % EDGE);
            for left in 0..=EDGE {
                rules.push((domino(left, right), bracket_after(domino(left, middle))));
            }
        }
    }
    rules.sort_unstable();
    rules
}
