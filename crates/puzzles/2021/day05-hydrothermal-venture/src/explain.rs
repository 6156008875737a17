//! The working: the lines by heading, and a map of how often each cell is covered.

use common::prelude::*;
use common::text::counted;

use crate::Floor;
use crate::vent::{Area, Cell, Heading, Vent};

/// The most columns and rows of the map that an explanation shows.
const SHOWN: [i64; 2] = [72, 20];
/// The longest side of a picture. A larger map has several cells to a pixel.
const PICTURE_SIDE: u128 = 2048;
/// How many pixels the lines of a picture may pass through in all.
const MOST_STROKES: u64 = 200_000_000;

pub(crate) fn explain(floor: &Floor, out: &mut Explanation) {
    let map = Area::around(&floor.vents);
    let lines = counted(floor.vents.len(), "line");
    out.line(format_args!("{lines}, between {} and {}. Both ends count.", map.min, map.max));
    let names = ["horizontal", "vertical", "diagonal \\", "diagonal /"];
    let rows = Heading::ALL.into_iter().zip(names).map(|(heading, name)| {
        let vents = floor.vents.iter().filter(|vent| vent.heading == heading);
        let length: u128 = vents.clone().map(|vent| u128::from(vent.steps) + 1).sum();
        [name.to_owned(), vents.count().to_string(), length.to_string()]
    });
    out.table(["heading", "lines", "total length"], rows, 4);

    for (part, which) in [(Part::One, "horizontal and vertical lines"), (Part::Two, "lines")] {
        out.part(part, |out| {
            let area = shown(map);
            out.line(format_args!(
                "How many {which} cover each cell from {} to {} (# is ten or more):",
                area.min, area.max
            ));
            let counts = Heading::of_part(part);
            let vents = floor.vents.iter().filter(|vent| counts.contains(&vent.heading));
            let cover = cover(vents.filter_map(|vent| vent.inside(area)), area, 1);
            out.drawing(cover.width(), cover.height(), |point| match cover[point] {
                0 => '.',
                lines => char::from_digit(lines.into(), 10).unwrap_or('#'),
            });
            out.line(format_args!("cells with 2 or more, in all: {}", floor.overlaps(part)?));
            Ok(())
        });
    }
}

/// The whole of a small map, or the middle of a large one.
fn shown(Area { min, max }: Area) -> Area {
    let span = |min: i64, max: i64, most: i64| {
        let spare = max.abs_diff(min).saturating_sub(most.cast_unsigned() - 1);
        let first = min.saturating_add_unsigned(spare / 2);
        (first, max.min(first.saturating_add(most - 1)))
    };
    let (x, y) = (span(min.x, max.x, SHOWN[0]), span(min.y, max.y, SHOWN[1]));
    Area { min: Cell { x: x.0, y: y.0 }, max: Cell { x: x.1, y: y.1 } }
}

pub(crate) fn picture(floor: &Floor) -> Result<Picture> {
    let map = Area::around(&floor.vents);
    let zoom = map.longer_side().div_ceil(PICTURE_SIDE) as u64;
    let strokes: u64 = floor.vents.iter().map(|vent| vent.steps / zoom + 1).sum();
    ensure!(strokes <= MOST_STROKES, "there are too many lines to draw");
    Ok(cover(floor.vents.iter().copied(), map, zoom).map(|lines| match lines {
        0 => Colour::NIGHT,
        1 => Colour::SEA,
        2 => Colour::GOLD,
        _ => Colour::CORAL,
    }))
}

/// How many of the lines, which lie in the area, pass through each square of `zoom` cells a side.
fn cover(vents: impl Iterator<Item = Vent>, area: Area, zoom: u64) -> Grid<u8> {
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
