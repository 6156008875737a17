//! The classic mistakes.

use common::prelude::*;

use crate::Machine;

const ONE_GROUP: &str = "the answer is the size of one group, and not the product of both";

pub(crate) fn all() -> Vec<Mistake<Machine>> {
    vec![
        Mistake::in_one("the sizes of the groups are added, and not multiplied", |machine| {
            Ok(machine.names.len().into())
        }),
        Mistake::in_one(ONE_GROUP, |machine| Ok(machine.group()?.len().into())),
        Mistake::in_one(ONE_GROUP, |machine| {
            Ok((machine.names.len() - machine.group()?.len()).into())
        }),
        Mistake::in_one(
            "only the components that have a line of their own are counted",
            |machine| {
                let listed: FastSet<_> = machine.wires.iter().map(|&(from, _)| from).collect();
                let size = machine.group()?.iter().filter(|it| listed.contains(it)).count();
                Ok((size as u64 * (listed.len() - size) as u64).into())
            },
        ),
        Mistake::in_one(
            "one component is cut off by itself, which takes more than three wires",
            |machine| Ok((machine.names.len() - 1).into()),
        ),
        Mistake::choice(Part::One, "some components end up on the wrong side of the cut", |it| {
            let count = it.names.len() as u128;
            Ok((1..=count / 2).map(|size| size * (count - size)).collect())
        }),
    ]
}
