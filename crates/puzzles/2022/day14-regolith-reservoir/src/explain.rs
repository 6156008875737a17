//! The working: the cave when the sand has stopped.

use common::prelude::*;

use crate::{Cave, Cell, SOURCE_X, Scan, fill, pour};

impl Explain for Scan {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["Rock is white, the sand of part one red, and the rest of part two's gold"; 2];

    fn working(&self, out: &mut Explanation) {
        for (part, drop_sand) in Part::BOTH.into_iter().zip([pour, fill]) {
            out.part(part, |out| {
                let mut cave = self.cave()?.clone();
                drop_sand(&mut cave);
                let (floor, lowest) = (cave.height(), cave.height() - 2);
                out.line(match part {
                    Part::One => format!("The lowest rock is at y = {lowest}."),
                    Part::Two => format!("The floor is at y = {floor}."),
                });
                show(&cave, out);
                out.line("Each `o` is a grain at rest.");
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let (mut first, mut second) = (self.cave()?.clone(), self.cave()?.clone());
        pour(&mut first);
        fill(&mut second);
        Ok(Some(Grid::from_fn(first.width(), first.height(), |cell| {
            match (first[cell], second[cell]) {
                (Cell::Rock, _) => Colour::FOAM,
                (Cell::Sand, _) => Colour::CORAL,
                (_, Cell::Sand) => Colour::GOLD,
                _ => Colour::NIGHT,
            }
        })))
    }
}

/// Draws the part of the cave that is nearest to the source.
fn show(cave: &Cave, out: &mut Explanation) {
    let (middle, rows) = (cave.width() / 2, cave.height().min(out.limit(24)));
    let left = SOURCE_X as i64 - rows as i64;
    out.line(format_args!("From x = {left}, y = 0 to {}:", rows - 1));
    out.drawing(2 * rows + 1, rows, |Point { x, y }| {
        match cave[Point::new(middle - rows + x, y)] {
            Cell::Air => '.',
            Cell::Rock => '#',
            Cell::Sand => 'o',
        }
    });
}
