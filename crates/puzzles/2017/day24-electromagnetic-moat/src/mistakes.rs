//! The classic mistakes.

use std::cmp::Reverse;

use common::prelude::*;

use crate::{LONGEST, Moat, STRONGEST, Search};

pub(crate) fn all() -> Vec<Mistake<Moat>> {
    vec![
        Mistake::in_one("a component is never turned round", |moat| {
            let mut search = Search::new(&moat.components);
            for fitting in &mut search.fitting {
                fitting.retain(|&(index, far_port)| far_port == moat.components[index][1]);
            }
            Ok(search.run(STRONGEST)?.strength.into())
        }),
        Mistake::in_one("a component whose ports are equal, such as 2/2, is never used", |moat| {
            let mut components = moat.components.clone();
            components.retain(|[one, other]| one != other);
            Moat::new(components).part_one()
        }),
        Mistake::in_one("only the first component with a port of 0 is tried as a start", |moat| {
            let mut search = Search::new(&moat.components);
            search.fitting[0].truncate(1);
            Ok(search.run(STRONGEST)?.strength.into())
        }),
        Mistake::in_one("the strongest component that fits is always taken", |moat| {
            Ok(greedy(moat).into())
        }),
        Mistake::in_two("the bridge's length is given, and not its strength", |moat| {
            Ok(Search::new(&moat.components).run(LONGEST)?.components.len().into())
        }),
        Mistake::in_two("the first of the longest bridges is taken, despite a tie", |moat| {
            let mut search = Search::new(&moat.components);
            for fitting in &mut search.fitting {
                fitting.sort_by_key(|&(index, _)| index);
            }
            Ok(search.run(|bridge| (bridge.components.len(), 0))?.strength.into())
        }),
        Mistake::in_two("the weakest of the longest bridges is taken", |moat| {
            let search = Search::new(&moat.components);
            let weakest = search.run(|it| (it.components.len(), u32::MAX - it.strength))?;
            Ok(weakest.strength.into())
        }),
    ]
}

fn greedy(moat: &Moat) -> u32 {
    let mut left: Vec<_> = moat.components.iter().map(|it| it.map(u32::from)).collect();
    left.sort_by_key(|[one, other]| Reverse(one + other));
    let mut port = 0;
    let mut strength = 0;
    while let Some(index) = left.iter().position(|it| it.contains(&port)) {
        let [one, other] = left.remove(index);
        strength += one + other;
        port = if one == port { other } else { one };
    }
    strength
}
