//! The mistakes that `check` and `crosscheck` can name.

use crate::{Answer, Part, Puzzle, Result};

/// A classic mistake: one that people really make, and that changes the answer to real inputs.
#[derive(Debug)]
pub struct Mistake<P> {
    /// The part that it spoils.
    pub part: Part,
    /// The end of the sentence "That is what you get if …", with no full stop.
    pub when: &'static str,
    pub(crate) outcome: Outcome<P>,
}

/// Works out the one answer that a mistake leads to.
pub(crate) type Exact<P> = fn(&P) -> Result<Answer>;

/// What a mistake leads to.
#[derive(Debug)]
pub(crate) enum Outcome<P> {
    Exactly(Exact<P>),
    AnyOf(fn(&P) -> Result<Vec<u128>>),
}

impl<P> Mistake<P> {
    /// A mistake in part one, and the answer that it leads to.
    pub const fn in_one(when: &'static str, answer: fn(&P) -> Result<Answer>) -> Self {
        Self { part: Part::One, when, outcome: Outcome::Exactly(answer) }
    }

    /// A mistake in part two, and the answer that it leads to.
    pub const fn in_two(when: &'static str, answer: fn(&P) -> Result<Answer>) -> Self {
        Self { part: Part::Two, when, outcome: Outcome::Exactly(answer) }
    }

    /// A wrong choice, such as scoring another board than the winner, and the answers of all the
    /// candidates. They must be sparse enough that a random number is seldom among them.
    pub const fn choice(part: Part, when: &'static str, all: fn(&P) -> Result<Vec<u128>>) -> Self {
        Self { part, when, outcome: Outcome::AnyOf(all) }
    }

    /// The fencepost error, for a part whose answer is a number of steps or a place in a sequence.
    pub const fn off_by_one(part: Part) -> Self
    where
        P: Puzzle,
    {
        let when = "the count begins or ends one step too early or too late";
        match part {
            Part::One => Self::choice(part, when, |puzzle| beside(&puzzle.part_one()?)),
            Part::Two => Self::choice(part, when, |puzzle| beside(&puzzle.part_two()?)),
        }
    }
}

fn beside(answer: &Answer) -> Result<Vec<u128>> {
    let count: u128 = answer.to_string().parse()?;
    Ok([count.checked_sub(1), count.checked_add(1)].into_iter().flatten().collect())
}
