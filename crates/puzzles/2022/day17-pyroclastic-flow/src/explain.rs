//! The working: the first rocks, some heights on the way, and the cycle.

use common::prelude::*;
use common::text::counted;

use crate::tower::Tower;
use crate::{Chamber, FIRST_ROCKS};

impl Explain for Chamber {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["the tower after 100 rocks, with rock in blue"; 2];

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}. After ten rocks:", counted(self.jets.len(), "jet")));
        let map = self.map(10);
        out.list(map.to_string().lines().map(|row| format!("|{row}|")), 30);

        out.part(Part::One, |out| {
            let mut rows = Vec::new();
            for rocks in [1, 2, 3, 4, 5, 10, 100, 1000, FIRST_ROCKS] {
                rows.push([rocks, self.growth()?.height(rocks)?]);
            }
            out.table(["rocks", "height"], rows, 10);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (growth, rocks) = (self.growth()?, self.rocks);
            let height = growth.height(rocks)?;
            let Some(cycle) = growth.cycle else {
                out.line(format_args!("All {rocks} rocks are dropped, for a height of {height}."));
                return Ok(());
            };
            let (start, length, gain) = (cycle.start, cycle.length, growth.gain(cycle));
            let (rest, laps) = (cycle.earliest(rocks), cycle.laps(rocks));
            out.line(format_args!(
                "From rock {start} at the latest, every {length} rocks add {gain} rows."
            ));
            out.line(format_args!("rocks: {rest} + {laps} × {length} = {rocks}"));
            out.line(format_args!("height: {} + {laps} × {gain} = {height}", growth.heights[rest]));
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        Ok(Some(self.map(100).map(|&is_rock| if is_rock { Colour::SEA } else { Colour::NIGHT })))
    }
}

impl Chamber {
    /// The tower after some rocks, from its top down.
    fn map(&self, rocks: usize) -> Grid<bool> {
        let mut tower = Tower::new(&self.jets);
        while tower.rocks < rocks {
            tower.drop_rock();
        }
        let rows = tower.top(tower.height);
        Grid::from_fn(7, tower.height, |Point { x, y }| {
            rows[tower.height - y] & (0b100_0000 >> x) != 0
        })
    }
}
