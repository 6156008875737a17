//! Counting what each asteroid sees, with a table of directions.
//!
//! Cells are numbered in reading order, as if the rows were twice as long. Then the difference between two
//! cells' numbers tells their offset. In a map that is 3 wide, `1,0` is 1, `-1,1` is 5 and `-2,2` is 10.

use common::prelude::*;

use crate::ASTEROID;

/// How many others each asteroid sees, in reading order.
pub(crate) fn counts(map: &Grid<u8>) -> Vec<usize> {
    let directions = directions(map.width(), map.height());
    let asteroids = map.points_where(|&cell| cell == ASTEROID);
    let cells: Vec<_> = asteroids.map(|Point { x, y }| 2 * map.width() * y + x).collect();
    let mut counts = vec![0; cells.len()];
    // For each direction, the last station that has seen something there.
    let mut seen_from = vec![usize::MAX; directions.len()];
    for (station, &own) in cells.iter().enumerate() {
        let mut seen = 0;
        // In reading order, the nearest asteroid in each direction comes first.
        for (&other, count) in cells.iter().zip(&mut counts).skip(station + 1) {
            let last = &mut seen_from[directions[other - own]];
            let is_seen = *last != station;
            *last = station;
            *count += usize::from(is_seen);
            seen += usize::from(is_seen);
        }
        counts[station] += seen;
    }
    counts
}

/// For each offset to a later cell, the shortest that points the same way. As in the sieve of
/// Eratosthenes, an offset that is not a multiple of an earlier one marks all its own multiples.
fn directions(width: usize, height: usize) -> Vec<usize> {
    let mut directions = vec![0; 2 * width * height];
    for offset in 1..directions.len() {
        if directions[offset] == 0 {
            let column = offset % (2 * width);
            let across = column.min(2 * width - column);
            let multiples = (offset..directions.len()).step_by(offset);
            for (multiple, _) in multiples.zip(1..).take_while(|&(_, times)| times * across < width)
            {
                directions[multiple] = offset;
            }
        }
    }
    directions
}
