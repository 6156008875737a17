//! The classic mistakes.

use common::prelude::*;

use crate::{BASEMENT, Directions};

pub(crate) fn all() -> Vec<Mistake<Directions>> {
    vec![
        Mistake::in_one("the newline at the end counts as a step down", |directions| {
            Ok((directions.last_floor() - 1).into())
        }),
        Mistake::in_one("Santa starts on floor 1, and not on floor 0", |directions| {
            Ok((directions.last_floor() + 1).into())
        }),
        Mistake::in_two("positions are counted from 0, and not from 1", |directions| {
            Ok((directions.first_in_basement()? - 1).into())
        }),
        Mistake::in_two(
            "the floor is looked at before each step, and not after it",
            |directions| Ok((directions.first_in_basement()? + 1).into()),
        ),
        Mistake::in_two("the last visit to floor -1 is taken, and not the first", |directions| {
            let visits = (1_usize..).zip(directions.floors()).filter(|&(_, it)| it == BASEMENT);
            let (position, _) = visits.last().context("Santa never enters the basement")?;
            Ok(position.into())
        }),
    ]
}
