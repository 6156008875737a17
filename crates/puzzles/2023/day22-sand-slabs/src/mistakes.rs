//! The classic mistakes.

use common::prelude::*;

use crate::{Brick, GROUND, Snapshot};

const FILE_ORDER: &str = "the bricks drop in the order of the file, and not lowest first";
const LONGEST: &str = "the answer is the longest chain reaction, and not the sum of all";

pub(crate) fn all() -> Vec<Mistake<Snapshot>> {
    vec![
        Mistake::in_one(FILE_ORDER, |it| in_file_order(it)?.part_one()),
        Mistake::in_one(
            "a brick is safe if any brick on it has another support, and not all",
            |it| {
                safe(it, |on| on.is_empty() || on.iter().any(|landing| landing.supports.len() > 1))
            },
        ),
        Mistake::in_one("a brick is safe only if nothing rests on it", |it| {
            safe(it, |on| on.is_empty())
        }),
        Mistake::in_one(
            "a support that touches a brick at two cubes counts as two supports",
            |it| safe(it, |on| on.iter().all(|landing| landing.contacts > 1)),
        ),
        Mistake::in_one("the bricks that are not safe are counted", |it| {
            Ok(it.falling()?[1..].iter().filter(|&&others| others > 0).count().into())
        }),
        Mistake::in_one(
            "a brick lands on whichever brick below it fell last, and not on the highest",
            on_the_latest,
        ),
        Mistake::in_two(FILE_ORDER, |it| in_file_order(it)?.part_two()),
        Mistake::in_two("the brick that is taken out counts as falling too", |it| {
            Ok(it.pile()?.iter().map(|brick| brick.depth).sum::<u64>().into())
        }),
        Mistake::in_two(LONGEST, |it| Ok(longest_chain(it)?.into())),
        // The same, with the brick that is taken out.
        Mistake::in_two(LONGEST, |it| Ok((longest_chain(it)? + 1).into())),
        Mistake::in_two("a brick with two supports never falls, even if both have gone", |it| {
            falls(it, |supports, has_gone| matches!(*supports, [only] if has_gone[only]))
        }),
        Mistake::in_two("a brick falls as soon as any of its supports has gone", |it| {
            falls(it, |supports, has_gone| supports.iter().any(|&below| has_gone[below]))
        }),
        Mistake::in_two("only the bricks that rest directly on each brick are counted", |it| {
            let landings = landings(it)?;
            let supports = landings.iter().flat_map(|landing| &landing.supports);
            Ok(supports.filter(|&&below| below != GROUND).count().into())
        }),
    ]
}

/// Lifts each brick above the one on the line before.
fn in_file_order(snapshot: &Snapshot) -> Result<Snapshot> {
    let mut bricks = snapshot.bricks.clone();
    let mut top = 0_u64;
    for brick in &mut bricks {
        let extra = brick.high[2] - brick.low[2];
        top = top.checked_add(extra + 1).or_overflow()?;
        (brick.low[2], brick.high[2]) = (top - extra, top);
    }
    Ok(Snapshot { bricks, pile: Shared::default() })
}

/// What the brick on a line rests on, and at how many cubes.
struct Landing {
    line: usize,
    supports: Vec<usize>,
    contacts: usize,
}

/// The bricks as they land, lowest first.
fn landings(snapshot: &Snapshot) -> Result<Vec<Landing>> {
    let pile = snapshot.pile()?;
    let mut budget = Budget::new(10_000_000, || anyhow!("the pile is too large"));
    let mut tops = FastMap::default();
    let land = |line: usize| {
        let brick = snapshot.bricks[line - 1];
        let floor = pile[line].top - (brick.high[2] - brick.low[2]) - 1;
        let below = brick.columns().map(|column| tops.insert(column, line).unwrap_or(GROUND));
        let mut supports: Vec<_> = below.filter(|&below| pile[below].top == floor).collect();
        budget.spend(brick.columns().count())?;
        let contacts = supports.len();
        supports.sort_unstable();
        supports.dedup();
        Ok(Landing { line, supports, contacts })
    };
    snapshot.lowest_first().into_iter().map(land).collect()
}

/// Part one, if `is_safe` judges a brick by those that rest on it.
fn safe(snapshot: &Snapshot, is_safe: fn(&[&Landing]) -> bool) -> Result<Answer> {
    let landings = landings(snapshot)?;
    let mut on = vec![Vec::new(); landings.len() + 1];
    for landing in &landings {
        landing.supports.iter().for_each(|&below| on[below].push(landing));
    }
    Ok(on[1..].iter().filter(|on| is_safe(on)).count().into())
}

/// Part two, if `will_fall` judges a brick by its supports, and by which bricks have gone.
fn falls(snapshot: &Snapshot, will_fall: fn(&[usize], &[bool]) -> bool) -> Result<Answer> {
    let landings = landings(snapshot)?;
    let mut budget = Budget::new(200_000_000, || anyhow!("the pile is too large"));
    let mut total = 0_usize;
    for (index, taken) in landings.iter().enumerate() {
        let mut has_gone = vec![false; landings.len() + 1];
        has_gone[taken.line] = true;
        for Landing { line, supports, .. } in &landings[index + 1..] {
            budget.spend(supports.len())?;
            has_gone[*line] = will_fall(supports, &has_gone);
            total += usize::from(has_gone[*line]);
        }
    }
    Ok(total.into())
}

fn longest_chain(snapshot: &Snapshot) -> Result<usize> {
    Ok(snapshot.falling()?[1..].iter().copied().max().unwrap_or(0))
}

fn on_the_latest(snapshot: &Snapshot) -> Result<Answer> {
    // No bricks overlap if this succeeds, so none ends higher than it began.
    snapshot.pile()?;
    Budget::for_plain(50_000_000).spend(snapshot.bricks.len().saturating_pow(2))?;
    // Each brick that has landed, with the z of its top.
    let mut landed: Vec<(Brick, u64)> = Vec::new();
    let mut needed = FastSet::default();
    for line in snapshot.lowest_first() {
        let brick = snapshot.bricks[line - 1];
        let is_under = |other: Brick| {
            (0..2).all(|axis| {
                other.low[axis] <= brick.high[axis] && brick.low[axis] <= other.high[axis]
            })
        };
        let mut below: Vec<_> = (0..landed.len()).filter(|&it| is_under(landed[it].0)).collect();
        let floor = below.last().map_or(0, |&latest| landed[latest].1);
        below.retain(|&it| landed[it].1 == floor);
        if let [only] = below[..] {
            needed.insert(only);
        }
        landed.push((brick, floor + (brick.high[2] - brick.low[2] + 1)));
    }
    Ok((landed.len() - needed.len()).into())
}
