//! Inputs like the official ones: the robots draw the tree, and then time runs backwards.

use std::iter::empty;

use common::prelude::*;
use common::text::unlines;

use crate::{HEIGHT, Room, SECONDS, WIDTH};

const ROOM: Vec2 = Vec2::new(WIDTH.official, HEIGHT.official);

/// How many robots official inputs have. With fewer, the tree would seldom be the first time that
/// none overlap, and a program's thresholds for a crowd would not suit it.
const ROBOTS: usize = 500;

/// The size of the frame round the tree.
const FRAME: Vec2 = Vec2::new(31, 33);

/// How far each row of the tree reaches to either side of its middle.
const BRANCHES: [i64; 23] = [0, 1, 2, 3, 4, 2, 3, 4, 5, 6, 4, 5, 6, 7, 8, 6, 7, 8, 9, 10, 1, 1, 1];

impl Generate for Room {
    /// With too many robots, the picture would not stand out.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let corner = Vec2::new(rng.range(15..=55), rng.range(15..=55));
        let branches = (5..).zip(BRANCHES);
        let tree =
            branches.flat_map(|(y, reach)| (-reach..=reach).map(move |x| Vec2::new(15 + x, y)));
        let picture: Vec<_> = frame().chain(tree).map(|tile| corner + tile).collect();
        let is_clear = |tile: &Vec2| {
            !(0..FRAME.x).contains(&(tile.x - corner.x))
                || !(0..FRAME.y).contains(&(tile.y - corner.y))
        };
        let tiles = (0..ROOM.y).flat_map(|y| (0..ROOM.x).map(move |x| Vec2::new(x, y)));
        let mut strays: Vec<_> = tiles.filter(is_clear).collect();
        rng.shuffle(&mut strays);

        let count = scale.count(ROBOTS, ROBOTS).min(1000);
        let mut tiles: Vec<_> = picture.into_iter().chain(strays).take(count).collect();
        rng.shuffle(&mut tiles);
        let second = rng.range(6000..=8500);
        unlines(tiles.into_iter().map(|tile| {
            let mut speed = || rng.range(1..=99_i64) * if rng.percent(50) { 1 } else { -1 };
            let velocity = Vec2::new(speed(), speed());
            format!("p={} v={velocity}", (tile - velocity * second).zip(ROOM, i64::rem_euclid))
        }))
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.robots.len() >= ROBOTS, "there are at least 500 robots");
        let mut speeds = self.robots.iter().flat_map(|robot| robot.velocity.axes());
        ensure!(speeds.all(|it| (1..100).contains(&it.abs())), "speeds are below 100 and never 0");
        let second = self.tree()?;
        ensure!(second > SECONDS, "the tree comes after the first 100 seconds");
        let tiles = self.occupied(second);
        ensure!(has_frame(&tiles), "the tree is in a solid frame of 31×33");
        ensure!(
            tiles.points_where(|&is_on| is_on).count() == self.robots.len(),
            "no two robots overlap while they draw the tree"
        );
        Ok(())
    }

    /// No robot can be spared.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        empty()
    }
}

fn frame() -> impl Iterator<Item = Vec2> {
    let level = (0..FRAME.x).flat_map(|x| [Vec2::new(x, 0), Vec2::new(x, FRAME.y - 1)]);
    level.chain((1..FRAME.y - 1).flat_map(|y| [Vec2::new(0, y), Vec2::new(FRAME.x - 1, y)]))
}

fn has_frame(tiles: &Grid<bool>) -> bool {
    let is_corner = |corner: Vec2| frame().all(|tile| tiles.at(corner + tile) == Some(&true));
    tiles.points_where(|&is_on| is_on).map(Vec2::from).any(is_corner)
}
