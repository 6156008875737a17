//! The working: the polymer and its pairs over the first steps, and the letters after the last.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Census, Letter, Pair, Polymer, STEPS, spread};

/// The most letters of a polymer, and the most pairs, that are shown.
const SHOWN_LETTERS: usize = 80;
const SHOWN_PAIRS: usize = 12;

impl Explain for Polymer {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "A template of {}, and {}.",
            counted(self.template.len(), "letter"),
            counted(self.rules.len(), "rule"),
        ));
        let mut census = self.census();
        let between = between(self);
        let most = out.limit(SHOWN_LETTERS);
        let mut start: Vec<Letter> = self.template.iter().copied().take(most).collect();
        for step in 0..=3 {
            let length: u128 = self.letters(&census).iter().sum();
            let more = if length > start.len() as u128 { "…" } else { "" };
            out.line(format_args!("Step {step}, length {length}: {}{more}", spell(&start)));
            out.line(format_args!("  pairs: {}", pairs(&census, out.limit(SHOWN_PAIRS))));
            self.grow(&mut census, 1);
            start = grown(&between, &start);
            start.truncate(most);
        }

        for part in Part::BOTH {
            out.part(part, |out| {
                let tally = &self.tally(STEPS[part.index()]);
                let length: u128 = tally.iter().sum();
                out.line(format_args!(
                    "After {} steps the length is {length}.",
                    STEPS[part.index()]
                ));
                let mut counts: Vec<(u128, Letter)> = tally.iter().copied().zip(0..).collect();
                counts.retain(|&(count, _)| count > 0);
                counts.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
                let rows =
                    counts.iter().map(|&(count, letter)| [spell(&[letter]), count.to_string()]);
                out.table(["letter", "count"], rows, 13);
                let ((most, commonest), (least, rarest)) = (counts[0], counts[counts.len() - 1]);
                let [commonest, rarest] = [commonest, rarest].map(|letter| spell(&[letter]));
                out.line(format_args!("{most} {commonest} - {least} {rarest} = {}", spread(tally)));
                Ok(())
            });
        }
    }
}

/// The pairs that are there, in alphabetical order.
fn pairs(census: &Census, most: usize) -> String {
    let rows = census.iter().zip(0..);
    let all =
        rows.flat_map(|(row, left)| row.iter().zip(0..).map(move |(&n, right)| ([left, right], n)));
    let pairs: Vec<(Pair, u128)> = all.filter(|&(_, count)| count > 0).collect();
    let shown = pairs.iter().take(most).map(|(pair, n)| format!("{}×{n}", spell(pair)));
    let rest = (pairs.len() > most).then(|| format!("… and {} more", pairs.len() - most));
    join(shown.chain(rest), " ")
}

/// The letters one step later.
fn grown(between: &FastMap<Pair, Letter>, letters: &[Letter]) -> Vec<Letter> {
    let mut grown = vec![letters[0]];
    for &pair in letters.array_windows() {
        grown.extend(between.get(&pair));
        grown.push(pair[1]);
    }
    grown
}

/// The letter that goes into each pair that has a rule.
pub(crate) fn between(polymer: &Polymer) -> FastMap<Pair, Letter> {
    polymer.rules.iter().copied().collect()
}

/// Letters as text.
pub(crate) fn spell(letters: &[Letter]) -> String {
    letters.iter().map(|letter| char::from(b'A' + letter)).collect()
}
