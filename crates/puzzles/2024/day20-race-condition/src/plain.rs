//! Every pair of track cells tried as the two ends of a cheat.

use common::prelude::*;
use common::search::breadth_first;

/// Counts the cheats that save enough.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let input = input.replace('1', "#").replace('2', if input.contains('E') { "." } else { "E" });
    let mut track = FastMap::default();
    for (y, row) in (0..).zip(input.split_whitespace()) {
        let open = (0..).zip(row.chars()).filter(|&(_, cell)| cell != '#');
        track.extend(open.map(|(x, cell)| (Vec2::new(x, y), cell)));
    }
    let times_from = |mark| -> Vec<(Vec2, usize)> {
        let origin = track.keys().copied().filter(|cell| track[cell] == mark);
        let around =
            |cell: &Vec2| cell.neighbours().into_iter().filter(|it| track.contains_key(it));
        breadth_first(origin, around).collect()
    };
    let (from_start, to_end) = (times_from('S'), times_from('E'));
    let (_, race) =
        from_start.iter().find(|(cell, _)| track[cell] == 'E').context("no way to E")?;

    let longest = if part == Part::One { 2 } else { 20 };
    let saving: usize = settings.get(crate::SAVING)?;
    Budget::for_plain(4_000_000_000).spend(from_start.len().saturating_mul(to_end.len()))?;
    let mut count = 0_u64;
    for &(start, before) in &from_start {
        for &(end, after) in &to_end {
            let cheat = start.manhattan(end) as usize;
            count += u64::from(cheat <= longest && before + cheat + after + saving <= *race);
        }
    }
    Ok(count.into())
}
