//! Rules whose matches all have one length. They are looked for everywhere in a message at once.

use common::prelude::*;

use crate::matcher::{MAX_LETTERS, Places};
use crate::{Rule, Rules};

/// Every message pays for every fixed rule, so we stop looking for them after this many uses of
/// rules. Official inputs have about 500.
const MAX_USES: usize = 800;

/// A rule of fixed length. The letters `a` to `z` have the first 26 slots.
#[derive(Clone, Copy)]
struct Fixed {
    slot: usize,
    length: usize,
}

/// The fixed rules that rule 0 leads to, and where they match in the current message.
pub(crate) struct FixedRules {
    /// Each rule that has been looked at.
    known: FastMap<u32, Option<Fixed>>,
    /// The sequences of the fixed choices, each with its rule. A rule comes after those it uses.
    sequences: Vec<(Fixed, Vec<Fixed>)>,
    /// For each slot, the places where a match begins.
    starts: Vec<Places>,
    uses: usize,
}

impl FixedRules {
    pub fn new(rules: &Rules) -> Self {
        let mut fixed =
            Self { known: FastMap::default(), sequences: Vec::new(), starts: vec![0; 26], uses: 0 };
        fixed.examine(rules, 0);
        fixed
    }

    /// Finds every match of the letters and of the fixed rules.
    pub fn read(&mut self, message: &[u8]) {
        self.starts.fill(0);
        for (place, &letter) in message.iter().enumerate() {
            self.starts[slot(letter)] |= 1 << place;
        }
        for (rule, sequence) in &self.sequences {
            let mut starts = Places::MAX;
            let mut offset = 0;
            for part in sequence {
                starts &= self.starts[part.slot] >> offset;
                offset += part.length;
            }
            self.starts[rule.slot] |= starts;
        }
    }

    /// The places just before a letter.
    pub fn before(&self, letter: u8) -> Places {
        self.starts[slot(letter)]
    }

    /// Where a rule ends if it begins at any of the `starts`, if it is one of the fixed rules.
    pub fn ends(&self, rule: u32, starts: Places) -> Option<Places> {
        let Fixed { slot, length } = (*self.known.get(&rule)?)?;
        Some((starts & self.starts[slot]) << length)
    }

    /// Works out whether a rule is fixed, after doing so for those that it uses.
    fn examine(&mut self, rules: &Rules, rule: u32) -> Option<Fixed> {
        self.uses += 1;
        if self.uses > MAX_USES {
            return None;
        }
        if let Some(&known) = self.known.get(&rule) {
            return known;
        }
        // A rule that leads back to itself finds this.
        self.known.insert(rule, None);
        let fixed = match &rules[&rule] {
            &Rule::Letter(letter) => Fixed { slot: slot(letter), length: 1 },
            Rule::Choice(sequences) => self.examine_choice(rules, sequences)?,
        };
        self.known.insert(rule, Some(fixed));
        Some(fixed)
    }

    fn examine_choice(&mut self, rules: &Rules, sequences: &[Vec<u32>]) -> Option<Fixed> {
        for &part in sequences.iter().flatten() {
            self.examine(rules, part);
        }
        let fixed_parts = |it: &Vec<u32>| it.iter().map(|part| *self.known.get(part)?).collect();
        let sequences: Vec<Vec<Fixed>> =
            sequences.iter().map(fixed_parts).collect::<Option<_>>()?;

        let length_of = |sequence: &Vec<Fixed>| sequence.iter().map(|part| part.length).sum();
        let length: usize = length_of(&sequences[0]);
        let is_fixed = length <= MAX_LETTERS && sequences.iter().all(|it| length_of(it) == length);
        if !is_fixed || self.uses > MAX_USES {
            return None;
        }
        let fixed = Fixed { slot: self.starts.len(), length };
        self.starts.push(0);
        self.sequences.extend(sequences.into_iter().map(|sequence| (fixed, sequence)));
        Some(fixed)
    }
}

fn slot(letter: u8) -> usize {
    usize::from(letter - b'a')
}
