//! The classic mistakes.

use common::prelude::*;

use crate::{BAG, Cubes, Games, is_possible, power, smallest_bag};

const LAST_LOST: &str = "each game's last handful, which no `;` follows, is left out";

pub(crate) fn all() -> Vec<Mistake<Games>> {
    vec![
        Mistake::in_one(
            "a game's handfuls are added up, as if the cubes were not put back",
            |games| Ok(games.sum_of_ids(fits_all_at_once)),
        ),
        Mistake::in_one("a handful may not take all the cubes of a colour", |games| {
            Ok(games.sum_of_ids(leaves_one_of_each))
        }),
        Mistake::in_one("you add up the IDs of the impossible games", |games| {
            Ok(games.sum_of_ids(|game| !is_possible(game)))
        }),
        Mistake::in_one("the limits for green and blue are swapped", |games| {
            let swapped = |[red, green, blue]: Cubes| [red, blue, green];
            Ok(games.sum_of_ids(|game| is_possible(&[swapped(smallest_bag(game))])))
        }),
        Mistake::in_one("only the first digit of each game's ID is read", |games| {
            let first_digit = |&id: &u64| id / 10_u64.pow(id.max(1).ilog10());
            Games { ids: games.ids.iter().map(first_digit).collect(), ..games.clone() }.part_one()
        }),
        Mistake::in_one(LAST_LOST, |games| {
            Ok(games.sum_of_ids(|game| is_possible(&game[..game.len() - 1])))
        }),
        Mistake::in_two(LAST_LOST, |it| powers(it, |game| smallest_bag(&game[..game.len() - 1]))),
        Mistake::in_two("only the games that were possible in part one count", |games| {
            powers(games, |game| if is_possible(game) { smallest_bag(game) } else { [0; 3] })
        }),
        Mistake::in_two("counts are compared as text, so that 9 is more than 10", |games| {
            powers(games, |game| {
                let counts = |colour: usize| game.iter().map(move |cubes| cubes[colour]);
                [0, 1, 2].map(|colour| counts(colour).max_by_key(u64::to_string).unwrap_or(0))
            })
        }),
    ]
}

/// Part two, with another way to choose each game's bag.
fn powers(games: &Games, bag: fn(&[Cubes]) -> Cubes) -> Result<Answer> {
    let add = |total: u128, game| total.checked_add(power(bag(game))?);
    Ok(games.handfuls.iter().try_fold(0, add).or_overflow()?.into())
}

fn fits_all_at_once(handfuls: &[Cubes]) -> bool {
    let drawn =
        |colour: usize| handfuls.iter().map(|cubes| u128::from(cubes[colour])).sum::<u128>();
    (0..3).all(|colour| drawn(colour) <= BAG[colour].into())
}

fn leaves_one_of_each(handfuls: &[Cubes]) -> bool {
    smallest_bag(handfuls).into_iter().zip(BAG).all(|(needed, held)| needed < held)
}
