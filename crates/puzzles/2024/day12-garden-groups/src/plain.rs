//! A flood fill of each region, and a look at every edge of every plot.

use common::grid::Touch;
use common::prelude::*;

/// Adds up each region's area times its perimeter, or times its sides.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let rows: Vec<&str> = input.split_whitespace().collect();
    let plots = Grid::from_cells(rows[0].len(), rows.len(), rows.concat().into_bytes());
    let price = |region: Vec<Vec2>| region.len() as u64 * fences(&plots, &region, part) as u64;
    Ok(regions(&plots, Touch::Sides).map(price).sum::<u64>().into())
}

/// The plots of each region, starting with the one that is first in reading order.
pub(crate) fn regions(plots: &Grid<u8>, touch: Touch) -> impl Iterator<Item = Vec<Vec2>> {
    let mut is_found = plots.map(|_| false);
    plots.points().filter_map(move |start| {
        let mut region = Vec::new();
        let mut stack = vec![start];
        while let Some(plot) = stack.pop() {
            if !is_found[plot] {
                is_found[plot] = true;
                region.push(plot.into());
                let around = plots.neighbours(plot, touch);
                stack.extend(around.filter(|&next| plots[next] == plots[start] && !is_found[next]));
            }
        }
        (!region.is_empty()).then_some(region)
    })
}

/// Counts every piece of fence, or in part two only the piece with which a side begins.
pub(crate) fn fences(plots: &Grid<u8>, region: &[Vec2], part: Part) -> usize {
    let is_same = |plot: Vec2| plots.at(plot) == Some(&plots[region[0]]);
    let has_fence = |plot: Vec2, way: Direction| is_same(plot) && !is_same(plot + way.step());
    let edges = region.iter().flat_map(|&plot| Direction::ALL.map(|way| (plot, way)));
    let fences = edges.filter(|&(plot, way)| has_fence(plot, way));
    match part {
        Part::One => fences.count(),
        Part::Two => {
            fences.filter(|&(plot, way)| !has_fence(plot + way.left().step(), way)).count()
        }
    }
}
