//! The classic mistakes.

use common::prelude::*;

use crate::{Grove, ROUNDS, bounding_box, empty_tiles};

pub(crate) fn all() -> Vec<Mistake<Grove>> {
    vec![
        Mistake::in_one("north is tried first in every round", |it| {
            Ok(empty_after(it, [0; ROUNDS]))
        }),
        Mistake::in_one("the order of the sides turns before the first round", |grove| {
            Ok(empty_after(grove, 1..=ROUNDS))
        }),
        Mistake::in_one("an elf with no neighbours moves too", restless),
        Mistake::in_one("only nine rounds are played", |grove| {
            Ok(empty_after(grove, 0..ROUNDS - 1))
        }),
        Mistake::in_one("eleven rounds are played", |grove| Ok(empty_after(grove, 0..=ROUNDS))),
        Mistake::in_one("the tiles with an elf are counted too", |grove| {
            let (_, size) = bounding_box(&grove.after(0..ROUNDS).elves());
            Ok((size.x * size.y).into())
        }),
        Mistake::in_one(
            "the rectangle's sides are the highest less the lowest, without adding 1",
            |grove| {
                let elves = grove.after(0..ROUNDS).elves();
                let (_, size) = bounding_box(&elves);
                Ok((((size.x - 1) * (size.y - 1)) as i64 - elves.len() as i64).into())
            },
        ),
        Mistake::in_two("the rounds are counted from the end of the first ten", |grove| {
            Ok((grove.start().settle()? as i64 - ROUNDS as i64).into())
        }),
        Mistake::in_two(
            "the elves go on from the first ten rounds, but the count and the order start afresh",
            |grove| Ok(grove.after(0..ROUNDS).settle()?.into()),
        ),
        Mistake::in_two(
            "the order of the sides goes back to north after the first ten rounds",
            |grove| Ok((ROUNDS + grove.after(0..ROUNDS).settle()?).into()),
        ),
        Mistake::off_by_one(Part::Two),
    ]
}

fn empty_after(grove: &Grove, rounds: impl IntoIterator<Item = usize>) -> Answer {
    empty_tiles(&grove.after(rounds).elves()).into()
}

fn restless(grove: &Grove) -> Result<Answer> {
    // The margin keeps every coordinate positive.
    let margin = Vec2::new(ROUNDS as i64, ROUNDS as i64);
    let start = grove.start().elves();
    ensure!(start.len() <= 100_000, "there are too many elves");
    let mut elves: FastSet<_> = start.into_iter().map(|elf| Vec2::from(elf) + margin).collect();
    let mut order = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    for _ in 0..ROUNDS {
        let mut proposals: FastMap<Vec2, Vec<Vec2>> = FastMap::default();
        for &elf in &elves {
            let is_clear = |way: &Direction| {
                (-1..=1).all(|it| !elves.contains(&(elf + way.step() + way.left().step() * it)))
            };
            if let Some(way) = order.into_iter().find(is_clear) {
                proposals.entry(elf + way.step()).or_default().push(elf);
            }
        }
        for (tile, wanting) in proposals {
            if let [elf] = wanting[..] {
                elves.remove(&elf);
                elves.insert(tile);
            }
        }
        order.rotate_left(1);
    }
    Ok(empty_tiles(&elves.into_iter().filter_map(Vec2::point).collect::<Vec<_>>()).into())
}
