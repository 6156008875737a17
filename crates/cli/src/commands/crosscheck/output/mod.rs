//! Finding the answers in whatever a program prints.
//!
//! In order: the user's `--regex`; a board or picture; a label such as `Part 1:`; and the values
//! that have no label. Knowing the right answers helps with the last: where an answer has once been
//! seen, a different value in the same place is a wrong answer. Where none has, and the output is not
//! simply one value for each part, nothing is found, which is not the same as being wrong.

mod drawings;
#[cfg(test)]
mod tests;
mod values;

use anyhow::Result;
use common::{Entry, Part};
use regex::{Regex, RegexBuilder};

use self::values::{Tier, Values};

type Answers = [Option<String>; 2];

/// Reads the value of `--regex`, in which `^` and `$` match at every line.
pub fn pattern(text: &str) -> Result<Regex> {
    Ok(RegexBuilder::new(text).multi_line(true).build()?)
}

/// Where among the unlabelled values an answer has been seen.
#[derive(Clone, Copy, Debug)]
struct Slot {
    tier: Tier,
    from_end: usize,
}

/// Reads one program's output, run after run.
#[derive(Debug)]
pub struct Reader {
    entry: &'static Entry,
    regex: Option<Regex>,
    only: Option<Part>,
    slots: [Option<Slot>; 2],
}

impl Reader {
    pub fn new(entry: &'static Entry, regex: Option<Regex>, only: Option<Part>) -> Self {
        Self { entry, regex, only, slots: [None; 2] }
    }

    /// The program's answers. One that is right in any spelling comes back as `expected` has it.
    pub fn read(&mut self, output: &str, expected: &Answers) -> Answers {
        let mut found = match &self.regex {
            Some(regex) => self.by_regex(regex, output, expected),
            None => self.unaided(output, expected),
        };
        for part in
            Part::BOTH.into_iter().filter(|&part| self.only.is_some_and(|only| only != part))
        {
            found[part.index()] = None;
        }
        found
    }

    fn by_regex(&self, regex: &Regex, output: &str, expected: &Answers) -> Answers {
        let mut named = [None; 2];
        let mut matches = Vec::new();
        for captures in regex.captures_iter(output) {
            named = [0, 1].map(|i| captures.name(["part1", "part2"][i]).or(named[i]));
            let groups = captures.iter().skip(usize::from(captures.len() > 1));
            matches.extend(groups.flatten());
        }
        let texts = match (named, &matches[..], self.only) {
            ([None, None], &[only], Some(_)) => [Some(only); 2],
            ([None, None], &[only], None) => [Some(only), None],
            ([None, None], &[.., last], _) if expected[1].is_none() => [Some(last), None],
            ([None, None], &[.., one, two], _) => [Some(one), Some(two)],
            _ => named,
        };
        [0, 1].map(|i| {
            let (text, expected) = (texts[i]?.as_str(), expected[i].as_deref()?);
            let drawn =
                drawings::take(self.entry, &mut text.lines().collect(), expected, Part::BOTH[i]);
            Some(drawn.unwrap_or_else(|| values::spelled_like(text.trim(), expected)))
        })
    }

    fn unaided(&mut self, output: &str, expected: &Answers) -> Answers {
        let mut lines: Vec<&str> = output.lines().collect();
        let mut found = Part::BOTH.map(|part| {
            drawings::take(self.entry, &mut lines, expected[part.index()].as_deref()?, part)
        });
        let open: Vec<(usize, &str)> = (0..2)
            .filter(|&i| found[i].is_none())
            .filter_map(|i| Some((i, expected[i].as_deref()?)))
            .collect();
        let values = Values::of(&lines, open.iter().any(|(_, it)| values::is_word(it)));

        for &(i, expected) in &open {
            found[i] = values.labelled(Part::BOTH[i], expected);
        }
        if values.has_labels() {
            return found;
        }
        // Nothing but one value for each part leaves no doubt, whatever the values are.
        let plain = values.tier(Tier::Bare);
        let asked: Vec<_> =
            open.iter().filter(|it| self.only.is_none_or(|p| p.index() == it.0)).collect();
        let in_order = if plain.len() == open.len() { open.iter().collect() } else { asked };
        if plain.len() == in_order.len() && !self.is_elsewhere(&values, &open) {
            for (value, &&(i, expected)) in plain.iter().zip(&in_order) {
                found[i] = Some(values::spelled_like(value, expected));
            }
            return found;
        }
        for &(i, expected) in &open {
            found[i] = self.by_slot(&values, i, expected);
        }
        // Beside a right part one, the last value is part two; and the other way round.
        if let ([(_, one), (_, two)], [first, second]) = (&open[..], self.slots) {
            let beside = |slot: Option<Slot>, from_end| values.at(slot?.tier, from_end);
            match (&found, first.map(|it| it.from_end), second.map(|it| it.from_end)) {
                ([Some(got), None], Some(1..), _) if got == one => found[1] = beside(first, 0),
                ([None, Some(got)], _, Some(at)) if got == two => found[0] = beside(second, at + 1),
                _ => {}
            }
        }
        found
    }

    /// Whether the bare values are beside the point, because an answer stands in a sentence.
    fn is_elsewhere(&self, values: &Values, open: &[(usize, &str)]) -> bool {
        open.iter().any(|&(i, expected)| match self.slots[i] {
            Some(slot) => slot.tier != Tier::Bare,
            None => {
                values.find(Tier::Bare, expected).is_none()
                    && values.find(Tier::Closing, expected).is_some()
                    && expected.len() > 2
            }
        })
    }

    fn by_slot(&mut self, values: &Values, index: usize, expected: &str) -> Option<String> {
        let slot = &mut self.slots[index];
        // Debugging output may move an answer about, so any place in a plainer tier will do.
        let tiers = Tier::ALL.into_iter().filter(|&tier| slot.is_none_or(|slot| tier <= slot.tier));
        let mut seen =
            tiers.filter_map(|tier| Some(Slot { tier, from_end: values.find(tier, expected)? }));
        match seen.next() {
            Some(seen) => {
                // A digit or two somewhere in a sentence may be there by chance, so it sets no place.
                if expected.len() > 2 || seen.tier != Tier::Any || slot.is_some() {
                    *slot = Some(Slot { tier: slot.map_or(seen.tier, |old| old.tier), ..seen });
                }
                Some(expected.to_owned())
            }
            None => slot.and_then(|slot| values.at(slot.tier, slot.from_end)),
        }
    }
}
