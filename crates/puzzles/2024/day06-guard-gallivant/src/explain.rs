//! The working: the route on the map, and the cells where an obstacle makes a loop.

use common::prelude::*;
use common::text::join;

use crate::{Cell, Lab};

impl Explain for Lab {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Obstacles are white, the guard's start red and her route blue",
        "Obstacles are white, the guard's start red and her route blue; a gold cell would trap her",
    ];

    fn working(&self, out: &mut Explanation) {
        let guard = self.guard;
        out.line(format_args!(
            "The guard starts at {}, facing {}. Positions are x,y from 0,0 at the top left.",
            self.point(guard.at),
            guard.facing
        ));
        out.part(Part::One, |out| {
            let marks = self.marks()?;
            out.drawing(marks.width(), marks.height(), |cell| marks[cell]);
            let last = self.walk().last().unwrap_or(guard);
            out.line(format_args!(
                "She leaves from {}, facing {}.",
                self.point(last.at),
                last.facing
            ));
            out.line(format_args!("Cells visited, her start included: {}", self.route()?.len()));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let traps: Vec<_> = self.traps()?.iter().map(|guard| self.point(guard.at)).collect();
            out.line("The places where an obstacle makes a loop, in the order of her route:");
            out.list(traps.chunks(10).map(|row| join(row, "  ")), 5);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let mut picture = self.marks()?.map(|mark| match mark {
            '.' => Colour::NIGHT,
            '#' => Colour::FOAM,
            _ => Colour::SEA,
        });
        picture[self.point(self.guard.at)] = Colour::CORAL;
        if part == Part::Two {
            for guard in self.traps()? {
                picture[self.point(guard.at)] = Colour::GOLD;
            }
        }
        Ok(Some(picture))
    }
}

impl Lab {
    /// The map with no border, and an `X` on each cell of the route.
    fn marks(&self) -> Result<Grid<char>> {
        let mut marks = Grid::new(self.cells.width() - 2, self.cells.height() - 2, '.');
        for obstacle in self.cells.points_where(|&cell| cell == Cell::Obstacle) {
            marks[self.point(self.cells.index_of(obstacle))] = '#';
        }
        for guard in self.route()? {
            marks[self.point(guard.at)] = 'X';
        }
        Ok(marks)
    }

    /// A cell's position on the map with no border.
    fn point(&self, at: usize) -> Point {
        self.cells.point_of(at - self.cells.width() - 1)
    }
}
