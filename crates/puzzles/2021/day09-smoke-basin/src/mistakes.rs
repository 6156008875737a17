//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::{HeightMap, RIDGE, largest_three};

pub(crate) fn all() -> Vec<Mistake<HeightMap>> {
    vec![
        Mistake::in_one(
            "the heights of the low points are added up without adding 1 to each",
            |map| Ok((map.total_risk() - map.low_points().count() as u64).into()),
        ),
        Mistake::in_one("the low points are counted, and their risks are not added up", |map| {
            Ok(map.low_points().count().into())
        }),
        Mistake::in_one(
            "a point that is only as low as its lowest neighbour counts as a low point",
            |map| {
                let is_low = |&point: &Point| map.heights[point] <= map.lowest_beside(point);
                Ok(risk(map, map.heights.points().filter(is_low)))
            },
        ),
        Mistake::in_one("a low point must be lower than its diagonal neighbours too", |map| {
            Ok(also_below(map, |point| map.heights.neighbours(point, Touch::Corners)))
        }),
        Mistake::in_one(
            "an index of -1 makes the last row or column a neighbour of the first",
            |map| {
                let before = |at: usize, size: usize| at.checked_sub(1).unwrap_or(size - 1);
                let (width, height) = (map.heights.width(), map.heights.height());
                Ok(also_below(map, |Point { x, y }| {
                    [Point::new(before(x, width), y), Point::new(x, before(y, height))]
                }))
            },
        ),
        Mistake::in_one("no point on the edge of the map counts as a low point", |map| {
            let is_inside =
                |&point: &Point| map.heights.neighbours(point, Touch::Sides).count() == 4;
            Ok(risk(map, map.low_points().filter(is_inside)))
        }),
        Mistake::in_two(
            "a basin spreads only to neighbours that are exactly one higher",
            gentle_basins,
        ),
        Mistake::in_two("the three largest sizes are added, and not multiplied", |map| {
            Ok(largest_three(map.basins().sizes())?.iter().map(|it| it.0).sum::<usize>().into())
        }),
        Mistake::in_two("the sizes are sorted as text, and not as numbers", |map| {
            let mut sizes = map.basins().sizes().to_vec();
            sizes.sort_by_cached_key(usize::to_string);
            product(&sizes[sizes.len().saturating_sub(3)..])
        }),
        Mistake::in_two("a basin's size leaves out its low point", |map| {
            product(&map.basins().sizes().iter().map(|size| size - 1).collect::<Vec<_>>())
        }),
        Mistake::in_two("basins of equal size count as one among the three largest", |map| {
            let mut sizes = map.basins().sizes().to_vec();
            sizes.sort_unstable();
            sizes.dedup();
            product(&sizes)
        }),
    ]
}

fn risk(map: &HeightMap, lows: impl Iterator<Item = Point>) -> Answer {
    lows.map(|point| u64::from(map.heights[point]) + 1).sum::<u64>().into()
}

/// The risk of the low points that are lower than some `others` as well.
fn also_below<I: IntoIterator<Item = Point>>(
    map: &HeightMap,
    others: impl Fn(Point) -> I,
) -> Answer {
    let is_low =
        |&low: &Point| others(low).into_iter().all(|it| map.heights[low] < map.heights[it]);
    risk(map, map.low_points().filter(is_low))
}

fn product(sizes: &[usize]) -> Result<Answer> {
    Ok(largest_three(sizes)?.iter().map(|&(size, _)| size as u128).product::<u128>().into())
}

fn gentle_basins(map: &HeightMap) -> Result<Answer> {
    let mut is_taken = map.heights.map(|&height| height == RIDGE);
    let size = |low: Point| {
        let (mut waiting, mut size) = (vec![low], 0);
        while let Some(point) = waiting.pop() {
            if !std::mem::replace(&mut is_taken[point], true) {
                size += 1;
                let beside = map.heights.neighbours(point, Touch::Sides);
                waiting.extend(beside.filter(|&next| map.heights[next] == map.heights[point] + 1));
            }
        }
        size
    };
    product(&map.low_points().map(size).collect::<Vec<_>>())
}
