//! The classic mistakes.

use common::prelude::*;

use crate::{Expedition, sum_of_largest};

const AS_TEXT: &str = "the totals are sorted as text, so that 9000 comes after 70000";

pub(crate) fn all() -> Vec<Mistake<Expedition>> {
    vec![
        Mistake::in_one(
            "an elf is counted only at a blank line, so that the last one is lost",
            |all| sum_of_largest(&all.totals[..all.totals.len() - 1], 1),
        ),
        Mistake::in_one("the elf's number is given, and not its calories", |all| {
            Ok((1_usize..).zip(&all.totals).max_by_key(|it| it.1).map(|it| it.0).into())
        }),
        Mistake::in_one(AS_TEXT, |all| last_as_text(all, 1)),
        Mistake::in_two(AS_TEXT, |all| last_as_text(all, 3)),
        Mistake::in_two(
            "a total replaces the first of the top three that it beats, which is then lost",
            |all| {
                Ok(top_three(all, |top, total| {
                    if let Some(beaten) = top.iter_mut().find(|it| **it < total) {
                        *beaten = total;
                    }
                }))
            },
        ),
        Mistake::in_two("a total joins the top three only if it beats all of them", |all| {
            Ok(top_three(all, |top, total| {
                if total > top[0] {
                    *top = [total, top[0], top[1]];
                }
            }))
        }),
        Mistake::choice(Part::One, "an elf's total is right, but another elf has more", |it| {
            Ok(it.totals.clone())
        }),
    ]
}

fn last_as_text(expedition: &Expedition, count: usize) -> Result<Answer> {
    Budget::new(1_000_000, || anyhow!("there are too many elves"))
        .spend(expedition.totals.len())?;
    let mut totals = expedition.totals.clone();
    totals.sort_by_cached_key(u128::to_string);
    Ok(totals.iter().rev().take(count).sum::<u128>().into())
}

/// The sum of a running top three, to which `offer` is given each total in turn.
fn top_three(expedition: &Expedition, offer: fn(&mut [u128; 3], u128)) -> Answer {
    let mut top = [0; 3];
    for &total in &expedition.totals {
        offer(&mut top, total);
    }
    top.iter().sum::<u128>().into()
}
