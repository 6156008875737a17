//! The working: the lines by heading, and a map of how often each cell is covered.

use common::prelude::*;
use common::text::counted;

use crate::Floor;
use crate::vent::{Area, Heading, Vent};

/// The most columns and rows of a map that an explanation draws.
const DRAWN: [u64; 2] = [80, 24];
/// The longest side of a picture. A larger map has several cells to a pixel.
const PICTURE_SIDE: u128 = 2048;
/// How many pixels the lines of a picture may pass through in all.
const MOST_STROKES: u64 = 200_000_000;

impl Explain for Floor {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["blue: one line; gold: two; red: three or more"; 2];

    fn working(&self, out: &mut Explanation) {
        let map = Area::around(&self.vents);
        let lines = counted(self.vents.len(), "line");
        out.line(format_args!("{lines}, between {} and {}. Both ends count.", map.min, map.max));
        let names = ["horizontal", "vertical", "diagonal \\", "diagonal /"];
        let rows = Heading::ALL.into_iter().zip(names).map(|(heading, name)| {
            let vents = self.vents.iter().filter(|vent| vent.heading == heading);
            let length: u128 = vents.clone().map(|vent| u128::from(vent.steps) + 1).sum();
            [name.to_owned(), vents.count().to_string(), length.to_string()]
        });
        out.table(["heading", "lines", "total length"], rows, 4);

        let [right, bottom] = map.offset(map.max);
        for part in Part::BOTH {
            out.part(part, |out| {
                if right < DRAWN[0] && bottom < DRAWN[1] {
                    draw(self, part, map, out);
                } else {
                    first_lines(self, part, out)?;
                }
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let map = Area::around(&self.vents);
        let zoom = map.longer_side().div_ceil(PICTURE_SIDE) as u64;
        let strokes: u64 = self.vents.iter().map(|vent| vent.steps / zoom + 1).sum();
        ensure!(strokes <= MOST_STROKES, "there are too many lines to draw");
        Ok(Some(cover(self.vents.iter().copied(), map, zoom).map(|lines| match lines {
            0 => Colour::NIGHT,
            1 => Colour::SEA,
            2 => Colour::GOLD,
            _ => Colour::CORAL,
        })))
    }
}

fn draw(floor: &Floor, part: Part, map: Area, out: &mut Explanation) {
    out.line(format_args!(
        "The lines on each cell, from {} at the top left (# is over 9):",
        map.min
    ));
    let vents = floor.vents.iter().filter(|vent| Heading::of_part(part).contains(&vent.heading));
    let cover = cover(vents.copied(), map, 1);
    out.drawing(cover.width(), cover.height(), |point| match cover[point] {
        0 => '.',
        lines => char::from_digit(lines.into(), 10).unwrap_or('#'),
    });
}

/// The answers for the start of the input, with which a wrong count can be tracked down.
fn first_lines(floor: &Floor, part: Part, out: &mut Explanation) -> Result<()> {
    let mut rows = Vec::new();
    for count in [1, 2, 5, 10, 20, 50, 100, 200].into_iter().filter(|&n| n <= floor.vents.len()) {
        let start = Floor::new(floor.vents[..count].to_vec());
        rows.push([count as u128, start.overlaps(part)?]);
    }
    out.line("The map is too large to draw. With only the first lines of the input:");
    out.table(["lines", "overlaps"], rows, 8);
    Ok(())
}

/// How many of the lines, which lie in the area, pass through each square of `zoom` cells a side.
pub(crate) fn cover(vents: impl Iterator<Item = Vent>, area: Area, zoom: u64) -> Grid<u8> {
    let square = |cell| area.offset(cell).map(|offset| (offset / zoom) as usize);
    let [right, bottom] = square(area.max);
    let mut cover = Grid::new(right + 1, bottom + 1, 0_u8);
    for vent in vents {
        let [mut x, mut y] = square(vent.start);
        for _ in 0..=vent.steps / zoom {
            cover[Point { x, y }] = cover[Point { x, y }].saturating_add(1);
            x = x.wrapping_add_signed(vent.step[0].into());
            y = y.wrapping_add_signed(vent.step[1].into());
        }
    }
    cover
}
