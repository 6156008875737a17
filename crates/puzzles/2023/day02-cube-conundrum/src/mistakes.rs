//! The classic mistakes.

use common::prelude::*;

use crate::{BAG, Cubes, Games, smallest_bag};

pub(crate) fn all() -> Vec<Mistake<Games>> {
    vec![
        Mistake {
            part: Part::One,
            when: "a game's handfuls are added up, as if the cubes were not put back",
            answer: |games| Ok(games.sum_of_ids(fits_all_at_once)),
        },
        Mistake {
            part: Part::One,
            when: "a handful may not take all the cubes of a colour",
            answer: |games| Ok(games.sum_of_ids(leaves_one_of_each)),
        },
    ]
}

fn fits_all_at_once(handfuls: &[Cubes]) -> bool {
    let drawn =
        |colour: usize| handfuls.iter().map(|cubes| u128::from(cubes[colour])).sum::<u128>();
    (0..3).all(|colour| drawn(colour) <= BAG[colour].into())
}

fn leaves_one_of_each(handfuls: &[Cubes]) -> bool {
    smallest_bag(handfuls).into_iter().zip(BAG).all(|(needed, held)| needed < held)
}
