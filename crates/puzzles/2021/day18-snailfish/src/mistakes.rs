//! The classic mistakes.

use common::prelude::*;

use crate::Homework;
use crate::explain::add;

/// Each regular number's value and depth, from left to right.
type Leaves = Vec<(u64, usize)>;

/// A way to reduce.
#[derive(Clone, Copy, PartialEq)]
enum Slip {
    LeftmostAction,
    TenStays,
    LargerHalfLeft,
}

const LEFTMOST: &str =
    "the leftmost action of either kind goes first, and not every explosion before any split";
const TEN: &str = "only numbers above 10 split";

pub(crate) fn all() -> Vec<Mistake<Homework>> {
    vec![
        Mistake::in_one(LEFTMOST, |homework| total(homework, Slip::LeftmostAction)),
        Mistake::in_two(LEFTMOST, |homework| best_with(homework, Slip::LeftmostAction)),
        Mistake::in_one(TEN, |homework| total(homework, Slip::TenStays)),
        Mistake::in_two(TEN, |homework| best_with(homework, Slip::TenStays)),
        Mistake::in_one("a split puts the larger half on the left", |homework| {
            total(homework, Slip::LargerHalfLeft)
        }),
        Mistake::in_two(
            "each two numbers are added in one order only, with the earlier line on the left",
            |homework| best_among(homework, |left, right| left < right),
        ),
        Mistake::in_two(
            "each two numbers are added in one order only, with the later line on the left",
            |homework| best_among(homework, |left, right| left > right),
        ),
        Mistake::in_two("a number may be added to itself", |homework| {
            best_among(homework, |_, _| true)
        }),
    ]
}

/// Every two lines, in both orders, and each line with itself.
fn pairs(homework: &Homework) -> Result<impl Iterator<Item = (usize, usize)>> {
    let count = homework.numbers.len();
    ensure!(count <= 1000, "there are too many pairs to try them all");
    Ok((0..count).flat_map(move |left| (0..count).map(move |right| (left, right))))
}

fn best_among(homework: &Homework, is_tried: fn(usize, usize) -> bool) -> Result<Answer> {
    let mut budget = Budget::for_plain(20_000_000);
    let mut best = None;
    for (left, right) in pairs(homework)?.filter(|&(left, right)| is_tried(left, right)) {
        let sum = add(&homework.numbers[left], &homework.numbers[right], &mut budget)?;
        best = best.max(Some(sum.magnitude()));
    }
    Ok(best.into())
}

fn total(homework: &Homework, slip: Slip) -> Result<Answer> {
    ensure!(homework.numbers.len() >= 2, "there is nothing to add");
    let mut budget = Budget::for_plain(20_000_000);
    let mut sum = leaves(homework, 0);
    for line in 1..homework.numbers.len() {
        sum = slipshod_sum(sum, leaves(homework, line), slip, &mut budget)?;
    }
    Ok(magnitude(&sum).into())
}

fn best_with(homework: &Homework, slip: Slip) -> Result<Answer> {
    let mut budget = Budget::for_plain(20_000_000);
    let mut best = None;
    for (left, right) in pairs(homework)?.filter(|(left, right)| left != right) {
        let sum = slipshod_sum(leaves(homework, left), leaves(homework, right), slip, &mut budget)?;
        best = best.max(Some(magnitude(&sum)));
    }
    Ok(best.into())
}

fn leaves(homework: &Homework, line: usize) -> Leaves {
    homework.numbers[line].iter().map(|leaf| (leaf.value.into(), leaf.depth.into())).collect()
}

fn slipshod_sum(mut sum: Leaves, right: Leaves, slip: Slip, budget: &mut Budget) -> Result<Leaves> {
    sum.extend(right);
    for (_, depth) in &mut sum {
        *depth += 1;
    }
    let largest = if slip == Slip::TenStays { 10 } else { 9 };
    loop {
        budget.spend(sum.len())?;
        let deep = sum.array_windows().position(|[(_, a), (_, b)]| a == b && *a > 4);
        let large = sum.iter().position(|&(value, _)| value > largest);
        match (deep, large) {
            (Some(at), _) if slip != Slip::LeftmostAction || large.is_none_or(|it| at <= it) => {
                let ((left, depth), (right, _)) = (sum[at], sum.remove(at + 1));
                sum[at] = (0, depth - 1);
                for (place, value) in [(at.wrapping_sub(1), left), (at + 1, right)] {
                    if let Some(neighbour) = sum.get_mut(place) {
                        neighbour.0 += value;
                    }
                }
            }
            (_, Some(at)) => {
                let (value, depth) = sum[at];
                let left = if slip == Slip::LargerHalfLeft { value.div_ceil(2) } else { value / 2 };
                sum[at] = (left, depth + 1);
                sum.insert(at + 1, (value - left, depth + 1));
            }
            _ => return Ok(sum),
        }
    }
}

fn magnitude(leaves: &Leaves) -> u64 {
    let mut stack = Leaves::new();
    for &(mut value, mut depth) in leaves {
        while let Some((left, _)) = stack.pop_if(|top| top.1 == depth) {
            (value, depth) = (3 * left + 2 * value, depth - 1);
        }
        stack.push((value, depth));
    }
    stack[0].0
}
