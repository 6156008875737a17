//! The classic mistakes.

use common::prelude::*;

use crate::window::rings_on_map;
use crate::{Garden, blocks, ends};

pub(crate) fn all() -> Vec<Mistake<Garden>> {
    vec![
        Mistake::in_one(
            "every plot within reach counts, even with an odd number of steps left",
            |garden| Ok(rings_on_map(garden, garden.steps[0]).iter().sum::<u32>().into()),
        ),
        Mistake::in_one("the start is not counted as a place where the walk can end", |garden| {
            let steps = garden.steps[0];
            let start = u64::from(steps.is_multiple_of(2));
            Ok(ends(&rings_on_map(garden, steps), steps).saturating_sub(start).into())
        }),
        Mistake::in_one("distances are measured straight through the rocks", |garden| {
            let plots = garden.is_plot.points_where(|&is_plot| is_plot).map(Vec2::from);
            let rings = through_rocks(plots.map(|plot| plot - garden.start.into()));
            Ok(ends(&rings, garden.steps[0]).into())
        }),
        Mistake::in_two(
            "every plot in the diamond is taken to be in reach, even one that rocks wall in",
            |garden| {
                ensure!(garden.has_clear_roads(), "the garden has no clear roads");
                let side = garden.size().x;
                let places =
                    (-side..=side).flat_map(|y| (-side..=side).map(move |x| Vec2::new(x, y)));
                let rings = through_rocks(
                    places.filter(|&it| it.x * it.y != 0 && garden.is_plot[garden.on_map(it)]),
                );
                Ok(garden.ends_in_copies(&rings, garden.steps[1]).into())
            },
        ),
        Mistake::in_two("the plots at an even distance are counted, as in part one", |garden| {
            walking(garden, garden.steps[1] / 2 * 2)
        }),
        Mistake::in_two("the counts are extended by one whole map too many", |garden| {
            walking(garden, garden.steps[1] + garden.is_plot.width())
        }),
        Mistake::in_two("the counts are extended by one whole map too few", |garden| {
            walking(garden, garden.steps[1].saturating_sub(garden.is_plot.width()))
        }),
        Mistake::in_two("the steps left over after the whole maps are dropped", |garden| {
            walking(garden, garden.steps[1] - garden.steps[1] % garden.is_plot.width())
        }),
        Mistake::in_two(
            "the corners of a map are taken to be the plots over half a side from S",
            |garden| by_corners(garden, 1),
        ),
        Mistake::in_two(
            "whole maps and corners are added up with odd and even swapped",
            |garden| by_corners(garden, 0),
        ),
    ]
}

fn walking(garden: &Garden, steps: usize) -> Result<Answer> {
    Ok(garden.ends_in_copies(&blocks::rings(garden)?, steps).into())
}

/// How many of these places lie at each Manhattan distance from the start.
fn through_rocks(places: impl Iterator<Item = Vec2>) -> Vec<u32> {
    let mut rings = Vec::new();
    for distance in places.map(|place| place.manhattan(Vec2::ZERO) as usize) {
        rings.resize(rings.len().max(distance + 1), 0);
        rings[distance] += 1;
    }
    rings
}

/// A well-known formula: the diamond is whole maps, less the corners of some and plus those of others.
/// In the outermost whole maps it counts the plots whose distance has this parity.
fn by_corners(garden: &Garden, parity: usize) -> Result<Answer> {
    let side = garden.is_plot.width();
    let rings = rings_on_map(garden, usize::MAX);
    let plots = |parity: usize, least: usize| {
        let wanted = (least..rings.len()).filter(|distance| distance % 2 == parity);
        wanted.map(|distance| i128::from(rings[distance])).sum::<i128>()
    };
    let maps = i128::try_from(garden.steps[1] / side)?;
    let whole = (maps + 1).pow(2) * plots(parity, 0) + maps.pow(2) * plots(1 - parity, 0);
    let corners = |parity| plots(parity, side / 2 + 1);
    Ok((whole - (maps + 1) * corners(parity) + maps * corners(1 - parity)).into())
}
