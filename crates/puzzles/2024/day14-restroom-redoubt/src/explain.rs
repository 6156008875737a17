//! The working: the quadrants, and the crowded seconds that lead to the tree.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Room, SECONDS, quadrants};

impl Explain for Room {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The robots after 100 seconds are green", "The robots that draw the tree are green"];

    fn working(&self, out: &mut Explanation) {
        let Vec2 { x: width, y: height } = self.size;
        let robots = counted(self.robots.len(), "robot");
        out.line(format_args!("{robots}, in a room {width} wide and {height} high."));

        out.part(Part::One, |out| {
            let ends = self.robots.iter().zip(self.positions(SECONDS));
            let rows = ends.map(|(robot, end)| [robot.start, robot.velocity, end]);
            out.table(["start", "velocity", "after 100 seconds"], rows, 12);
            let counts = join(quadrants(self.size, self.positions(SECONDS)), " × ");
            out.line("top left × top right × bottom left × bottom right");
            out.line(format_args!("= {counts} = {}", self.part_one()?));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let tree = self.tree()?;
            for (axis, name) in ["column", "row"].into_iter().enumerate() {
                let crowds = self.crowding(axis);
                let cycle = crowds.len();
                let second = tree as usize % cycle;
                out.line(format_args!(
                    "At second {second}, and every {cycle} after it, {} robots share a {name}.",
                    crowds[second]
                ));
            }
            out.line(format_args!("Both happen at second {tree}:"));
            // A character stands for two rows, which keeps the tree in shape.
            let tiles = self.occupied(tree);
            let is_on = |x, y| usize::from(tiles.get(Point::new(x, y)) == Some(&true));
            let rows = (0..tiles.height()).step_by(2).map(|y| {
                let block = |x| [' ', '▀', '▄', '█'][is_on(x, y) + 2 * is_on(x, y + 1)];
                (0..tiles.width()).map(block).collect::<String>()
            });
            let is_sparse = |row: &String| row.chars().filter(|&c| c != ' ').count() < self.line;
            // Where there is no room for all the rows, start at the top of the frame.
            let is_cut = rows.len() > out.limit(18);
            out.list(rows.skip_while(|row| is_cut && is_sparse(row)), 18);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let tiles = self.occupied(match part {
            Part::One => SECONDS,
            Part::Two => self.tree()?,
        });
        Ok(Some(tiles.map(|&is_on| if is_on { Colour::KELP } else { Colour::NIGHT })))
    }
}
