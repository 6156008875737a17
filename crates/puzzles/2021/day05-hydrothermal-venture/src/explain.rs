//! The working: the lines by heading, and a map of how often each cell is covered.

use std::fmt;

use common::prelude::*;
use common::text::counted;

use crate::{Floor, Vent, bounds, overlaps};

/// The longest side of a picture. A larger map has several cells to a pixel.
const PICTURE_SIDE: u64 = 2048;

/// The most cells of a map that is drawn as text in full.
const MAX_DRAWN: i64 = 4_000_000;

impl Explain for Floor {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["blue: one line; gold: two; red: three or more"; 2];

    fn working(&self, out: &mut Explanation) {
        let (corner, size) = bounds(&self.vents);
        let lines = counted(self.vents.len(), "line");
        let far_corner = corner + size - Vec2::new(1, 1);
        out.line(format_args!("{lines}, between {corner} and {far_corner}. Both ends count."));
        let rows = ["horizontal", "vertical", "neither"].map(|name| {
            let vents = self.vents.iter().filter(|vent| vent.heading() == name);
            let length: i64 = vents.clone().map(|vent| vent.steps() + 1).sum();
            [name.to_owned(), vents.count().to_string(), length.to_string()]
        });
        out.table(["heading", "lines", "total length"], rows, 3);

        let fits = size.x as usize <= out.limit(80) && size.y as usize <= out.limit(24);
        for part in Part::BOTH {
            out.part(part, |out| {
                if fits && size.x * size.y <= MAX_DRAWN {
                    draw(self, part, out);
                    return Ok(());
                }
                first_lines(self, part, out)
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let (_, size) = bounds(&self.vents);
        let zoom = (size.x.max(size.y) as u64).div_ceil(PICTURE_SIDE);
        Ok(Some(cover(self, part, zoom as i64).map(|lines| match lines {
            0 => Colour::NIGHT,
            1 => Colour::SEA,
            2 => Colour::GOLD,
            _ => Colour::CORAL,
        })))
    }
}

fn draw(floor: &Floor, part: Part, out: &mut Explanation) {
    let (corner, _) = bounds(&floor.vents);
    out.line(format_args!("The lines on each cell, from {corner} at the top left (# is over 9):"));
    let cover = cover(floor, part, 1);
    out.drawing(cover.width(), cover.height(), |point| match cover[point] {
        0 => '.',
        lines => char::from_digit(lines.into(), 10).unwrap_or('#'),
    });
}

/// The answers for the start of the input, with which a wrong count can be tracked down.
fn first_lines(floor: &Floor, part: Part, out: &mut Explanation) -> Result<()> {
    let mut rows = Vec::new();
    for count in [2, 10, 50, 200].into_iter().filter(|&count| count <= floor.vents.len()) {
        rows.push([count, overlaps(&floor.vents[..count])?[part.index()]]);
    }
    out.line("The map is too large to draw. With only the first lines of the input:");
    out.table(["lines", "overlaps"], rows, 4);
    Ok(())
}

/// How many of a part's lines pass through each square of `zoom` cells a side.
pub(crate) fn cover(floor: &Floor, part: Part, zoom: i64) -> Grid<u16> {
    let (corner, size) = bounds(&floor.vents);
    let [width, height] = size.axes().map(|side| ((side - 1) / zoom + 1) as usize);
    let mut cover = Grid::new(width, height, 0);
    for vent in floor.vents.iter().filter(|vent| part == Part::Two || !vent.is_diagonal()) {
        for steps in (0..=vent.steps()).step_by(zoom as usize) {
            let [x, y] = (vent.at(steps) - corner).axes().map(|at| (at / zoom) as usize);
            cover[Point { x, y }] += 1;
        }
    }
    cover
}

impl Vent {
    /// From one of its cells to the next.
    pub(crate) fn step(self) -> Vec2 {
        (self.end - self.start).map(i64::signum)
    }

    pub(crate) fn steps(self) -> i64 {
        (self.end.x - self.start.x).abs().max((self.end.y - self.start.y).abs())
    }

    pub(crate) fn at(self, steps: i64) -> Vec2 {
        self.start + self.step() * steps
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self.start.x != self.end.x && self.start.y != self.end.y
    }

    pub(crate) fn heading(self) -> &'static str {
        match self.step().axes() {
            [_, 0] => "horizontal",
            [0, _] => "vertical",
            _ => "neither",
        }
    }
}

impl fmt::Display for Vent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.start, self.end)
    }
}
