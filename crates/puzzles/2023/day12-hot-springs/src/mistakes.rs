//! The classic mistakes.

use common::prelude::*;

use crate::{COPIES, Counter, DAMAGED, Records, UNKNOWN, WORKING};

pub(crate) fn all() -> Vec<Mistake<Records>> {
    vec![
        Mistake::in_one(
            "a row counts once its last group is placed, even with a `#` further on",
            |records| records.total(ignoring_the_rest),
        ),
        Mistake::in_one("a `#` may be left out of every group, as if it were a `?`", |records| {
            let blur = |&spring: &u8| if spring == DAMAGED { UNKNOWN } else { spring };
            rewritten(records, 1, |springs| springs.iter().map(blur).collect())
        }),
        Mistake::in_one("a group that ends on a row's last spring is never counted", |records| {
            records.total(|counter, springs, groups| match springs {
                [] | [.., DAMAGED] => Ok(0),
                [rest @ .., _] => counter.count(rest, groups, 1),
            })
        }),
        Mistake::in_two(
            "unfolding puts a `?` after every copy, which leaves a trailing `?` after the last",
            |records| rewritten(records, COPIES, |row| [row, &[UNKNOWN]].concat().repeat(COPIES)),
        ),
        Mistake::in_two("the five copies are joined with no `?` between them", |records| {
            rewritten(records, COPIES, |springs| springs.repeat(COPIES))
        }),
        Mistake::in_two("the five copies are joined with `.`, not `?`", |records| {
            rewritten(records, COPIES, |springs| [springs; COPIES].join(&WORKING))
        }),
        Mistake::in_two(
            "every further copy is taken to multiply a row's count as the second copy does",
            |records| records.total(extrapolated),
        ),
        Mistake::in_two("each row's count overflows 32 bits before it is added", |records| {
            let mut counter = Counter::new();
            let mut total = 0_i64;
            for (springs, groups) in records.springs.iter().zip(records.groups.iter()) {
                total += i64::from(counter.count(springs, groups, COPIES)? as i32);
            }
            Ok(total.into())
        }),
    ]
}

/// The total with each row's springs changed, and so many copies of its groups.
fn rewritten(
    records: &Records,
    copies: usize,
    change: impl Fn(&[u8]) -> Vec<u8>,
) -> Result<Answer> {
    records.total(|counter, springs, groups| {
        counter.count(&change(springs), &groups.repeat(copies), 1)
    })
}

/// Cuts the row off at every spring on which its last group could end.
fn ignoring_the_rest(counter: &mut Counter, springs: &[u8], groups: &[u16]) -> Result<u128> {
    let mut total = 0_u128;
    for last in 0..springs.len() {
        if springs[last] != WORKING && springs.get(last + 1) != Some(&DAMAGED) {
            counter.budget.spend(last)?;
            let count = counter.count(&[&springs[..last], &[DAMAGED]].concat(), groups, 1)?;
            total = total.checked_add(count).or_overflow()?;
        }
    }
    Ok(total)
}

fn extrapolated(counter: &mut Counter, springs: &[u8], groups: &[u16]) -> Result<u128> {
    let one = counter.count(springs, groups, 1)?;
    let factor = counter.count(springs, groups, 2)? / one.max(1);
    factor.checked_pow(4).and_then(|growth| growth.checked_mul(one)).or_overflow()
}
