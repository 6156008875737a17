//! The classic mistakes.

use common::prelude::*;

use crate::{Elves, LAZY, Street, TIRELESS};

const PRESENTS: &str = "the number of presents is given, and not the number of the house";

pub(crate) fn all() -> Vec<Mistake<Street>> {
    vec![
        Mistake::in_one(
            "an elf leaves its own number of presents, and not ten times that",
            |street| Ok(street.lowest_house(Elves { gift: 1, ..TIRELESS })?.into()),
        ),
        Mistake::in_one(PRESENTS, |street| {
            Ok(TIRELESS.presents(street.lowest_house(TIRELESS)?).into())
        }),
        Mistake::in_two(PRESENTS, |street| Ok(LAZY.presents(street.lowest_house(LAZY)?).into())),
        Mistake::in_two("an elf still leaves ten times its number, and not eleven", |street| {
            Ok(street.lowest_house(Elves { gift: 10, ..LAZY })?.into())
        }),
        Mistake::in_two("the elves never stop", |street| {
            Ok(street.lowest_house(Elves { stops: None, ..LAZY })?.into())
        }),
        Mistake::in_two("an elf stops after 49 houses", |street| {
            Ok(street.lowest_house(Elves { stops: Some(49), ..LAZY })?.into())
        }),
    ]
}
