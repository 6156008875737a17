//! The classic mistakes.

use std::ops::Range;

use common::prelude::*;

use crate::{ACCEPT, Batch, EVERY_PART, Rule, START, System, size};

const OR_EQUAL: &str = "a rating that equals a rule's number passes its test";

pub(crate) fn all() -> Vec<Mistake<System>> {
    vec![
        Mistake::in_one(OR_EQUAL, |system| or_equal(system, |_| true).part_one()),
        Mistake::in_two(OR_EQUAL, |system| or_equal(system, |_| true).part_two()),
        Mistake::in_two("a range is cut one too low for `>`, as if it were `>=`", |system| {
            or_equal(system, |rule| !rule.takes_below).part_two()
        }),
        Mistake::in_two("a range is cut one too high for `<`, as if it were `<=`", |system| {
            or_equal(system, |rule| rule.takes_below).part_two()
        }),
        Mistake::in_two("ratings run from 0 to 4000", |system| within(system, &(0..4001))),
        Mistake::in_two("ratings run from 0 to 3999", |system| within(system, &(0..4000))),
        Mistake::in_two("ratings run from 1 to 3999", |system| within(system, &(1..4000))),
        Mistake::in_two("the length of a range is its last rating minus its first", |system| {
            let mut total = 0;
            let too_short = |it: &Range<u128>| it.end - it.start - 1;
            system.sort([EVERY_PART], |it| total += it.iter().map(too_short).product::<u128>())?;
            Ok(total.into())
        }),
        Mistake::in_two("the parts that pass a rule also go on to the next rule", |system| {
            leaving(system, |_, before, _| before)
        }),
        Mistake::in_two(
            "a rating that equals a rule's number neither passes nor fails",
            |system| {
                leaving(system, |rule, _, mut left| {
                    loosened(*rule).take_from(&mut left);
                    left
                })
            },
        ),
    ]
}

fn loosened(rule: Rule) -> Rule {
    Rule { cut: if rule.takes_below { rule.cut + 1 } else { rule.cut.saturating_sub(1) }, ..rule }
}

/// The system with the chosen rules loosened.
fn or_equal(system: &System, is_chosen: fn(&Rule) -> bool) -> System {
    let mut system = system.clone();
    for rule in system.workflows.iter_mut().flatten().filter(|rule| is_chosen(rule)) {
        *rule = loosened(*rule);
    }
    system
}

fn within(system: &System, ratings: &Range<u128>) -> Result<Answer> {
    let mut total = 0;
    system.sort([EVERY_PART.map(|_| ratings.clone())], |batch| total += size(batch))?;
    Ok(total.into())
}

/// Part two, if `left` says what meets the next rule, given what met this one and what failed it.
fn leaving(system: &System, left: fn(&Rule, Batch, Batch) -> Batch) -> Result<Answer> {
    let mut budget = Budget::new(1_000_000, || anyhow!("the workflows take too long to follow"));
    let mut waiting = vec![(START, EVERY_PART)];
    let mut total = 0;
    while let Some((at, mut batch)) = waiting.pop() {
        if at == ACCEPT {
            total += size(&batch);
        }
        for rule in &system.workflows[at] {
            budget.spend(1)?;
            let before = batch.clone();
            waiting.extend(rule.take_from(&mut batch).map(|taken| (rule.target, taken)));
            batch = left(rule, before, batch);
        }
    }
    Ok(total.into())
}
