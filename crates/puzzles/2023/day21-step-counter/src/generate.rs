//! Inputs like the official ones, and what those promise.

use common::grid::Touch;
use common::prelude::*;

use crate::Garden;

/// The side of official gardens. The long walk is 202,300 sides and a half, which other people's
/// programs rely on, so a smaller scale has fewer rocks and no smaller map.
const SIDE: usize = 131;

const MIDDLE: usize = SIDE / 2;

const START: Point = Point::new(MIDDLE, MIDDLE);

impl Generate for Garden {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // About one official map in five has a detour that crosses the edge of the diamond, which
        // catches a well-known formula. Random maps have one more often, so most of those are dropped.
        loop {
            let map = scatter(rng, scale);
            if keeps_to_the_diamond(&map.map(|&cell| cell != b'#')) || rng.percent(25) {
                return map.to_string();
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            (self.is_plot.width(), self.is_plot.height(), self.start) == (SIDE, SIDE, START),
            "the map is 131×131, with the start in the middle"
        );
        ensure!(
            !self.is_plot.points_where(|is_plot| !is_plot).any(is_kept_clear),
            "the border, the middle row and column, and a diamond between their ends have no rock"
        );
        Ok(())
    }

    /// The promises fix the size, so only rocks can go.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        common::shrink::cells(input, "#", '.')
    }
}

fn is_kept_clear(point: Point) -> bool {
    let [across, down] = [point.x, point.y].map(|at| at.abs_diff(MIDDLE));
    across.min(down) == 0 || across.max(down) == MIDDLE || (across + down).abs_diff(MIDDLE) <= 3
}

fn scatter(rng: &mut Rng, scale: Scale) -> Grid<u8> {
    let mut map = Grid::new(SIDE, SIDE, b'.');
    let mut places: Vec<_> = map.points().filter(|&point| !is_kept_clear(point)).collect();
    rng.shuffle(&mut places);
    let rocks = rng.range(1800..=2500);
    for &rock in &places[..scale.count(rocks, 0).min(rocks)] {
        map[rock] = b'#';
    }
    // A plot that rocks wall in catches programs that count by Manhattan distance.
    let walled_in = Point::new(rng.range(40..=60), rng.range(40..=60));
    map[walled_in] = b'.';
    for rock in map.neighbours(walled_in, Touch::Sides) {
        map[rock] = b'#';
    }
    map[START] = b'S';
    map
}

/// Whether each plot can be reached in half a side, if at all: from the start if it lies in the
/// diamond, and otherwise from a corner of the map.
fn keeps_to_the_diamond(is_plot: &Grid<bool>) -> bool {
    let corners = [0, SIDE - 1].map(|x| [0, SIDE - 1].map(|y| Point::new(x, y))).concat();
    let inside = is_plot.distances([START], |_, &is_plot| is_plot);
    let outside = is_plot.distances(corners, |_, &is_plot| is_plot);
    is_plot.points().all(|point| {
        let is_inside = point.x.abs_diff(MIDDLE) + point.y.abs_diff(MIDDLE) <= MIDDLE;
        let steps = if is_inside { inside[point] } else { outside[point] };
        steps.is_none_or(|steps| steps as usize <= MIDDLE)
    })
}
