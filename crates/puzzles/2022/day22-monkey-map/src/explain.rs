//! The working: each crossing of an edge, the trail on the map, and the password.

use common::prelude::*;

use crate::{Cube, Notes, OPEN, Pose, VOID, WALL};

impl Explain for Notes {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The trail over the cube is gold, its end red, and the walls white"; 2];

    fn working(&self, out: &mut Explanation) {
        if self.misshapen_row.is_none() {
            out.line(format_args!("Faces are {0}×{0}.", self.side));
        }
        out.line("Rows and columns count from 1.");
        out.part(Part::One, |out| self.show(|edge| self.wrap(edge), out));
        out.part(Part::Two, |out| {
            let cube = Cube::fold(self)?;
            self.show(|edge| cube.cross(edge), out)
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let mut picture = self.map.map(|&tile| match tile {
            OPEN => Colour::SEA,
            WALL => Colour::FOAM,
            _ => Colour::NIGHT,
        });
        let cube = Cube::fold(self)?;
        let end = self.walk(|edge| cube.cross(edge), |pose| picture[pose.tile] = Colour::GOLD)?;
        picture[end.tile] = Colour::CORAL;
        Ok(Some(picture))
    }
}

impl Notes {
    fn show(&self, cross: impl Fn(Pose) -> Pose, out: &mut Explanation) -> Result<()> {
        let mut trail = self.map.map(|&tile| char::from(tile));
        let (mut before, mut crossings, mut seen) = (self.start, Vec::new(), FastSet::default());
        let end = self.walk(cross, |pose| {
            trail[pose.tile] = pose.facing.arrow();
            let is_crossing = self.tile(pose.tile - pose.facing.step()) == VOID;
            if is_crossing && seen.insert((pose.tile, pose.facing)) {
                crossings.push([place(before), place(pose.tile), pose.facing.to_string()]);
            }
            before = pose.tile;
        })?;
        out.line("Steps over an edge of the map, as row,column, without repeats:");
        out.table(["from", "to", "now facing"], crossings, 10);
        if trail.height() <= out.limit(16) {
            out.drawing(trail.width(), trail.height(), |tile| trail[tile]);
        }
        out.line(format_args!(
            "1000 × row {} + 4 × column {} + facing {} ({}) = {}",
            end.tile.y + 1,
            end.tile.x + 1,
            end.facing_score(),
            end.facing,
            end.password()
        ));
        Ok(())
    }
}

fn place(tile: Vec2) -> String {
    format!("{},{}", tile.y + 1, tile.x + 1)
}
