//! Every pair of red tiles, checked on a compressed map.

use common::parse::integer_array;
use common::prelude::*;

type Tile = [i64; 2];

/// Tries every rectangle, and in part two looks for a bare tile in it.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let lines = input.lines().filter(|line| !line.trim().is_empty());
    let red: Vec<Tile> = lines.map(integer_array).collect::<Result<_, _>>()?;
    let is_loop =
        red.iter().zip(red[1..].iter().chain(&red)).all(|(a, b)| a[0] == b[0] || a[1] == b[1]);
    ensure!(is_loop || part == Part::One, "the red tiles make no loop");
    let mut budget = Budget::for_plain(2_000_000_000);
    budget.spend(red.len().saturating_pow(if part == Part::One { 2 } else { 3 }))?;

    // Coordinate compression: the column after a red tile's stands for all those up to the next.
    let [xs, ys] = [0, 1].map(|axis| {
        let mut kept: Vec<_> = red.iter().flat_map(|tile| [tile[axis], tile[axis] + 1]).collect();
        kept.sort_unstable();
        kept.dedup();
        kept
    });
    let map = (part == Part::Two).then(|| {
        Grid::from_fn(xs.len(), ys.len(), |at| u8::from(is_coloured(&red, [xs[at.x], ys[at.y]])))
    });
    let span = |kept: &[i64], a: i64, b: i64| {
        kept.partition_point(|&it| it < a.min(b))..kept.partition_point(|&it| it <= a.max(b))
    };

    let mut best = 0;
    for (index, &[x1, y1]) in red.iter().enumerate() {
        for &[x2, y2] in &red[..index] {
            let area = (x1.abs_diff(x2) + 1) * (y1.abs_diff(y2) + 1);
            let has_bare_tile = |map: &Grid<u8>| {
                let columns = span(&xs, x1, x2);
                span(&ys, y1, y2).any(|y| map.row(y)[columns.clone()].contains(&0))
            };
            if area > best && !map.as_ref().is_some_and(has_bare_tile) {
                best = area;
            }
        }
    }
    Ok(best.into())
}

/// Ray casting: a tile is coloured if it is on the loop, or has an odd number of edges to its left.
pub(crate) fn is_coloured(red: &[Tile], [x, y]: Tile) -> bool {
    let mut is_inside = false;
    for (&[x1, y1], &[x2, y2]) in red.iter().zip(red[1..].iter().chain(red)) {
        if (x1.min(x2)..=x1.max(x2)).contains(&x) && (y1.min(y2)..=y1.max(y2)).contains(&y) {
            return true;
        }
        is_inside ^= x1 < x && (y1.min(y2)..y1.max(y2)).contains(&y);
    }
    is_inside
}
