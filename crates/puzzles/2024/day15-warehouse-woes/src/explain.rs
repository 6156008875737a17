//! The working: the sum along the way, and the warehouse at the end.

use common::prelude::*;

use crate::{Plan, Warehouse};

impl Explain for Plan {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The wide warehouse at the end: walls are blue, boxes gold and the robot red"; 2];

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| self.show(part, out));
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        Ok(Some(self.end(Part::Two)?.map().map(|cell| match cell {
            b'#' => Colour::SEA,
            b'[' => Colour::GOLD,
            b']' => Colour::GOLD.blend(Colour::NIGHT, 1, 4),
            b'@' => Colour::CORAL,
            _ => Colour::NIGHT,
        })))
    }
}

impl Plan {
    fn show(&self, part: Part, out: &mut Explanation) -> Result<()> {
        let end = self.end(part)?;
        // A short list shows every move, and a long one a few checkpoints.
        let stride = self.moves.len().div_ceil(if self.moves.len() <= 15 {
            15
        } else {
            out.limit(5).min(100)
        });
        let mut warehouse = Warehouse::new(&self.map, self.robot, part);
        let (mut done, mut rows) = (0, Vec::new());
        for moves in self.moves.chunks(stride) {
            warehouse.follow(moves)?;
            done += moves.len();
            let robot = warehouse.map().find(&b'@').context("the robot is lost")?;
            rows.push([
                done.to_string(),
                robot.to_string(),
                warehouse.coordinates().sum::<usize>().to_string(),
            ]);
        }
        out.table(["moves", "robot x,y", "sum"], rows, 15);
        let map = end.map();
        out.drawing(map.width(), map.height(), |cell| map[cell].into());
        out.line(format_args!("Sum of 100 × row + column: {}", end.coordinates().sum::<usize>()));
        Ok(())
    }
}
