//! The classic mistakes.

use common::prelude::*;

use crate::{Strings, double, forbidden_pair, repeated_pair, sandwich, vowels};
use crate::{is_nice_by_new_rules, is_nice_by_old_rules};

pub(crate) fn all() -> Vec<Mistake<Strings>> {
    vec![
        Mistake::in_one("the three vowels have to be different", |list| {
            Ok(list.count(|string| is_nice_by_old_rules(string) && different_vowels(string) >= 3))
        }),
        Mistake::in_one("a string needs more than three vowels", |list| {
            Ok(list.count(|string| is_nice_by_old_rules(string) && vowels(string) > 3))
        }),
        Mistake::in_one("the forbidden pairs are let through", |list| {
            Ok(list.count(|string| vowels(string) >= 3 && double(string).is_some()))
        }),
        Mistake::in_one("the search for a double stops one letter early", |list| {
            Ok(list.count(|string| {
                let has_double = double(without_last(string)).is_some();
                has_double && vowels(string) >= 3 && forbidden_pair(string).is_none()
            }))
        }),
        Mistake::in_two("the last letter of each string is never looked at", |list| {
            Ok(list.count(|string| is_nice_by_new_rules(without_last(string))))
        }),
        Mistake::in_two("the two pairs may overlap, as in `aaa`", |list| {
            Ok(list.count(|string| is_nice_by_new_rules(string) || has_triple(string)))
        }),
        Mistake::in_two("every string with three equal letters in a row is naughty", |list| {
            Ok(list.count(|string| is_nice_by_new_rules(string) && !has_triple(string)))
        }),
        Mistake::in_two("`aaa` does not count as a repeat with one letter between", |list| {
            Ok(list.count(|string| {
                let has_sandwich = string.array_windows().any(|[a, b, c]| a == c && a != b);
                has_sandwich && repeated_pair(string).is_some()
            }))
        }),
        Mistake::in_two("a pair that comes again straight away, as in `xyxy`, is missed", |list| {
            Ok(list.count(|string| sandwich(string).is_some() && has_pairs_apart(string)))
        }),
        Mistake::in_two("the rules of part one still apply", |list| {
            Ok(list.count(|string| is_nice_by_old_rules(string) && is_nice_by_new_rules(string)))
        }),
    ]
}

fn different_vowels(string: &[u8]) -> usize {
    b"aeiou".iter().filter(|vowel| string.contains(vowel)).count()
}

fn without_last(string: &[u8]) -> &[u8] {
    &string[..string.len() - 1]
}

/// Whether a letter comes three times in a row.
pub(crate) fn has_triple(string: &[u8]) -> bool {
    string.array_windows().any(|[a, b, c]| a == b && b == c)
}

/// Whether some pair comes twice, with at least one letter between the two.
fn has_pairs_apart(string: &[u8]) -> bool {
    let mut seen = FastSet::default();
    string.array_windows().any(|&[a, b, _, c, d]| {
        seen.insert([a, b]);
        seen.contains(&[c, d])
    })
}
