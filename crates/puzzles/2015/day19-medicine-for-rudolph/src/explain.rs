//! The working: the replacements for each element, and the pieces at the start of the medicine.

use std::cmp::Reverse;

use common::prelude::*;
use common::text::{counted, join};

use crate::{Element, Machine, chart};

/// A longer stretch is shown by its two ends.
const LONGEST: usize = 16;

impl Explain for Machine {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let elements = counted(self.medicine.len(), "element");
        out.line(format_args!(
            "{}, and a medicine of {elements}.",
            counted(self.rules.len(), "rule")
        ));
        out.part(Part::One, |out| self.show_replacements(out));
        out.part(Part::Two, |out| {
            self.show_pieces(out)?;
            if self.has_official_forms() {
                let [open, comma, close] = ["Rn", "Y", "Ar"].map(|name| self.count(name));
                out.line("Every rule makes AB or ARnB…Ar, so the steps can also be counted:");
                out.line(format_args!("{elements} − {open} Rn − {close} Ar − 2 × {comma} Y − 1"));
            }
            Ok(())
        });
    }
}

impl Machine {
    fn show_replacements(&self, out: &mut Explanation) -> Result<()> {
        let molecules = self.replacements()?;
        let mut tallies = vec![(0_usize, 0_usize); self.names.len()];
        for &element in &self.medicine {
            tallies[usize::from(element)].0 += 1;
        }
        for rule in &self.rules {
            tallies[usize::from(rule.from)].1 += 1;
        }
        let used = tallies.iter().enumerate().filter(|(_, (places, rules))| places * rules > 0);
        let rows = used.map(|(element, &(places, rules))| {
            let name = self.names.name(element).to_owned();
            [name, places.to_string(), rules.to_string(), (places * rules).to_string()]
        });
        out.table(["element", "places", "rules", "replacements"], rows, 12);

        let repeats = molecules.len() - molecules.iter().collect::<FastSet<_>>().len();
        let all = counted(molecules.len(), "replacement");
        out.line(format_args!(
            "{all} in all, less {} of an earlier result.",
            counted(repeats, "repeat")
        ));
        Ok(())
    }

    fn show_pieces(&self, out: &mut Explanation) -> Result<()> {
        let chart = chart::fill(self)?;
        let mut pieces = Vec::new();
        for (element, own) in chart[0].iter().enumerate().take(self.names.len()) {
            pieces.extend(own.iter().map(|piece| (piece, self.names.name(element))));
        }
        pieces.sort_by_key(|(piece, _)| Reverse((piece.end, piece.steps)));
        out.line("These beginnings of the medicine can grow from one element, longest first:");
        let rows = pieces.iter().map(|&(piece, name)| {
            let stretch = self.abridged(&self.medicine[..piece.end]);
            [stretch, piece.end.to_string(), name.to_owned(), piece.steps.to_string()]
        });
        out.table(["stretch", "elements", "grows from", "steps"], rows, 10);
        self.part_two().map(drop)
    }

    fn abridged(&self, stretch: &[Element]) -> String {
        if stretch.len() <= LONGEST {
            return self.spelled(stretch);
        }
        let (first, last) = (&stretch[..LONGEST / 2], &stretch[stretch.len() - LONGEST / 2..]);
        format!("{}…{}", self.spelled(first), self.spelled(last))
    }

    pub(crate) fn name(&self, element: Element) -> &str {
        self.names.name(element.into())
    }

    pub(crate) fn spelled(&self, elements: &[Element]) -> String {
        join(elements.iter().map(|&element| self.name(element)), "")
    }

    /// How often an element occurs in the medicine.
    pub(crate) fn count(&self, name: &str) -> usize {
        self.medicine.iter().filter(|&&element| self.name(element) == name).count()
    }

    /// Whether every rule has one of the forms that the essay's formula rests on.
    pub(crate) fn has_official_forms(&self) -> bool {
        let symbol = |&element: &Element| match self.name(element) {
            "Rn" => '(',
            "Y" => ',',
            "Ar" => ')',
            _ => 'X',
        };
        self.rules.iter().all(|rule| {
            let form: String = rule.to.iter().map(symbol).collect();
            symbol(&rule.from) == 'X' && ["XX", "X(X)", "X(X,X)", "X(X,X,X)"].contains(&&*form)
        })
    }
}
