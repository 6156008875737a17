//! The classic mistakes.

use common::UnionFind;
use common::prelude::*;

use crate::{Pair, Playground, product_of_largest};

const OVERFLOW: &str = "squared distances are worked out in 32-bit integers, which overflow";
const MANHATTAN: &str = "you measure the Manhattan distance, and not the straight line";

pub(crate) fn all() -> Vec<Mistake<Playground>> {
    vec![
        Mistake::in_one("each pair is listed in both orders, and so is connected twice", |it| {
            product_of_largest(&sizes(it, it.connections.div_ceil(2))?)
        }),
        Mistake::in_one("a pair that links two circuits does not merge them", |it| {
            product_of_largest(&sizes_without_merging(it)?)
        }),
        Mistake::in_one("you add the three sizes, and do not multiply them", |it| {
            Ok(sizes(it, it.connections)?.iter().take(3).sum::<usize>().into())
        }),
        Mistake::in_one(OVERFLOW, |it| part_one_by(it, overflowing)),
        Mistake::in_one(MANHATTAN, |it| part_one_by(it, Vec3::manhattan)),
        Mistake::in_two(OVERFLOW, |it| part_two_by(it, overflowing)),
        Mistake::in_two(MANHATTAN, |it| part_two_by(it, Vec3::manhattan)),
        Mistake::in_two("you stop as soon as every box is in some circuit", |it| {
            let mut seen = FastSet::default();
            let is_last = |pair: &Pair| {
                seen.extend([pair.first, pair.second]);
                seen.len() == it.boxes.len()
            };
            product_of_xs(it, first_pairs(it)?.into_iter().find(is_last))
        }),
        Mistake::in_two("you take the pair after the one that completes the circuit", |it| {
            let last = it.last_pair()?;
            product_of_xs(it, first_pairs(it)?.into_iter().find(|&pair| pair > last))
        }),
        Mistake::choice(
            Part::Two,
            "another pair is taken for the one that leaves one circuit",
            |it| {
                check_size(it)?;
                let products = it.all_pairs().map(|pair| it.ends(pair)).map(|[a, b]| a.x * b.x);
                Ok(products.filter_map(|product| product.try_into().ok()).collect())
            },
        ),
    ]
}

fn sizes(playground: &Playground, connections: usize) -> Result<Vec<usize>> {
    Ok(playground.circuit_sizes(&playground.first_pairs(connections)?))
}

/// Each pair is added to the first circuit that holds either of its boxes.
fn sizes_without_merging(playground: &Playground) -> Result<Vec<usize>> {
    let mut circuits: Vec<FastSet<u16>> = Vec::new();
    let mut first_circuit = vec![usize::MAX; playground.boxes.len()];
    for Pair { first, second, .. } in playground.first_pairs(playground.connections)? {
        let [a, b] = [first, second].map(usize::from);
        let circuit = first_circuit[a].min(first_circuit[b]).min(circuits.len());
        if circuit == circuits.len() {
            circuits.push(FastSet::default());
        }
        circuits[circuit].extend([first, second]);
        (first_circuit[a], first_circuit[b]) = (circuit, circuit);
    }
    let mut sizes: Vec<_> = circuits.iter().map(FastSet::len).collect();
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    Ok(sizes)
}

/// The square of the distance as a signed 32-bit number, shifted up so that it sorts the same.
fn overflowing(a: Vec3, b: Vec3) -> u64 {
    let gaps = (a - b).axes().map(|gap| gap as i32);
    let square = gaps.iter().fold(0_i32, |sum, &gap| sum.wrapping_add(gap.wrapping_mul(gap)));
    square.abs_diff(i32::MIN).into()
}

fn part_one_by(playground: &Playground, measure: fn(Vec3, Vec3) -> u64) -> Result<Answer> {
    let mut pairs = ordered_by(playground, measure)?;
    pairs.truncate(playground.connections);
    product_of_largest(&playground.circuit_sizes(&pairs))
}

fn part_two_by(playground: &Playground, measure: fn(Vec3, Vec3) -> u64) -> Result<Answer> {
    let mut circuits = UnionFind::new(playground.boxes.len());
    let is_last = |pair: &Pair| pair.connect(&mut circuits) && circuits.count() == 1;
    product_of_xs(playground, ordered_by(playground, measure)?.into_iter().find(is_last))
}

/// Far more pairs than an official input connects.
const ENOUGH: usize = 50_000;

fn first_pairs(playground: &Playground) -> Result<Vec<Pair>> {
    check_size(playground)?;
    Ok(playground.closest(ENOUGH, u64::MAX))
}

/// The closest pairs by another measure of distance.
fn ordered_by(playground: &Playground, measure: fn(Vec3, Vec3) -> u64) -> Result<Vec<Pair>> {
    check_size(playground)?;
    let measured = playground.all_pairs().map(|pair| {
        let [a, b] = playground.ends(pair);
        Pair { square: measure(a, b), ..pair }
    });
    let mut pairs: Vec<_> = measured.collect();
    let wanted = ENOUGH.max(playground.connections);
    if pairs.len() > wanted {
        pairs.select_nth_unstable(wanted);
        pairs.truncate(wanted);
    }
    pairs.sort_unstable();
    Ok(pairs)
}

fn check_size(playground: &Playground) -> Result<()> {
    Budget::for_plain(10_000_000).spend(playground.boxes.len().pow(2))
}

fn product_of_xs(playground: &Playground, pair: Option<Pair>) -> Result<Answer> {
    let [a, b] = playground.ends(pair.context("the pairs run out")?);
    Ok((a.x * b.x).into())
}
