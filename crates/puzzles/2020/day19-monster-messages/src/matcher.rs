//! Matching a rule from many places at once.

use common::prelude::*;

use crate::fixed::FixedRules;
use crate::{Rule, Rules};

/// A set of places in a message. Bit `n` is the place that has `n` letters before it.
pub(crate) type Places = u128;

/// The most letters in a message whose end is still one of the [`Places`].
pub(crate) const MAX_LETTERS: usize = 127;
/// How deeply rules may nest, which bounds the recursion.
const MAX_DEPTH: usize = 1000;

/// Matches messages against one set of rules, with one limit on the work for them all.
pub(crate) struct Matcher<'a> {
    rules: &'a Rules,
    budget: Budget,
    fixed: FixedRules,
}

impl<'a> Matcher<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let budget = Budget::new(100_000_000, || anyhow!("matching the messages is too much work"));
        Self { rules, budget, fixed: FixedRules::new(rules) }
    }

    /// The length of the longest beginning of the message that a rule matches, if there is one.
    pub fn longest(&mut self, rule: u32, message: &[u8]) -> Result<Option<usize>> {
        self.fixed.read(message);
        let highest_bit = self.ends(rule, 1, 0)?.checked_ilog2();
        Ok(highest_bit.map(|bit| bit as usize))
    }

    /// The places where a rule can end, if it begins at any of the `starts`.
    fn ends(&mut self, rule: u32, starts: Places, depth: usize) -> Result<Places> {
        self.budget.spend(1)?;
        if starts == 0 {
            return Ok(0);
        }
        ensure!(depth <= MAX_DEPTH, "rules nest over {MAX_DEPTH} deep, or one begins with itself");
        if let Some(ends) = self.fixed.ends(rule, starts) {
            return Ok(ends);
        }
        match &self.rules[&rule] {
            &Rule::Letter(letter) => Ok((starts & self.fixed.before(letter)) << 1),
            Rule::Choice(sequences) => {
                let mut ends = 0;
                for sequence in sequences {
                    let mut places = starts;
                    for &next in sequence {
                        places = self.ends(next, places, depth + 1)?;
                    }
                    ends |= places;
                }
                Ok(ends)
            }
        }
    }
}
