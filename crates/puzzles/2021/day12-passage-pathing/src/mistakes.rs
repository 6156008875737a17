//! The classic mistakes.

use common::prelude::*;

use crate::explain::{exits, grouped};
use crate::{Cave, Caves, END, START};

const ONE_WAY: &str = "a tunnel leads only from the cave on the left to the one on the right";

pub(crate) fn all() -> Vec<Mistake<Caves>> {
    vec![
        Mistake::in_one(ONE_WAY, |caves| count(caves, &as_written(caves), 0)),
        Mistake::in_two(ONE_WAY, |caves| count(caves, &as_written(caves), 1)),
        Mistake::in_two("`start` may be the small cave that is visited twice", |caves| {
            count(caves, &both_ways(caves, |&[from, _]| from != END), 1)
        }),
        Mistake::in_two("`end` may be the small cave that is visited twice", |caves| {
            count(caves, &both_ways(caves, |&[_, to]| to != START), 1)
        }),
        Mistake::in_two("every small cave may be visited twice, and not just one", |caves| {
            count(caves, &exits(caves), usize::MAX)
        }),
        Mistake::in_two("two small caves may be visited twice, and not just one", |caves| {
            count(caves, &exits(caves), 2)
        }),
        Mistake::in_two("the paths that visit no small cave twice are left out", |caves| {
            Ok((caves.paths(Part::Two)? - caves.paths(Part::One)?).into())
        }),
        Mistake::in_two(
            "each small cave in turn gets the second visit, and paths without one count each time",
            |caves| {
                let small = (END + 1..caves.names.len()).filter(|&cave| !caves.is_big(cave));
                let extra = small.skip(1).count() as u128 * u128::from(caves.paths(Part::One)?);
                Ok((u128::from(caves.paths(Part::Two)?) + extra).into())
            },
        ),
    ]
}

fn as_written(caves: &Caves) -> Vec<Vec<Cave>> {
    let steps = caves.tunnels.iter().copied();
    grouped(caves, steps.filter(|&[from, to]| from != END && to != START))
}

fn both_ways(caves: &Caves, is_open: fn(&[Cave; 2]) -> bool) -> Vec<Vec<Cave>> {
    grouped(caves, caves.tunnels.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).filter(is_open))
}

/// The paths along these exits that reach `end`, if up to `spares` small caves may come twice.
fn count(caves: &Caves, exits: &[Vec<Cave>], spares: usize) -> Result<Answer> {
    let mut budget = Budget::new(10_000_000, || anyhow!("there are too many paths"));
    let mut visits = vec![0_u8; exits.len()];
    visits[START] = 1;
    // The paths of one length, by their last cave and their visits to each small cave.
    let mut paths = FastMap::from_iter([((START, visits), 1_u64)]);
    let mut total = 0_u128;
    while !paths.is_empty() {
        for ((here, visits), ways) in std::mem::take(&mut paths) {
            budget.spend((visits.len() + 8) * exits[here].len())?;
            total += if here == END { ways.into() } else { 0 };
            let used: usize = visits.iter().map(|&times| usize::from(times / 2)).sum();
            let allowed = if used < spares { 2 } else { 1 };
            for &next in exits[here].iter().filter(|&&next| visits[next] < allowed) {
                let mut visits = visits.clone();
                visits[next] += u8::from(!caves.is_big(next));
                let known = paths.entry((next, visits)).or_default();
                *known = known.checked_add(ways).or_overflow()?;
            }
        }
    }
    Ok(total.into())
}
