//! The working: the cave when the sand has stopped.

use common::prelude::*;

use crate::{Cave, SOURCE_X, Scan, fill, pour};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Air,
    Rock,
    Sand,
}

impl Explain for Scan {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Rock is white, and sand red",
        "Rock is white, the sand of part one red, and the rest of part two's gold",
    ];

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| {
                let cave = settled(self.cave()?, part);
                out.line(match part {
                    Part::One => format!("The lowest rock is at y = {}.", cave.height() - 2),
                    Part::Two => format!("The floor is at y = {}.", cave.height()),
                });
                show(&cave, out);
                out.line("Each `o` is a grain at rest.");
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let first = settled(self.cave()?, Part::One);
        let last = settled(self.cave()?, part);
        Ok(Some(Grid::from_fn(first.width(), first.height(), |cell| {
            match (first[cell], last[cell]) {
                (Cell::Rock, _) => Colour::FOAM,
                (Cell::Sand, _) => Colour::CORAL,
                (_, Cell::Sand) => Colour::GOLD,
                _ => Colour::NIGHT,
            }
        })))
    }
}

/// The cave at the end of a part.
fn settled(rock: &Cave, part: Part) -> Grid<Cell> {
    let grains = match part {
        Part::One => pour(rock.clone()),
        Part::Two => fill(rock).points_where(|&is_sand| is_sand).collect(),
    };
    let mut cave = rock.map(|&is_rock| if is_rock { Cell::Rock } else { Cell::Air });
    for grain in grains {
        cave[grain] = Cell::Sand;
    }
    cave
}

/// Draws the part of the cave that is nearest to the source.
fn show(cave: &Grid<Cell>, out: &mut Explanation) {
    let (middle, rows) = (cave.width() / 2, cave.height().min(out.limit(24)));
    let left = SOURCE_X - rows as i64;
    out.line(format_args!("From x = {left}, y = 0 to {}:", rows - 1));
    out.drawing(2 * rows + 1, rows, |Point { x, y }| {
        match cave[Point::new(middle - rows + x, y)] {
            Cell::Air => '.',
            Cell::Rock => '#',
            Cell::Sand => 'o',
        }
    });
}
