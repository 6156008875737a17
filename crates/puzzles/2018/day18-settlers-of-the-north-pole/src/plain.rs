//! Each acre looks at its eight neighbours in turn, and each map is compared with all the earlier ones.

use common::grid::Touch;
use common::prelude::*;

use crate::{Area, LONG_WAIT, LUMBERYARD, Map, SHORT_WAIT, TREES, next_acre, resource_value};

/// The resource value at the end of this part's wait.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let wait = if part == Part::One { SHORT_WAIT } else { LONG_WAIT };
    let mut budget = Budget::for_plain(100_000_000);
    let mut map = Area::parse(input)?.start;
    let mut earlier = Vec::new();
    for minute in 0..wait {
        budget.spend(10 * map.cells().len() + minute)?;
        if let Some(first) = earlier.iter().position(|other| *other == map) {
            let last = first + (wait - first) % (minute - first);
            return Ok(resource_value(&earlier[last]).into());
        }
        earlier.push(map.clone());
        map = next_minute(&map);
    }
    Ok(resource_value(&map).into())
}

fn next_minute(map: &Map) -> Map {
    Grid::from_fn(map.width(), map.height(), |acre| {
        let count =
            |kind| map.neighbours(acre, Touch::Corners).filter(|&it| map[it] == kind).count();
        next_acre(map[acre], count(TREES) as u8, count(LUMBERYARD) as u8)
    })
}
