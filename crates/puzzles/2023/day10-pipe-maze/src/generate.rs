//! Inputs like the official ones, and what those promise.
//!
//! The loop is the coast of an island whose cells lie between the tiles: cell `x,y` has the tiles
//! `x-1,y-1` and `x,y` at opposite corners.

use common::Direction::{Down, Left, Right, Up};
use common::prelude::*;

use crate::explain::pipe;
use crate::{Maze, turn};

/// Two loops whose one inner tile touches only bends, and a loop with a pocket of the outside in it.
const TRAPS: [&str; 3] = [
    "..F7.\nFSJ|.\nL7.L7\n.|F-J\n.LJ..\n",
    ".F7..\n.|LS7\nFJ.FJ\nL-7|.\n..LJ.\n",
    "F----7\n|FS-7|\n||..||\n|L7FJ|\nL-JL-J\n",
];

impl Generate for Maze {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        maze(rng, scale.side(140, 8))
    }

    fn promises(&self) -> Result<()> {
        self.main_loop()?;
        let Point { x, y } = self.tiles.point_of(self.start);
        let leads_here = |side: &Direction| {
            let tile = self.tiles[Vec2::from(Point { x, y }) + side.step()];
            turn(*side, tile).is_some()
        };
        ensure!(
            Direction::ALL.into_iter().filter(leads_here).count() == 2,
            "just two pipes lead to `S`"
        );
        ensure!(
            x > 1 && y > 1 && x + 2 < self.tiles.width() && y + 2 < self.tiles.height(),
            "`S` is not on the edge"
        );
        Ok(())
    }

    /// Nearly any cut breaks the loop, so new and smaller mazes come first.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let sides = [8, 10, 14, 20, 40].into_iter();
        let fresh = sides.flat_map(|side| (0..6).map(move |seed| maze(&mut Rng::new(seed), side)));
        let fresh = TRAPS.into_iter().map(String::from).chain(fresh);
        fresh.chain(common::shrink::text(input)).chain(common::shrink::cells(input, "|-LJ7F", '.'))
    }
}

fn maze(rng: &mut Rng, side: usize) -> String {
    let land = island(rng, side);
    let mut tiles = Grid::from_fn(side, side, |Point { x, y }| {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| land.row(y + dy)[x + dx]);
        pipe(|side| match side {
            Up => a != b,
            Right => b != d,
            Down => c != d,
            Left => a != c,
        })
    });
    let start = *rng.pick(&tiles.points_where(|&tile| tile != b'.').collect::<Vec<_>>());
    tiles[start] = b'S';
    for point in tiles.points() {
        if tiles[point] == b'.' && Vec2::from(point).manhattan(start.into()) > 1 {
            tiles[point] = *rng.pick(b"|-LJ7F.");
        }
    }
    tiles.to_string()
}

/// A round island with no lakes: solid in the middle, and mostly thin branches further out.
fn island(rng: &mut Rng, side: usize) -> Grid<bool> {
    let (middle, radius) = (Vec2::from(Point::new(side / 2, side / 2)), side as i64 / 2);
    let is_within = |cell: Vec2, reach: i64| (cell - middle).dot(cell - middle) <= reach * reach;
    let has_margin = |cell: Vec2| cell.axes().iter().all(|it| (2..side as i64 - 1).contains(it));
    let mut land = Grid::new(side + 1, side + 1, false);
    land[middle] = true;
    let mut shore = middle.neighbours().to_vec();
    while !shore.is_empty() {
        let cell = shore.swap_remove(rng.below(shore.len()));
        if land[cell] || !has_margin(cell) || !is_within(cell, radius + radius / 12) {
            continue;
        }
        let ring = Vec2::AROUND.map(|step| land[cell + step]);
        // Touching the land in one stretch closes no lake. A full square of land encloses a tile.
        let is_one_stretch = (0..8).filter(|&i| ring[i] != ring[(i + 1) % 8]).count() == 2;
        let encloses = [0, 2, 4, 6].iter().any(|i| (0..3).all(|j| ring[(i + j) % 8]));
        if is_one_stretch && (!encloses || is_within(cell, 2.max(radius / 8)) || rng.percent(2)) {
            land[cell] = true;
            shore.extend(cell.neighbours());
        }
    }
    land
}
