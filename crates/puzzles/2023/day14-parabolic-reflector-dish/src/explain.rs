//! The working: the platform tilted north, then the loads up to the first repeat.

use common::prelude::*;
use common::search::{Cycle, History};

use crate::{CUBE, Cell, MAX_WORK, Platform, ROUND, SPINS, Spinner, Tilt, budget, members};

impl Explain for Platform {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "The platform tilted north: round rocks are gold, and cubes blue",
        "The platform after a billion spins: round rocks are gold, and cubes blue",
    ];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let map = self.map_with(&self.tilted_north(self.rocks.clone()));
            out.line("Tilted north:");
            out.drawing(map.width(), map.height(), |point| map[point].into());
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (cycle @ Cycle { start, length }, loads) = self.loads()?;
            out.table(["spins", "load"], (0..).zip(&loads).map(|(spins, &load)| [spins, load]), 12);
            out.line(format_args!(
                "After spin {} the rocks lie as after spin {start}: a cycle of {length}.",
                start + length
            ));
            let last = cycle.earliest(SPINS);
            out.line(format_args!(
                "{start} + ({SPINS} - {start}) mod {length} = {last}, and after that spin the load is {}.",
                loads[last],
            ));
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let rocks = match part {
            Part::One => self.tilted_north(self.rocks.clone()),
            Part::Two => self.spun(SPINS)?,
        };
        Ok(Some(self.map_with(&rocks).map(|&symbol| match symbol {
            ROUND => Colour::GOLD,
            CUBE => Colour::SEA,
            _ => Colour::NIGHT,
        })))
    }
}

impl Platform {
    pub(crate) fn tilted_north(&self, mut rocks: Vec<Cell>) -> Vec<Cell> {
        Tilt::pair(self, Direction::Up)[0].push(&mut rocks);
        rocks
    }

    /// Where the round rocks are after so many spins.
    pub(crate) fn spun(&self, spins: u64) -> Result<Vec<Cell>> {
        let cycle = Spinner::new(self).spin_until_repeat(MAX_WORK)?;
        let mut spinner = Spinner::new(self);
        (0..cycle.earliest(spins)).for_each(|_| spinner.spin());
        Ok(members(&spinner.rocks))
    }

    /// The cycle, and the load after each number of spins from 0 to the first repeat.
    pub(crate) fn loads(&self) -> Result<(Cycle, Vec<u64>)> {
        let cycle = Spinner::new(self).spin_until_repeat(MAX_WORK)?;
        let mut spinner = Spinner::new(self);
        let mut loads = Vec::new();
        for _ in 0..=cycle.start + cycle.length {
            loads.push(self.load(&members(&spinner.rocks)));
            spinner.spin();
        }
        Ok((cycle, loads))
    }

    /// The map without its border, and with the round rocks on these cells.
    pub(crate) fn map_with(&self, rocks: &[Cell]) -> Grid<u8> {
        let mut map = self.map.map(|&symbol| if symbol == CUBE { CUBE } else { b'.' });
        for &rock in rocks {
            map.cells_mut()[rock as usize] = ROUND;
        }
        Grid::from_fn(map.width() - 2, map.height() - 2, |Point { x, y }| map.row(y + 1)[x + 1])
    }
}

impl Spinner {
    /// Remembers every spin, so as to find where the cycle first starts.
    pub(crate) fn spin_until_repeat(&mut self, work: usize) -> Result<Cycle> {
        let mut budget = budget(work);
        let mut history = History::default();
        loop {
            if let Some(cycle) = history.record(self.rocks.clone()) {
                return Ok(cycle);
            }
            budget.spend(64 * self.rocks.len())?;
            self.spin();
        }
    }
}
