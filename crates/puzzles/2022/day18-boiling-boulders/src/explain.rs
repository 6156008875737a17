//! The working: the faces that are hidden by other cubes, and by being in a pocket.

use common::prelude::*;

use crate::{Cells, Droplet, faces, steam};

impl Explain for Droplet {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (low, high) = self.bounds();
        out.line(format_args!("The droplet lies between {low} and {high}."));
        if self.lava().is_err() {
            return totals(self, out);
        }
        out.part(Part::One, |out| {
            let lava = self.lava()?;
            let (cubes, joins) = (count(lava), faces(lava, lava) / 2);
            out.line(format_args!(
                "6 × cubes {cubes} − 2 × pairs that touch {joins} = {}",
                self.part_one()?
            ));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let lava = self.lava()?;
            let steam = steam(lava);
            let pockets =
                Grid::from_fn(lava.width(), lava.height(), |row| !lava[row] & !steam[row]);
            let layers = (1..=high.z - low.z + 1).map(|bit| {
                let in_layer = |cells: &Cells| {
                    cells.cells().iter().filter(|&row| row >> bit & 1 == 1).count() as i64
                };
                [low.z + bit - 1, in_layer(lava), in_layer(&pockets)]
            });
            out.table(["z", "cubes", "trapped air"], layers, 24);
            out.line(format_args!("Cells of trapped air: {}", count(&pockets)));
            out.line(format_args!(
                "all faces {} − faces in pockets {} = {}",
                self.part_one()?,
                faces(lava, &pockets),
                self.part_two()?
            ));
            Ok(())
        });
    }
}

/// The working for a droplet that is too wide to go through layer by layer.
fn totals(droplet: &Droplet, out: &mut Explanation) {
    out.part(Part::One, |out| {
        out.line(format_args!("faces that touch air: {}", droplet.part_one()?));
        Ok(())
    });
    out.part(Part::Two, |out| {
        out.line(format_args!("faces that steam reaches: {}", droplet.part_two()?));
        Ok(())
    });
}

fn count(cells: &Cells) -> u32 {
    cells.cells().iter().map(|row| row.count_ones()).sum()
}
