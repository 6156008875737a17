//! Inputs like the official ones, and what those promise.

use std::iter::successors;

use common::prelude::*;
use common::shrink::towards;

use crate::{MAX_SIDE, Racetrack};

impl Generate for Racetrack {
    /// The track joins rooms, which are the cells with odd coordinates. It starts out straight, and
    /// any step with two unused rooms beside it bulges out through them, until none can.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(70, 10).min(MAX_SIDE / 2 - 1) as i64;
        let start = Vec2::new(rng.range(0..=side / 2), rng.range(0..=side - 1));
        let mut waiting: Vec<_> = (0..side / 4).map(|x| start + Vec2::new(x, 0)).collect();
        let end = start + Vec2::new(side / 4, 0);

        // Each room that is in use knows the next, and the last leads to itself.
        let mut next = Grid::new(side as usize, side as usize, None);
        next[end] = Some(end);
        for &room in &waiting {
            next[room] = Some(room + Direction::Right.step());
        }
        while !waiting.is_empty() {
            let from = waiting.swap_remove(rng.below(waiting.len()));
            let to = next[from].unwrap_or(from);
            let across = Vec2::new(to.y - from.y, from.x - to.x) * *rng.pick(&[1, -1]);
            let is_unused = |rooms: &[Vec2; 2]| rooms.iter().all(|&it| next.at(it) == Some(&None));
            let bulges = [across, -across].map(|it| [from + it, to + it]);
            if let Some([first, second]) = bulges.into_iter().find(is_unused) {
                (next[from], next[first], next[second]) = (Some(first), Some(second), Some(to));
                waiting.extend([from, first, second]);
            }
        }

        let rooms: Vec<_> = successors(Some(start), |&it| next[it].filter(|_| it != end)).collect();
        let cells = rooms.array_windows().flat_map(|&[from, to]| [from * 2, from + to]);
        draw(&cells.chain([end * 2]).collect::<Vec<_>>())
    }

    fn promises(&self) -> Result<()> {
        let side = self.map.width();
        ensure!(self.map.height() == side, "the map is square");
        let track: Vec<_> = self.map.points_where(|&cell| cell != b'#').collect();
        let is_inside = |at| (1..side - 1).contains(&at);
        ensure!(track.iter().all(|it| is_inside(it.x) && is_inside(it.y)), "walls go all round");
        let race =
            self.steps_from(self.start)[self.end].context("the track leads to `E`")? as usize;
        ensure!(track.len() == race + 1, "the track is a single path, with no branch or dead end");
        Ok(())
    }

    /// The race with less of its beginning, or less of its end.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let times = self.steps_from(self.start);
        let mut path: Vec<_> = times.points_where(Option::is_some).map(Vec2::from).collect();
        path.sort_by_key(|&cell| times[cell]);
        let lengths = towards(path.len() as i64, path.len().min(2) as i64).map(|it| it as usize);
        lengths.flat_map(move |it| [draw(&path[..it]), draw(&path[path.len() - it..])])
    }
}

/// The smallest square map that has this path inside its walls.
fn draw(path: &[Vec2]) -> String {
    let corner =
        |pick: fn(i64, i64) -> i64| path.iter().fold(path[0], |all, &it| all.zip(it, pick));
    let origin = corner(i64::min) - Vec2::new(1, 1);
    let far = corner(i64::max) - origin;
    let side = far.x.max(far.y) as usize + 2;
    let mut map = Grid::new(side, side, b'#');
    for &cell in path {
        map[cell - origin] = b'.';
    }
    (map[path[0] - origin], map[path[path.len() - 1] - origin]) = (b'S', b'E');
    map.to_string()
}
