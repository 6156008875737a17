//! The working: the first rocks, some heights on the way, and the cycle.

use common::prelude::*;
use common::text::counted;

use crate::{Chamber, Tower, find_cycle};

impl Explain for Chamber {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["The tower after 100 rocks, with rock in blue"; 2];

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}. After ten rocks:", counted(self.jets.len(), "jet")));
        let map = self.map(10);
        out.list(map.to_string().lines().map(|row| format!("|{row}|")), 30);

        out.part(Part::One, |out| {
            let row = |rocks| [rocks, Tower::default().after(rocks, &self.jets).rows.len() as u64];
            out.table(["rocks", "height"], [1, 2, 3, 4, 5, 10, 100, 1000, 2022].map(row), 10);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (rocks, height) = (self.rocks, self.part_two()?);
            let (earlier, later) = find_cycle(&self.jets, rocks)?;
            if later.rocks == rocks {
                out.line(format_args!("All {rocks} rocks are dropped, for a height of {height}."));
                return Ok(());
            }
            let start = earlier.rocks;
            let (length, gain) = (later.rocks - start, later.rows.len() - earlier.rows.len());
            let laps = (rocks - start) / length;
            let rest = earlier.after((rocks - start) % length, &self.jets);
            out.line(format_args!(
                "From rock {start} at the latest, every {length} rocks add {gain} rows."
            ));
            out.line(format_args!("rocks: {} + {laps} × {length} = {rocks}", rest.rocks));
            out.line(format_args!("height: {} + {laps} × {gain} = {height}", rest.rows.len()));
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        Ok(Some(self.map(100).map(|&is_rock| if is_rock { Colour::SEA } else { Colour::NIGHT })))
    }
}

impl Chamber {
    /// The tower after some rocks, from its top down.
    fn map(&self, rocks: u64) -> Grid<bool> {
        let rows = Tower::default().after(rocks, &self.jets).rows;
        Grid::from_fn(7, rows.len(), |Point { x, y }| {
            rows[rows.len() - 1 - y] & (0b100_0000 >> x) != 0
        })
    }
}
