//! The working: the rolls that are free at once, and the size of every wave.

use common::prelude::*;

use crate::Floor;

impl Explain for Floor {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Gold rolls can be reached, and blue ones cannot",
        "Gold rolls go first and red ones last; blue ones stay",
    ];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.rolls.width(), self.rolls.height());
        let rolls = self.rolls.points_where(|&is_roll| is_roll).count();
        out.line(format_args!("Rolls on the {width}×{height} floor: {rolls}"));

        out.part(Part::One, |out| {
            let waves = wave_of_each(self);
            out.line(format_args!(
                "Rolls with fewer than four neighbours (x): {}",
                self.waves()[0].len()
            ));
            out.drawing(width, height, |cell| match waves[cell] {
                Some(0) => 'x',
                _ if self.rolls[cell] => '@',
                _ => '.',
            });
            Ok(())
        });
        out.part(Part::Two, |out| {
            let taken = self.waves().items();
            let rows = (1..).zip(self.waves().iter().map(<[usize]>::len)).scan(
                0,
                |total, (wave, size)| {
                    *total += size;
                    Some([wave, size, *total])
                },
            );
            out.line("Each wave takes, all at once, the rolls that are free when it starts:");
            out.table(["wave", "taken", "in all"], rows, 12);
            out.line(format_args!("{} taken, {} left", taken.len(), rolls - taken.len()));
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let waves = wave_of_each(self);
        Ok(Some(Grid::from_fn(waves.width(), waves.height(), |cell| match waves[cell] {
            Some(wave) if wave == 0 || part == Part::Two => {
                Colour::GOLD.blend(Colour::CORAL, wave, self.waves().len())
            }
            _ if self.rolls[cell] => Colour::SEA,
            _ => Colour::NIGHT,
        })))
    }
}

/// The wave, from 0, in which each cell loses its roll.
fn wave_of_each(floor: &Floor) -> Grid<Option<usize>> {
    let mut waves = floor.rolls.map(|_| None);
    let width = waves.width() + 2;
    for (wave, rolls) in floor.waves().iter().enumerate() {
        for index in rolls {
            waves[Point::new(index % width - 1, index / width - 1)] = Some(wave);
        }
    }
    waves
}
