//! Each rule as a search for a piece of text.

use common::prelude::*;

/// How many strings are nice.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let is_nice = match part {
        Part::One => is_nice_by_old_rules,
        Part::Two => is_nice_by_new_rules,
    };
    Ok(input.lines().filter(|string| is_nice(string)).count().into())
}

fn is_nice_by_old_rules(string: &str) -> bool {
    let vowels = string.matches(['a', 'e', 'i', 'o', 'u']).count();
    let has_forbidden_pair = ["ab", "cd", "pq", "xy"].iter().any(|pair| string.contains(pair));
    vowels >= 3 && has_repeat(string, 1) && !has_forbidden_pair
}

fn is_nice_by_new_rules(string: &str) -> bool {
    let has_pair_twice = (2..string.len()).any(|end| string[end..].contains(&string[end - 2..end]));
    has_pair_twice && has_repeat(string, 2)
}

/// Whether some letter comes again this many places later.
fn has_repeat(string: &str, distance: usize) -> bool {
    string.chars().zip(string.chars().skip(distance)).any(|(letter, later)| letter == later)
}
