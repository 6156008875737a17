//! The working: the legs of one best path, and the tiles of all of them.

use common::prelude::*;

use crate::{Maze, Reindeer, Score, TURN, Tile};

impl Explain for Maze {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Walls are blue, and one best path gold",
        "Walls are blue, and the tiles of all the best paths gold",
    ];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let path = self.one_best_path()?;
            out.line("One best path, with x,y counted from 0,0 at the top left:");
            let rows = path.chunk_by(|a, b| a.2 == b.2).map(|leg| {
                let (score, tile, facing) = leg[leg.len() - 1];
                [
                    facing.to_string(),
                    leg.len().to_string(),
                    self.point(tile).to_string(),
                    score.to_string(),
                ]
            });
            out.table(["facing", "steps", "to", "score"], rows, 12);
            let best = path.last().map_or(0, |&(score, ..)| score);
            let turns = (best - path.len() as Score) / TURN;
            out.line(format_args!("steps {} + 1000 × turns {turns} = {best}", path.len()));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let marks = self.marks(Part::Two)?;
            out.drawing(marks.width(), marks.height(), |tile| marks[tile]);
            out.line(format_args!(
                "Tiles on a best path (O), S and E included: {}",
                self.part_two()?
            ));
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        Ok(Some(self.marks(part)?.map(|mark| match mark {
            'O' => Colour::GOLD,
            '#' => Colour::SEA,
            _ => Colour::NIGHT,
        })))
    }
}

impl Maze {
    /// The reindeer after each step of a best path.
    pub(crate) fn one_best_path(&self) -> Result<Vec<Reindeer>> {
        let all: FastSet<_> = self.best_paths()?.collect();
        let before = |&(score, tile, facing): &Reindeer| {
            let behind = self.step(tile, facing.back());
            let moves = [(1, facing), (TURN + 1, facing.left()), (TURN + 1, facing.right())];
            let undo = |(cost, way)| Some((score.checked_sub(cost)?, behind, way));
            moves.into_iter().filter_map(undo).find(|reindeer| all.contains(reindeer))
        };
        let backwards = std::iter::successors(self.best_paths()?.next(), before);
        let mut path: Vec<_> = backwards.take_while(|&(_, tile, _)| tile != self.start).collect();
        path.reverse();
        Ok(path)
    }

    /// The maze with `O` on one best path, or in part two on all of them.
    fn marks(&self, part: Part) -> Result<Grid<char>> {
        let tile = |Point { x, y }| if self.open[Point::new(x + 1, y + 1)] { '.' } else { '#' };
        let mut marks = Grid::from_fn(self.open.width() - 2, self.open.height() - 2, tile);
        let marked = match part {
            Part::One => self.one_best_path()?,
            Part::Two => self.best_paths()?.collect(),
        };
        for tile in marked.into_iter().map(|(_, tile, _)| tile).chain([self.start]) {
            marks[self.point(tile)] = 'O';
        }
        Ok(marks)
    }

    /// A tile's position in the maze with no border.
    pub(crate) fn point(&self, tile: Tile) -> Point {
        self.open.point_of(tile - self.open.width() - 1)
    }
}
