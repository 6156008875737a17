//! One tile at a time, by the four patterns.

use common::prelude::*;

use crate::Room;

const TRAP: bool = true;
const SAFE: bool = false;

/// The number of safe tiles.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let room = Room::parse_with(input, settings)?;
    count_safe(room.first_row, room.rows[part.index()], next_row)
}

/// The safe tiles in this many rows, if `next` makes each from the one before.
pub(crate) fn count_safe(
    mut row: Vec<bool>,
    rows: usize,
    next: fn(&[bool]) -> Vec<bool>,
) -> Result<Answer> {
    Budget::for_plain(500_000_000).spend(rows.saturating_mul(row.len()))?;
    let mut safe = 0;
    for _ in 0..rows {
        safe += row.iter().filter(|&&tile| tile == SAFE).count();
        row = next(&row);
    }
    Ok(safe.into())
}

pub(crate) fn next_row(row: &[bool]) -> Vec<bool> {
    row_between(SAFE, row, SAFE)
}

/// The next row, if these two tiles stand beyond the ends of this one.
pub(crate) fn row_between(left: bool, row: &[bool], right: bool) -> Vec<bool> {
    let traps = [[TRAP, TRAP, SAFE], [SAFE, TRAP, TRAP], [TRAP, SAFE, SAFE], [SAFE, SAFE, TRAP]];
    let padded = [&[left], row, &[right]].concat();
    padded.array_windows().map(|above| traps.contains(above)).collect()
}
