//! The parser: a map, checked for its walls and packed into bitboards.

use common::parse::{self, among, error_at, grid};
use common::prelude::*;

use crate::{Cells, Valley};

const WALL: u8 = b'#';
const GROUND: u8 = b'.';
const EXPEDITION: u8 = b'E';

/// What the puzzle's drawings add to a map: the expedition, and counts of blizzards that share a cell.
const MARKS: [u8; 4] = [EXPEDITION, b'2', b'3', b'4'];

const ARROWS: [u8; 4] = *b"^>v<";

pub(crate) fn read(input: &str) -> Result<Valley> {
    let is_cell = |cell| among(&[WALL, GROUND])(cell) | among(&ARROWS)(cell) | among(&MARKS)(cell);
    let map = parse::all(input, grid("`#`, `.` or a blizzard", is_cell))?;
    let fault =
        |x: usize, y: usize, why: &str| error_at(input, &input[y * (map.width() + 1) + x..], why);
    ensure!(
        map.width() > 2 && map.height() > 2,
        fault(0, 0, "a valley needs room between its walls")
    );
    let (width, height) = (map.width() - 2, map.height() - 2);
    let is_entrance = |at: Point| at.y == 0 && map[at] == EXPEDITION;
    if let Some(at) = map.points_where(|&cell| among(&MARKS)(cell)).find(|&at| !is_entrance(at)) {
        let why = format!(
            "this `{}` marks a drawing of a later minute; the valley is needed as it starts",
            char::from(map[at])
        );
        bail!(fault(at.x, at.y, &why));
    }

    let gap = |y: usize| {
        let mut gaps = map.row(y).iter().enumerate().filter(|&(_, &cell)| cell != WALL);
        match (gaps.next(), gaps.next()) {
            (Some((x, &(GROUND | EXPEDITION))), None) if (1..=width).contains(&x) => Ok(x - 1),
            _ => Err(fault(0, y, "this wall needs exactly one gap, and not in a corner")),
        }
    };
    let (entrance, exit) = (Point::new(gap(0)?, 0), Point::new(gap(height + 1)?, height - 1));

    let (mut up, mut down) = (Cells::new(width, 2 * height), Cells::new(width, 2 * height));
    let (mut left, mut right) = (Cells::new(2 * width, height), Cells::new(2 * width, height));
    for y in 0..height {
        let row = map.row(y + 1);
        let is_walled = row[0] == WALL && row[width + 1] == WALL && !row[1..=width].contains(&WALL);
        ensure!(is_walled, fault(0, y + 1, "this row needs a wall at each end, and none between"));
        let inside = &row[1..=width];
        for y in [y, height + y] {
            up.insert_row(y, inside, b'^');
            down.insert_row(y, inside, b'v');
        }
        let twice = inside.repeat(2);
        left.insert_row(y, &twice, b'<');
        right.insert_row(y, &twice, b'>');
    }
    let blizzards = [up, right, down, left];
    Ok(Valley { width, height, blizzards, entrance, exit, crossing: Shared::default() })
}
