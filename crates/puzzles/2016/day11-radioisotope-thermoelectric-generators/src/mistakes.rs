//! The classic mistakes.

use common::prelude::*;

use crate::{Element, Facility, State};

const NEVER_FRIED: &str = "chips are never fried, as in the formula of 2n − 3 steps for each floor";

pub(crate) fn all() -> Vec<Mistake<Facility>> {
    vec![
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
        Mistake::in_one(NEVER_FRIED, |it| Ok(it.start(Part::One).estimate().into())),
        Mistake::in_two(NEVER_FRIED, |it| Ok(it.start(Part::Two).estimate().into())),
        Mistake::in_two("only one of the two new elements is added", |facility| {
            let mut elements = facility.elements.clone();
            elements.push(Element { name: String::new(), generator: 0, chip: 0 });
            Ok(State::new(0, &elements).fewest_steps()?.into())
        }),
    ]
}
