//! The working: the robot and the sum along the way, and the warehouse at the end.

use common::prelude::*;

use crate::{Plan, Warehouse};

impl Explain for Plan {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The warehouse at the end: walls are blue, boxes gold and the robot red"; 2];

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| self.show(part, out));
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        Ok(Some(self.end(part)?.drawn().map(|cell| match cell {
            b'#' => Colour::SEA,
            b'O' | b'[' => Colour::GOLD,
            b']' => Colour::GOLD.blend(Colour::NIGHT, 1, 4),
            b'@' => Colour::CORAL,
            _ => Colour::NIGHT,
        })))
    }
}

impl Plan {
    fn show(&self, part: Part, out: &mut Explanation) -> Result<()> {
        let end = self.end(part)?;
        // Every move is shown if there is room, and otherwise a few checkpoints.
        let count = self.moves.len();
        let stride = if count <= out.limit(15) { 1 } else { count.div_ceil(5) };
        let mut warehouse = self.start(part);
        let mut sum = warehouse.sum();
        out.line("  moves  last  robot x,y  sum");
        for (done, &direction) in (1..).zip(&self.moves) {
            let before = warehouse.robot;
            warehouse.follow(&[direction])?;
            if warehouse.robot != before {
                let boxes = warehouse.pushed.len() / usize::from(part.number());
                let each = direction.step().dot(Vec2::new(1, 100));
                sum = sum.saturating_add_signed(boxes as i64 * each);
            }
            if done % stride == 0 || done == count {
                let robot = warehouse.robot_point().to_string();
                out.line(format_args!("{done:7}  {:4}  {robot:9}  {sum}", direction.arrow()));
            }
        }
        let map = end.drawn();
        out.drawing(map.width(), map.height(), |cell| map[cell].into());
        out.line(format_args!("Sum of 100 × row + column: {}", end.sum()));
        Ok(())
    }
}

impl Warehouse {
    /// Where the robot is, on the map with no border.
    fn robot_point(&self) -> Point {
        self.map.point_of(self.robot - self.map.width() - 1)
    }

    /// The map as the puzzle would draw it.
    pub(crate) fn drawn(&self) -> Grid<u8> {
        let inside = |Point { x, y }| self.map[Point::new(x + 1, y + 1)];
        let mut map = Grid::from_fn(self.map.width() - 2, self.map.height() - 2, inside);
        map[self.robot_point()] = b'@';
        map
    }
}
