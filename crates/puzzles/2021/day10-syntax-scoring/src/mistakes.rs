//! The classic mistakes.

use common::prelude::*;

use crate::explain::still_due;
use crate::{PENALTIES, Subsystem, Verdict, kind, score};

pub(crate) fn all() -> Vec<Mistake<Subsystem>> {
    vec![
        Mistake::in_one(
            "the closer that was expected is scored, and not the one found",
            |subsystem| {
                let corrupt = stacks(subsystem, |verdict| matches!(verdict, Verdict::Corrupt(..)));
                Ok(corrupt
                    .filter_map(|due| Some(PENALTIES[kind(*due.last()?)]))
                    .sum::<u64>()
                    .into())
            },
        ),
        Mistake::in_one("the corrupt lines are counted, and not scored", |subsystem| {
            Ok(stacks(subsystem, |verdict| matches!(verdict, Verdict::Corrupt(..))).count().into())
        }),
        Mistake::in_two(
            "the scores overflow signed 32-bit integers before they are sorted",
            |subsystem| Ok(middle(subsystem.scores().into_iter().map(|it| it as i32))?.into()),
        ),
        Mistake::in_two(
            "the scores overflow unsigned 32-bit integers before they are sorted",
            |subsystem| Ok(middle(subsystem.scores().into_iter().map(|it| it as u32))?.into()),
        ),
        Mistake::in_two("the scores are sorted as text, and not as numbers", |subsystem| {
            Ok(Answer::from_text(middle(subsystem.scores().iter().map(u128::to_string))?))
        }),
        Mistake::in_two("the middle score is taken without sorting", |subsystem| {
            let scores = subsystem.scores();
            Ok((*scores.get(scores.len() / 2).context("no line is incomplete")?).into())
        }),
        Mistake::in_two("the score just above the middle one is taken", |subsystem| {
            beside_middle(subsystem, 1)
        }),
        Mistake::in_two("the score just below the middle one is taken", |subsystem| {
            beside_middle(subsystem, -1)
        }),
        Mistake::in_two(
            "the open brackets are closed from the first, not from the last",
            |subsystem| {
                let incomplete =
                    stacks(subsystem, |verdict| matches!(verdict, Verdict::Incomplete(_)));
                Ok(middle(incomplete.map(|due| score(due.iter())))?.into())
            },
        ),
        Mistake::in_two(
            "corrupt lines are scored too, as far as their first wrong closer",
            |subsystem| {
                Ok(middle(stacks(subsystem, |_| true).map(|due| score(due.iter().rev())))?.into())
            },
        ),
        Mistake::in_two("the scores are added up", |subsystem| {
            let sum = subsystem.scores().into_iter().try_fold(0, u128::checked_add);
            Ok(sum.or_overflow()?.into())
        }),
        Mistake::choice(Part::Two, "a line's score is right, but it is not the middle one", |it| {
            Ok(it.scores())
        }),
    ]
}

/// The stack of each line whose verdict is wanted.
fn stacks(subsystem: &Subsystem, is_wanted: fn(&Verdict) -> bool) -> impl Iterator<Item = Vec<u8>> {
    let lines = subsystem.text.lines().zip(subsystem.verdicts());
    lines.filter(move |(_, verdict)| is_wanted(verdict)).map(|(line, _)| still_due(line))
}

/// The middle score, or the higher of the middle two.
fn middle<T: Ord>(scores: impl Iterator<Item = T>) -> Result<T> {
    let mut scores: Vec<T> = scores.collect();
    scores.sort_unstable();
    let middle = scores.len() / 2;
    scores.into_iter().nth(middle).context("no line is incomplete")
}

fn beside_middle(subsystem: &Subsystem, offset: isize) -> Result<Answer> {
    let mut scores = subsystem.scores();
    scores.sort_unstable();
    let score = (scores.len() / 2).checked_add_signed(offset).and_then(|index| scores.get(index));
    Ok((*score.context("there are too few scores")?).into())
}
