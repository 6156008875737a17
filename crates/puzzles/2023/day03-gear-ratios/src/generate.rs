//! Inputs like the official ones, and what those promise.

use common::grid::Touch;
use common::prelude::*;
use common::shrink::{cells, squares};

use crate::{Schematic, is_symbol};

const SYMBOLS: &[u8] = b"*#$%&+-/=@";

impl Generate for Schematic {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(140, 8);
        let mut map = Grid::new(side, side, b'.');
        for _ in 0..=side * side / 10 {
            let centre = Point::new(rng.range(1..=side - 2), rng.range(1..=side - 2));
            let around = || map.neighbours(centre, Touch::Corners).chain([centre]);
            if !around().all(|cell| map[cell] == b'.') {
                continue;
            }
            // A symbol is drawn last, once it is known to have numbers. Some numbers get none.
            let wanted = rng.range(1..=2);
            let placed =
                (0..6).filter(|_| place_number(rng, &mut map, centre)).take(wanted).count();
            match placed {
                2 => map[centre] = b'*',
                1 if rng.percent(80) => map[centre] = *rng.pick(SYMBOLS),
                _ => {}
            }
        }
        map.to_string()
    }

    fn promises(&self) -> Result<()> {
        let side = self.map.width();
        ensure!(self.map.height() == side, "the schematic is square");
        ensure!(
            self.numbers.iter().all(|it| (1..1000).contains(&it.value)),
            "numbers are 1 to 999"
        );
        let mut touched = FastSet::default();
        for symbol in self.map.points_where(|&cell| is_symbol(cell)) {
            ensure!(SYMBOLS.contains(&self.map[symbol]), "a symbol is one of `*#$%&+-/=@`");
            let is_inside = |at| (2..side - 2).contains(&at);
            ensure!(is_inside(symbol.x) && is_inside(symbol.y), "no symbol is on the edge");
            let most = if self.map[symbol] == b'*' { 2 } else { 1 };
            ensure!(
                self.touching(symbol).count() <= most,
                "a `*` touches at most two numbers, and any other symbol one"
            );
            ensure!(
                self.touching(symbol).all(|it| touched.insert(it)),
                "no number touches two symbols"
            );
        }
        Ok(())
    }

    /// A smaller square, less any symbols that end up on its edge, and then an emptier one.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let inside = |Point { x, y }| self.map[Point::new(x + 1, y + 1)];
        let map = Grid::from_fn(self.map.width() - 2, self.map.height() - 2, inside);
        let smaller = squares(map).map(|map| {
            let cell = |point| {
                let is_on_edge = map.neighbours(point, Touch::Sides).count() < 4;
                if is_on_edge && is_symbol(map[point]) { b'.' } else { map[point] }
            };
            Grid::from_fn(map.width(), map.height(), cell).to_string()
        });
        smaller.chain(cells(input, "0123456789*#$%&+-/=@", '.'))
    }
}

/// Tries to write a number that touches `centre`, but no symbol, and runs into no other number.
fn place_number(rng: &mut Rng, map: &mut Grid<u8>, centre: Point) -> bool {
    let digits = if rng.percent(90) { rng.range(100..=999) } else { rng.range(1..=99) }.to_string();
    let y = rng.range(centre.y - 1..=centre.y + 1);
    let last_start = (centre.x + 1).min(map.width() - digits.len());
    let start = rng.range(centre.x.saturating_sub(digits.len())..=last_start);
    let is_free = |x| {
        let cell = Point::new(x, y);
        let is_clear = |near: Point| map[near] == b'.' || near.y != y && !is_symbol(map[near]);
        cell != centre && map.neighbours(cell, Touch::Corners).chain([cell]).all(is_clear)
    };
    let fits = (start..start + digits.len()).all(is_free);
    if fits {
        map.row_mut(y)[start..][..digits.len()].copy_from_slice(digits.as_bytes());
    }
    fits
}
