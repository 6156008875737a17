//! The working: how far away each new password is, and how it keeps the rules.

use common::prelude::*;
use common::text::join;

use crate::{Expired, FORBIDDEN, Password, is_straight, next_valid, spelled};

impl Explain for Expired {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| show(self.0, out));
        out.part(Part::Two, |out| show(next_valid(self.0)?, out));
    }
}

fn show(old: Password, out: &mut Explanation) -> Result<()> {
    let new = next_valid(old)?;
    let count = increments(old, new);
    out.line(format_args!("Increments from {} to {}: {count}", spelled(&old), spelled(&new)));
    out.table(["password", "straights", "pairs", "forbidden"], [old, new].map(row), 2);
    Ok(())
}

fn row(password: Password) -> [String; 4] {
    let straights = password.windows(3).filter(|three| is_straight(three));
    let mut pairs: Vec<_> = password.array_windows().filter(|[a, b]| a == b).collect();
    pairs.dedup();
    let forbidden = password.iter().filter(|letter| FORBIDDEN.contains(letter));
    let or_none = |list: String| if list.is_empty() { "none".to_owned() } else { list };
    [
        spelled(&password),
        or_none(join(straights.map(spelled), " ")),
        or_none(join(pairs.into_iter().map(|pair| spelled(pair)), " ")),
        or_none(join(forbidden.map(|&letter| char::from(letter)), " ")),
    ]
}

/// How many increments lead from one password to a later one. Each is a number in base 26.
pub(crate) fn increments(from: Password, to: Password) -> u64 {
    let value = |it: Password| it.iter().fold(0, |sum, letter| 26 * sum + u64::from(letter - b'a'));
    value(to) - value(from)
}
