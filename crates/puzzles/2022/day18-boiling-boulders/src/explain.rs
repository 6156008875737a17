//! The working: the faces that are hidden by other cubes, and by being in a pocket.

use common::prelude::*;

use crate::{Cell, Droplet, Tank};

impl Explain for Droplet {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let [low, high] = self.bounds();
        out.line(format_args!("The droplet lies between {low} and {high}."));
        out.part(Part::One, |out| {
            let tank = Tank::new(&self.cubes)?;
            let (cubes, pairs) = (tank.lava.len(), tank.faces(Cell::Lava) / 2);
            let faces = tank.faces(Cell::Air);
            out.line(format_args!("6 × cubes {cubes} − 2 × pairs that touch {pairs} = {faces}"));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let tank = Tank::new(&self.cubes)?.flooded();
            let count =
                |cells: &[Cell], kind| cells.iter().filter(|&&it| it == kind).count() as i64;
            let layers = tank.cells.chunks(tank.steps[5].unsigned_abs()).skip(1);
            let rows = (low.z..=high.z)
                .zip(layers)
                .map(|(z, layer)| [z, count(layer, Cell::Lava), count(layer, Cell::Air)]);
            out.table(["z", "cubes", "trapped air"], rows.filter(|row| row[1] > 0), 24);
            out.line(format_args!("Cells of trapped air: {}", count(&tank.cells, Cell::Air)));
            let (inner, outer) = (tank.faces(Cell::Air), tank.faces(Cell::Steam));
            out.line(format_args!(
                "all faces {} − faces in pockets {inner} = {outer}",
                inner + outer
            ));
            Ok(())
        });
    }
}

impl Droplet {
    /// The lowest and the highest coordinates of any cube.
    pub(crate) fn bounds(&self) -> [Vec3; 2] {
        [i64::min, i64::max]
            .map(|end| self.cubes.iter().fold(self.cubes[0], |far, &it| far.zip(it, end)))
    }
}
