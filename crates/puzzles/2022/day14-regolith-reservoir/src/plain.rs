//! Every grain dropped from the source, one step at a time.

use std::collections::HashSet;

use common::parse::integers;
use common::prelude::*;

/// Counts the grains that come to rest, without a floor or with one.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut budget = Budget::for_plain(50_000_000);
    let mut solid = HashSet::new();
    for line in input.lines() {
        let numbers: Vec<i64> = integers(line)?;
        let corners: Vec<Vec2> =
            numbers.as_chunks().0.iter().map(|&[x, y]| Vec2::new(x, y)).collect();
        let mut rock = corners[0];
        solid.insert(rock);
        for corner in corners {
            while rock != corner {
                budget.spend(5)?;
                rock += (corner - rock).map(i64::signum);
                solid.insert(rock);
            }
        }
    }

    let floor = solid.iter().map(|rock| rock.y).max().context("there is no rock")? + 2;
    let source = Vec2::new(500, 0);
    let mut grains = 0_usize;
    while !solid.contains(&source) {
        let mut grain = source;
        while let Some(dx) =
            [0, -1, 1].into_iter().find(|&dx| !solid.contains(&(grain + Vec2::new(dx, 1))))
            && grain.y + 1 < floor
        {
            budget.spend(1)?;
            grain += Vec2::new(dx, 1);
        }
        if part == Part::One && grain.y + 1 == floor {
            break;
        }
        solid.insert(grain);
        grains += 1;
    }
    Ok(grains.into())
}
