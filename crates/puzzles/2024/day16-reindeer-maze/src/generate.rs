//! Inputs like the official ones, and what those promise.

use common::parse::{self, grid};
use common::prelude::*;
use common::shrink::squares;

use crate::Maze;

impl Generate for Maze {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(141, 7).min(999) | 1;
        let (start, end) = (Point::new(1, side - 2), Point::new(side - 2, 1));
        // A randomised depth-first search carves a maze with one path between any two rooms.
        let mut maze = Grid::new(side, side, b'#');
        let mut stack = vec![(Vec2::from(start), Vec2::from(start))];
        while let Some((door, room)) = stack.pop() {
            if maze.at(room) == Some(&b'#') {
                (maze[door], maze[room]) = (b'.', b'.');
                let mut ways = Direction::ALL.map(|way| (room + way.step(), room + way.step() * 2));
                rng.shuffle(&mut ways);
                stack.extend(ways);
            }
        }
        // More doors make loops, and so ties between paths.
        for y in 1..side - 1 {
            for x in (1 + y % 2..side - 1).step_by(2) {
                if rng.percent(if side < 30 { 30 } else { 12 }) {
                    maze[Point::new(x, y)] = b'.';
                }
            }
        }
        (maze[start], maze[end]) = (b'S', b'E');
        maze.to_string()
    }

    fn promises(&self) -> Result<()> {
        let side = self.open.width() - 2;
        ensure!(
            side + 2 == self.open.height() && side % 2 == 1 && side >= 5,
            "the maze is an odd square"
        );
        ensure!(
            self.point(self.start) == Point::new(1, side - 2)
                && self.point(self.end) == Point::new(side - 2, 1),
            "`S` is at the bottom left, and `E` at the top right"
        );
        let is_inside = |tile: Point| (2..side).contains(&tile.x) && (2..side).contains(&tile.y);
        ensure!(self.open.points_where(|&is_open| is_open).all(is_inside), "the edge is all wall");
        ensure!(self.part_one().is_ok(), "there is a path");
        Ok(())
    }

    /// The maze with fewer rows and columns, which have to go in pairs for it to stay odd.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let maze = parse::all(input, grid("a tile", |_| true)).ok();
        let bold = maze.clone().into_iter().flat_map(squares);
        let fine = maze.into_iter().flat_map(|maze| {
            let side = maze.width().min(maze.height()).saturating_sub(2);
            let cuts = (2..side).flat_map(move |y| (2..side).map(move |x| Point::new(x, y)));
            cuts.map(move |cut| {
                let skip = |at, cut| if at < cut { at } else { at + 2 };
                let tile = |Point { x, y }| maze[Point::new(skip(x, cut.x), skip(y, cut.y))];
                Grid::from_fn(side, side, tile)
            })
        });
        bold.chain(fine).map(|maze| maze.to_string())
    }
}
