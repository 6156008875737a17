//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::Garden;
use crate::plain::{fences, regions};

pub(crate) fn all() -> Vec<Mistake<Garden>> {
    vec![
        Mistake::in_one("all the plots with one letter are one region, even if apart", |garden| {
            Ok(by_letter(garden))
        }),
        Mistake::in_one("plots that touch only at a corner are in one region", |garden| {
            Ok(price(garden, Touch::Corners, |plots, region| fences(plots, region, Part::One)))
        }),
        Mistake::in_one(
            "a perimeter counts the plots next to a region, each only once",
            |garden| {
                Ok(price(garden, Touch::Sides, |plots, region| {
                    let outside = edges(plots, region).map(|(plot, way)| plot + way.step());
                    outside.collect::<FastSet<_>>().len()
                }))
            },
        ),
        Mistake::in_two(
            "a side runs straight on through a point where its region touches itself diagonally",
            |garden| Ok(with_fewer_sides(garden, pinches)),
        ),
        Mistake::in_two(
            "a point where a region touches itself diagonally counts as one corner, not two",
            |garden| Ok(with_fewer_sides(garden, |plots, region| pinches(plots, region) / 2)),
        ),
        Mistake::in_two(
            "an outer corner does not count if the plot diagonally across has the same letter",
            |garden| Ok(with_fewer_sides(garden, |plots, region| across(plots, region).count())),
        ),
        Mistake::in_two(
            "fences in one line count as one side, even with a gap between",
            |garden| {
                Ok(price(garden, Touch::Sides, |plots, region| {
                    let line = |(plot, way): (Vec2, Direction)| (way, plot.dot(way.step()));
                    edges(plots, region).map(line).collect::<FastSet<_>>().len()
                }))
            },
        ),
    ]
}

/// A way to count something about a region.
type Measure = fn(&Grid<u8>, &[Vec2]) -> usize;

fn price(garden: &Garden, touch: Touch, measure: impl Fn(&Grid<u8>, &[Vec2]) -> usize) -> Answer {
    let price = |region: Vec<Vec2>| region.len() as u64 * measure(&garden.plots, &region) as u64;
    regions(&garden.plots, touch).map(price).sum::<u64>().into()
}

fn with_fewer_sides(garden: &Garden, lost: Measure) -> Answer {
    price(garden, Touch::Sides, |plots, region| {
        fences(plots, region, Part::Two) - lost(plots, region)
    })
}

fn by_letter(garden: &Garden) -> Answer {
    let mut letters = [(0, 0); 128];
    for region in regions(&garden.plots, Touch::Sides) {
        let (area, perimeter) = &mut letters[usize::from(garden.plots[region[0]])];
        *area += region.len() as u64;
        *perimeter += fences(&garden.plots, &region, Part::One) as u64;
    }
    letters.iter().map(|(area, perimeter)| area * perimeter).sum::<u64>().into()
}

/// Each piece of a region's fence, as a plot and the way out of it.
fn edges(plots: &Grid<u8>, region: &[Vec2]) -> impl Iterator<Item = (Vec2, Direction)> {
    let all = region.iter().flat_map(|&plot| Direction::ALL.map(|way| (plot, way)));
    all.filter(|&(plot, way)| plots.at(plot + way.step()) != plots.at(plot))
}

/// The plots with a region's letter that lie diagonally across from its outer corners.
fn across(plots: &Grid<u8>, region: &[Vec2]) -> impl Iterator<Item = Vec2> {
    edges(plots, region).filter_map(|(plot, way)| {
        let beside = plot + way.left().step();
        let across = beside + way.step();
        (plots.at(beside) != plots.at(plot) && plots.at(across) == plots.at(plot)).then_some(across)
    })
}

/// How many of a region's corners touch another of its corners.
fn pinches(plots: &Grid<u8>, region: &[Vec2]) -> usize {
    let own: FastSet<_> = region.iter().collect();
    across(plots, region).filter(|plot| own.contains(plot)).count()
}
