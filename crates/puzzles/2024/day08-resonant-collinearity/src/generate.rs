//! Inputs like the official ones, and what those promise.

use common::math::gcd;
use common::prelude::*;
use common::shrink::{squares, sublists};

use crate::{City, pairs};

impl Generate for City {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(50, 8);
        let mut frequencies: Vec<_> = (b'0'..=b'z').filter(u8::is_ascii_alphanumeric).collect();
        rng.shuffle(&mut frequencies);
        frequencies.truncate(scale.count(rng.range(45..=60), 2));

        let mut map = Grid::new(side, side, b'.');
        for frequency in frequencies {
            // Antennas of a kind stay near each other, so that many antinodes are on the map.
            let reach = rng.range(side / 2..=side);
            let corner = [(); 2].map(|()| rng.range(0..=side - reach));
            let mut placed: Vec<Vec2> = Vec::new();
            for _ in 0..100 {
                let [x, y] = corner.map(|least| least + rng.below(reach));
                let place = Vec2::from(Point::new(x, y));
                let fits = map[place] == b'.' && placed.iter().all(|&it| is_oblique(place - it));
                if fits && placed.len() < 4 {
                    map[place] = frequency;
                    placed.push(place);
                }
            }
        }
        map.to_string()
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.map.width() == self.map.height(), "the map is square");
        ensure!(!self.map.cells().contains(&b'#'), "there is no `#`");
        ensure!(
            self.antennas.iter().all(|it| matches!(it.len(), 0 | 2..=4)),
            "a frequency has two to four antennas"
        );
        ensure!(
            self.antennas.iter().flat_map(pairs).all(|(from, to)| is_oblique(to - from)),
            "a pair of antennas shares no row or column, and has no cell exactly between them"
        );
        Ok(())
    }

    /// The map with fewer frequencies, with one antenna fewer, or smaller.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let used = (0..128).filter(|&code| !self.antennas[usize::from(code)].is_empty());
        let only = |kept: Vec<u8>| self.map.map(|it| if kept.contains(it) { *it } else { b'.' });
        let without = |&antenna: &Vec2| {
            let mut map = self.map.clone();
            map[antenna] = b'.';
            map
        };
        let emptier = sublists(used).map(only).chain(self.antennas.items().iter().map(without));
        emptier.chain(squares(self.map.clone())).map(|map| map.to_string())
    }
}

fn is_oblique(apart: Vec2) -> bool {
    apart.x != 0 && apart.y != 0 && gcd(apart.x, apart.y) == 1
}
