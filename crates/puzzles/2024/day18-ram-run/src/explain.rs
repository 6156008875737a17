//! The working: a shortest path, and the last path before the way is cut.

use common::grid::Touch;
use common::prelude::*;
use common::text::counted;

use crate::{Memory, START};

impl Explain for Memory {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Fallen bytes are blue, and a shortest path gold",
        "Fallen bytes are blue, the last path gold, and the byte that cuts it red",
    ];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let steps = self.part_one()?;
            let map = self.map_after(self.fallen);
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

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let map = match part {
            Part::One => self.part_one().map(|_| self.map_after(self.fallen))?,
            Part::Two => self.last_chance()?.1,
        };
        Ok(Some(map.map(|mark| match mark {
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
        map[self.bytes[index]] = 'X';
        Ok((index, map))
    }

    /// The map after some bytes, which must leave a path, with a shortest one marked.
    fn map_after(&self, count: usize) -> Grid<char> {
        let mut map = Grid::new(self.size, self.size, '.');
        for &byte in &self.bytes[..count] {
            map[byte] = '#';
        }
        let steps = map.distances([self.exit()], |_, &to| to == '.');
        let nearer = |&cell: &Point| {
            let wanted = steps[cell]?.checked_sub(1)?;
            steps.neighbours(cell, Touch::Sides).find(|&next| steps[next] == Some(wanted))
        };
        for cell in std::iter::successors(Some(START), nearer) {
            map[cell] = 'O';
        }
        map
    }
}
