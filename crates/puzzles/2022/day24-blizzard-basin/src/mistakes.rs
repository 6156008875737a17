//! The classic mistakes.

use common::prelude::*;

use crate::Valley;

pub(crate) fn all() -> Vec<Mistake<Valley>> {
    vec![
        Mistake::in_one(
            "the blizzards blow out of the valley, and do not come back in",
            |valley| crossing(valley, [1 << 30; 2], true),
        ),
        Mistake::in_one("the blizzards wrap round the whole map, walls included", |valley| {
            crossing(valley, [valley.width + 2, valley.height + 2], true)
        }),
        Mistake::in_one("the expedition may not wait once it is inside the valley", |valley| {
            crossing(valley, [valley.width, valley.height], false)
        }),
        Mistake::in_one(
            "the expedition may step off the map, and walk round outside the walls",
            |valley| Ok(valley.crossing()?.min(valley.width + valley.height + 8).into()),
        ),
        Mistake::in_two("the blizzards start afresh for every trip", |valley| {
            Ok((2 * valley.crossing()? + back(valley, 0)?).into())
        }),
        Mistake::in_two("the last trip is left out", |valley| {
            Ok(back(valley, valley.crossing()?)?.into())
        }),
        Mistake::in_two("the first trip is left out of the total", |valley| {
            let there = valley.crossing()?;
            Ok((across(valley, back(valley, there)?)? - there).into())
        }),
        Mistake::in_two("the minutes at which the three trips end are added up", |valley| {
            let there = valley.crossing()?;
            let back = back(valley, there)?;
            Ok((there as u64 + back as u64 + across(valley, back)? as u64).into())
        }),
        Mistake::in_two(
            "the last trip sets the clock to the second trip's length, and not to the total",
            |valley| {
                let there = valley.crossing()?;
                Ok((there + across(valley, back(valley, there)? - there)?).into())
            },
        ),
        Mistake::in_two(
            "the expedition may step sideways from the exit, into the bottom wall",
            |valley| {
                let there = along_the_wall(valley, valley.entrance, valley.exit, 0)?;
                let back = along_the_wall(valley, valley.exit, valley.entrance, there)?;
                Ok(along_the_wall(valley, valley.entrance, valley.exit, back)?.into())
            },
        ),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

fn across(valley: &Valley, start: usize) -> Result<usize> {
    valley.trip(valley.entrance, valley.exit, start, |_, _| {})
}

fn back(valley: &Valley, start: usize) -> Result<usize> {
    valley.trip(valley.exit, valley.entrance, start, |_, _| {})
}

/// Part one, if the blizzards come round after `laps` columns and rows.
fn crossing(valley: &Valley, laps: [usize; 2], may_wait: bool) -> Result<Answer> {
    let mut budget = Budget::new(500_000, || anyhow!("the valley takes too long to cross"));
    let mut reached = FastSet::default();
    let mut minute = 0;
    while !reached.contains(&Point::new(valley.exit.x, valley.height)) {
        budget.spend(10 + reached.len())?;
        minute += 1;
        let steps = reached.iter().flat_map(|&at| Vec2::from(at).neighbours());
        let mut next = FastSet::default();
        next.reserve(4 * reached.len());
        next.extend(steps.filter_map(Vec2::point));
        next.insert(Point::new(valley.entrance.x, 1));
        if may_wait {
            next.extend(reached);
        }
        next.retain(|&at| valley.inside.contains(at) && !valley.has_blizzard(at, minute, laps));
        reached = next;
    }
    Ok((minute + 1).into())
}

/// When a trip ends, if the bottom wall can be walked along, and left upwards at any place.
fn along_the_wall(valley: &Valley, from: Point, to: Point, mut minute: usize) -> Result<usize> {
    let mut budget = Budget::new(3_000_000, || anyhow!("the valley takes too long to cross"));
    let Valley { width, height, entrance, exit, .. } = *valley;
    let mut reached = Grid::new(width + 2, height + 2, false);
    reached[from] = true;
    while !reached[to] {
        budget.spend(reached.cells().len())?;
        minute += 1;
        let mut next = reached.map(|_| false);
        next[entrance] = reached[entrance] || reached[Point::new(entrance.x, 1)];
        for y in 1..=height + 1 {
            let (above, row) = (reached.row(y - 1), reached.row(y));
            for x in 1..=width {
                let is_beside = row[x - 1..=x + 1].contains(&true);
                next.row_mut(y)[x] = if y > height {
                    is_beside || (x == exit.x && above[x])
                } else {
                    (is_beside || above[x] || reached.row(y + 1)[x])
                        && !valley.has_blizzard(Point::new(x, y), minute, [width, height])
                };
            }
        }
        reached = next;
    }
    Ok(minute)
}
