//! The working: the platform tilted north, then the loads up to the first repeat.

use common::prelude::*;
use common::search::Cycle;

use crate::table::Table;
use crate::{Platform, SPINS};

impl Explain for Platform {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The platform after a billion spins: round rocks are gold, and cubes blue"; 2];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let table = self.tilted_north();
            out.line("Tilted north:");
            out.drawing(self.map.width(), self.map.height(), |point| symbol(self, &table, point));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let spins = self.spins()?;
            let Cycle { start, length } = spins.cycle;
            let rows = spins.loads.iter().enumerate().map(|(spins, &load)| [spins, load]);
            out.table(["spins", "load"], rows, 12);
            out.line(format_args!(
                "After spin {} the rocks lie as after spin {start}: a cycle of {length}.",
                start + length
            ));
            out.line(format_args!(
                "{start} + ({SPINS} - {start}) mod {length} = {}, and after that spin the load is {}.",
                spins.cycle.earliest(SPINS),
                spins.load_after(SPINS),
            ));
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let mut table = Table::new(&self.map);
        for _ in 0..self.spins()?.cycle.earliest(SPINS) {
            table.spin();
        }
        let colour = |point| match symbol(self, &table, point) {
            'O' => Colour::GOLD,
            '#' => Colour::SEA,
            _ => Colour::NIGHT,
        };
        Ok(Some(Picture::from_fn(self.map.width(), self.map.height(), colour)))
    }
}

fn symbol(platform: &Platform, table: &Table, point: Point) -> char {
    match platform.map[point] {
        b'#' => '#',
        _ if table.has_rock(point) => 'O',
        _ => '.',
    }
}
