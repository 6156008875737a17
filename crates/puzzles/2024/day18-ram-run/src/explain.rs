//! The working: a shortest path, and the last path before the way is cut.

use common::grid::Touch;
use common::prelude::*;
use common::text::counted;

use crate::Memory;

impl Explain for Memory {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["Fallen bytes are blue, the last path gold, and the byte that cuts it red"; 2];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let (steps, map) = (self.part_one()?, self.map_after(self.fallen));
            out.line(format_args!(
                "After {} (#), a shortest path (O):",
                counted(self.fallen, "byte")
            ));
            out.drawing(self.size, self.size, |cell| map[cell]);
            out.line(format_args!("Steps, which are one fewer than its cells: {steps}"));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (index, map) = self.last_chance()?;
            out.line(format_args!("After {} there is still a path:", counted(index, "byte")));
            out.drawing(self.size, self.size, |cell| map[cell]);
            out.line(format_args!(
                "The byte on line {} (X) cuts it: {}",
                index + 1,
                self.part_two()?
            ));
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        Ok(Some(self.last_chance()?.1.map(|mark| match mark {
            '#' => Colour::SEA,
            'O' => Colour::GOLD,
            'X' => Colour::CORAL,
            _ => Colour::NIGHT,
        })))
    }
}

impl Memory {
    /// The index of the byte that cuts the way, and the map just before, with that byte marked.
    fn last_chance(&self) -> Result<(usize, Grid<char>)> {
        let index = self.first_blocker()?;
        let mut map = self.map_after(index);
        map[point(self.bytes[index])] = 'X';
        Ok((index, map))
    }

    /// The map after some bytes, which must leave a path, with a shortest one marked.
    fn map_after(&self, count: usize) -> Grid<char> {
        let mut map = Grid::new(self.size, self.size, '.');
        for &byte in &self.bytes[..count] {
            map[point(byte)] = '#';
        }
        let steps = map.distances([Point::new(self.size - 1, self.size - 1)], |_, &to| to == '.');
        let nearer = |&cell: &Point| {
            let wanted = steps[cell]?.checked_sub(1)?;
            steps.neighbours(cell, Touch::Sides).find(|&next| steps[next] == Some(wanted))
        };
        for cell in std::iter::successors(Some(Point::new(0, 0)), nearer) {
            map[cell] = 'O';
        }
        map
    }
}

fn point((x, y): (u16, u16)) -> Point {
    Point::new(x.into(), y.into())
}
