//! The working: the first rows, and the count as it grows.

use std::iter::successors;

use common::prelude::*;

use crate::Room;
use crate::generate::text;
use crate::plain::next_row;

/// How many rows are shown.
const SHOWN: usize = 10;

const MAX_PIXELS: u64 = 4_000_000;

impl Explain for Room {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["Safe tiles are gold, and traps dark", ""];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            out.line("The first rows, and how many safe tiles each has:");
            let line = |row: Vec<bool>| {
                let safe = row.iter().filter(|&&trap| !trap).count();
                format!("{}  {safe}", text(&row))
            };
            out.list(rows(self).take(SHOWN.min(self.rows[0])).map(line), SHOWN);
            totals(self, self.rows[0], out)
        });
        out.part(Part::Two, |out| totals(self, self.rows[1], out));
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        if part == Part::Two {
            return Ok(None);
        }
        ensure!(self.tiles(self.rows[0]) <= MAX_PIXELS, "the floor is too large to draw");
        let colour = |trap| if trap { Colour::NIGHT } else { Colour::GOLD };
        let cells = rows(self).take(self.rows[0]).flatten().map(colour).collect();
        Ok(Some(Picture::from_cells(self.first_row.len(), self.rows[0], cells)))
    }
}

fn rows(room: &Room) -> impl Iterator<Item = Vec<bool>> {
    successors(Some(room.first_row.clone()), |row| Some(next_row(row)))
}

/// The counts after 1, 10, 100 and so on of the rows, and after all of them.
fn totals(room: &Room, all: usize, out: &mut Explanation) -> Result<()> {
    let stops = successors(Some(1), |rows| Some(10 * rows)).take_while(|&rows| rows < all);
    let mut table = Vec::new();
    for rows in stops.chain([all]) {
        let safe = room.safe_tiles(rows)?;
        table.push([rows as u64, room.tiles(rows) - safe, safe]);
    }
    out.line("The totals from the top:");
    out.table(["rows", "traps", "safe"], table, SHOWN);
    Ok(())
}
