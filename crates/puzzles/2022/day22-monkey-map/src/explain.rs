//! The working: each crossing of an edge, the trail on the map, and the password.

use common::prelude::*;

use crate::{Cube, Notes, Pose, VOID, WALL, face_side};

impl Explain for Notes {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "The trail is gold, its end red, and the walls white",
        "The trail over the cube is gold, its end red, and the walls white",
    ];

    fn working(&self, out: &mut Explanation) {
        out.line("Rows and columns count from 1.");
        out.part(Part::One, |out| self.show(|edge| self.wrap(edge), out));
        out.part(Part::Two, |out| {
            let cube = Cube::fold(self)?;
            out.line(format_args!("Faces are {0}×{0}.", face_side(&self.map).unwrap_or(0)));
            self.show(|edge| cube.cross(edge), out)
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let mut picture = self.map.map(|&tile| match tile {
            VOID => Colour::NIGHT,
            WALL => Colour::FOAM,
            _ => Colour::SEA,
        });
        let paint = |pose: Pose| picture[pose.tile] = Colour::GOLD;
        let end = match part {
            Part::One => self.walk(|edge| self.wrap(edge), paint)?,
            Part::Two => {
                let cube = Cube::fold(self)?;
                self.walk(|edge| cube.cross(edge), paint)?
            }
        };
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
            end.facing.left().index(),
            end.facing,
            end.password()
        ));
        Ok(())
    }
}

fn place(tile: Vec2) -> String {
    format!("{},{}", tile.y + 1, tile.x + 1)
}
