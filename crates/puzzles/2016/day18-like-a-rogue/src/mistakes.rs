//! The classic mistakes.

use common::prelude::*;

use crate::Room;
use crate::plain::{count_safe, next_row, row_between};

const TRAPS: &str = "the traps are counted, and not the safe tiles";
const FROM_SECOND: &str = "the count starts at the second row, and so ends one row too late";

pub(crate) fn all() -> Vec<Mistake<Room>> {
    vec![
        Mistake::in_one(TRAPS, |room| traps(room, room.rows[0])),
        Mistake::in_two(TRAPS, |room| traps(room, room.rows[1])),
        Mistake::in_one(FROM_SECOND, |room| from_second_row(room).part_one()),
        Mistake::in_two(FROM_SECOND, |room| from_second_row(room).part_two()),
        Mistake::in_one("the first row is left out of the count", |room| {
            Ok((room.safe_tiles(room.rows[0])? - room.safe_tiles(1)?).into())
        }),
        Mistake::in_one("the tiles beyond the walls count as traps", |room| {
            by_rule(room, |row| row_between(true, row, true))
        }),
        Mistake::in_one(
            "the index −1 wraps round, so that the first tile sees the last",
            |room| by_rule(room, |row| row_between(row[row.len() - 1], row, false)),
        ),
        Mistake::in_one(
            "the row is changed in place, so that a tile sees its new neighbour",
            |room| by_rule(room, in_place),
        ),
        Mistake::in_two("there are 40,000 rows, and not 400,000", |room| {
            Ok(room.safe_tiles(room.rows[1] / 10)?.into())
        }),
    ]
}

fn traps(room: &Room, rows: usize) -> Result<Answer> {
    Ok((room.tiles(rows) - room.safe_tiles(rows)?).into())
}

fn from_second_row(room: &Room) -> Room {
    Room { first_row: next_row(&room.first_row), rows: room.rows }
}

/// Part one, if each row comes from the last by another rule.
fn by_rule(room: &Room, next: fn(&[bool]) -> Vec<bool>) -> Result<Answer> {
    count_safe(room.first_row.clone(), room.rows[0], next)
}

fn in_place(row: &[bool]) -> Vec<bool> {
    let mut padded = [&[false], row, &[false]].concat();
    for index in 1..=row.len() {
        padded[index] = padded[index - 1] != padded[index + 1];
    }
    padded[1..=row.len()].to_vec()
}
