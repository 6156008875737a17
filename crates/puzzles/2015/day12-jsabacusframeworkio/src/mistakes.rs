//! The classic mistakes.

use common::prelude::*;

use crate::{Container, Document, Kind, Number};

pub(crate) fn all() -> Vec<Mistake<Document>> {
    vec![
        Mistake::in_one("minus signs are not read", |document| {
            Ok(document.numbers.iter().map(|number| value(number).abs()).sum::<i128>().into())
        }),
        Mistake::in_one("negative numbers are skipped", |document| {
            Ok(document.numbers.iter().map(|number| value(number).max(0)).sum::<i128>().into())
        }),
        Mistake::in_two("an array that holds \"red\" is ignored too", |document| {
            Ok(document.sum_without(|container| container.has_red).into())
        }),
        Mistake::in_two(
            "a red object loses its own numbers, but not the arrays and objects inside it",
            |document| {
                let counts = |it: &&Number| !document.containers[it.container].is_red_object();
                Ok(document.numbers.iter().filter(counts).map(value).sum::<i128>().into())
            },
        ),
        Mistake::in_two("a \"red\" in an array cancels the nearest object round it", red_spreads),
    ]
}

fn value(number: &Number) -> i128 {
    number.value.into()
}

fn red_spreads(document: &Document) -> Result<Answer> {
    let mut document = document.clone();
    for index in (0..document.containers.len()).rev() {
        let Container { kind, parent, has_red, .. } = document.containers[index];
        document.containers[parent].has_red |= has_red && kind == Kind::Array;
    }
    document.part_two()
}
