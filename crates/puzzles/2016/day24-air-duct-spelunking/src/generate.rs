//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cuts, fresh};

use crate::{Ducts, WALL};

/// How many digits official inputs have.
const DIGITS: usize = 8;

impl Generate for Ducts {
    /// Official maps are a lattice of junctions, with about two in three of the links between them open.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let width = 2 * scale.side(rng.range(88..=92), 5) + 1;
        let height = 2 * scale.side(rng.range(18..=22), 3) + 1;
        let digits = if scale.factor() < 0.02 { 4 } else { DIGITS };
        loop {
            let mut map = Grid::from_fn(width, height, |Point { x, y }| {
                let is_inside = 0 < x && x < width - 1 && 0 < y && y < height - 1;
                let is_open = is_junction(Point { x, y }) || (x + y) % 2 == 1 && rng.percent(64);
                if is_inside && is_open { b'.' } else { WALL }
            });
            // The digits lie in the thirds at either end, where the middle of the map can reach them.
            let middle = Point::new(width / 4 * 2 + 1, height / 4 * 2 + 1);
            let steps = map.distances([middle], |_, &to| to != WALL);
            let mut spots: Vec<_> = steps.points_where(Option::is_some).collect();
            spots.retain(|&spot| is_junction(spot) && spot.x.min(width - 1 - spot.x) <= width / 3);
            if spots.len() >= digits.max(width * height / 10) {
                rng.shuffle(&mut spots);
                spots.iter().zip(b'0'..=b'9').take(digits).for_each(|(&at, digit)| map[at] = digit);
                return map.to_string();
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let is_walled = |map: &Grid<u8>| {
            [0, map.height() - 1].iter().all(|&y| map.row(y).iter().all(|&cell| cell == WALL))
        };
        ensure!(is_walled(&self.map) && is_walled(&self.map.transposed()), "the edge is all wall");
        let count = self.stops.len();
        let highest = usize::from(self.map[self.stops[count - 1]] - b'0');
        ensure!(
            (3..=DIGITS).contains(&count) && highest == count - 1,
            "there are three to eight digits, from 0 upwards with none left out"
        );
        ensure!(self.stops.iter().all(|&it| is_junction(it)), "each digit has an odd x and y");
        ensure!(self.distances().is_ok(), "every digit can be reached");
        Ok(())
    }

    /// Fresh small maps, then fewer digits, and then fewer rows or columns.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let fewer = (1..self.stops.len()).map(|gone| {
            let gone = self.map[self.stops[gone]];
            let renumber = |&cell: &u8| match cell {
                _ if cell == gone => b'.',
                _ if cell > gone => cell - 1,
                _ => cell,
            };
            self.map.map(renumber)
        });
        let narrower = without_rows(self.map.transposed()).map(|map| map.transposed());
        let maps = fewer.chain(narrower).chain(without_rows(self.map.clone()));
        fresh::<Self>().chain(maps.map(|map| map.to_string()))
    }
}

fn is_junction(Point { x, y }: Point) -> bool {
    x % 2 == 1 && y % 2 == 1
}

/// Rows go in twos, each a row of junctions and the one above it, so that the lattice is kept.
fn without_rows(map: Grid<u8>) -> impl Iterator<Item = Grid<u8>> {
    cuts(map.height() / 2).map(move |cut| {
        let kept = map.rows().enumerate().filter(|(y, _)| !cut.contains(&(y / 2)));
        let cells = kept.flat_map(|(_, row)| row).copied().collect();
        Grid::from_cells(map.width(), map.height() - 2 * cut.len(), cells)
    })
}
