//! The classic mistakes.

use common::prelude::*;
use common::text::join;

use crate::{CHIEFS, Computer, NAMES, Network, members, name};

pub(crate) fn all() -> Vec<Mistake<Network>> {
    vec![
        Mistake::in_one("a `t` anywhere in a name counts, and not only at its start", |network| {
            let has_t: Vec<_> = (0..NAMES).map(|computer| name(computer).contains('t')).collect();
            Ok(triangles(network)
                .filter(|it| it.iter().any(|&member| has_t[member]))
                .count()
                .into())
        }),
        Mistake::in_one(
            "a triangle counts once for each of its names that starts with `t`",
            |it| Ok(triangles(it).map(chiefs).sum::<usize>().into()),
        ),
        Mistake::in_one(
            "a triangle counts only if exactly one of its names starts with `t`",
            |it| Ok(triangles(it).filter(|&triangle| chiefs(triangle) == 1).count().into()),
        ),
        Mistake::in_one("every triangle counts, with or without a `t`", |it| {
            Ok(triangles(it).count().into())
        }),
        Mistake::in_one("a triangle counts once for each of its three corners", |it| {
            Ok(times(it, 3))
        }),
        Mistake::in_one("a triangle counts once for each order of its names", |it| {
            Ok(times(it, 6))
        }),
        Mistake::in_two("the answer is the size of the party, and not its password", |network| {
            Ok(network.largest_party()?.len().into())
        }),
        Mistake::in_two("the names are joined without commas", |network| {
            Ok(join(network.largest_party()?.into_iter().map(name), "").into())
        }),
    ]
}

/// Every triangle, once.
fn triangles(network: &Network) -> impl Iterator<Item = [Computer; 3]> {
    let later = move |than: Computer, set| members(set).filter(move |&it| it > than);
    (0..NAMES).flat_map(move |a| {
        later(a, network.links[a]).flat_map(move |b| {
            let shared =
                std::array::from_fn(|word| network.links[a][word] & network.links[b][word]);
            later(b, shared).map(move |c| [a, b, c])
        })
    })
}

fn chiefs(triangle: [Computer; 3]) -> usize {
    triangle.iter().filter(|member| CHIEFS.contains(member)).count()
}

fn times(network: &Network, each: usize) -> Answer {
    (each * triangles(network).filter(|&it| chiefs(it) > 0).count()).into()
}
