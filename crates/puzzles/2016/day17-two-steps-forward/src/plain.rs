//! A breadth-first search that hashes one path at a time.

use std::collections::VecDeque;

use common::prelude::*;

use crate::{DOORS, NO_PATH, START, VAULT};

/// The shortest path, or the length of the longest.
pub fn solve(passcode: &str, part: Part) -> Result<Answer> {
    let mut budget = Budget::for_plain(500_000_000);
    let mut queue = VecDeque::from([(START, String::new())]);
    let mut longest = None;
    while let Some(((x, y), path)) = queue.pop_front() {
        if (x, y) == VAULT {
            if part == Part::One {
                return Ok(path.into());
            }
            longest = Some(path.len());
            continue;
        }
        budget.spend(passcode.len() + path.len())?;
        let hash = md5::hex(&format!("{passcode}{path}"));
        for (digit, (letter, (dx, dy))) in hash.chars().zip(DOORS) {
            let (x, y) = (x + dx, y + dy);
            if "bcdef".contains(digit) && (0..4).contains(&x) && (0..4).contains(&y) {
                queue.push_back(((x, y), format!("{path}{}", char::from(letter))));
            }
        }
    }
    Ok(longest.context(NO_PATH)?.into())
}
