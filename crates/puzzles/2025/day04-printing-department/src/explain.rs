//! The working: the rolls that are free at once, and the size of every wave.

use std::iter::repeat_n;

use common::prelude::*;

use crate::{Floor, Removal};

impl Explain for Floor {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["Gold rolls go first and red ones last; blue ones stay"; 2];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.rolls.width(), self.rolls.height());
        let rolls = self.rolls.points_where(|&is_roll| is_roll).count();
        out.line(format_args!("Rolls on the {width}×{height} floor: {rolls}"));

        out.part(Part::One, |out| {
            let removal = self.removal();
            let waves = wave_of_each(self, removal);
            out.line(format_args!(
                "Rolls with fewer than four neighbours (x): {}",
                removal.waves[0]
            ));
            out.drawing(width, height, |cell| match waves[cell] {
                Some(0) => 'x',
                _ if self.rolls[cell] => '@',
                _ => '.',
            });
            Ok(())
        });
        out.part(Part::Two, |out| {
            let Removal { taken, waves } = self.removal();
            let rows = (1..).zip(waves).scan(0, |total, (wave, &size)| {
                *total += size;
                Some([wave, size, *total])
            });
            out.line("Each wave takes, all at once, the rolls that are free when it starts:");
            out.table(["wave", "taken", "in all"], rows, 12);
            out.line(format_args!("{} taken, {} left", taken.len(), rolls - taken.len()));
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let removal = self.removal();
        let waves = wave_of_each(self, removal);
        Ok(Some(Grid::from_fn(waves.width(), waves.height(), |cell| match waves[cell] {
            Some(wave) => Colour::GOLD.blend(Colour::CORAL, wave, removal.waves.len()),
            None if self.rolls[cell] => Colour::SEA,
            None => Colour::NIGHT,
        })))
    }
}

/// The wave, from 0, in which each cell loses its roll.
fn wave_of_each(floor: &Floor, removal: &Removal) -> Grid<Option<usize>> {
    let mut waves = floor.rolls.map(|_| None);
    let width = waves.width() + 2;
    let numbers = removal.waves.iter().enumerate().flat_map(|(wave, &size)| repeat_n(wave, size));
    for (index, wave) in removal.taken.iter().zip(numbers) {
        waves[Point::new(index % width - 1, index / width - 1)] = Some(wave);
    }
    waves
}
