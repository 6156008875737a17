//! The working: the legs of one best path, and the tiles of all of them.

use common::prelude::*;

use crate::{Maze, Score, TURN, Tile};

impl Explain for Maze {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["Walls are blue, and the tiles of the best paths gold"; 2];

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
            let best = self.scores()?.best;
            let turns = (best - path.len() as Score) / TURN;
            out.line(format_args!("steps {} + 1000 × turns {turns} = {best}", path.len()));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let marks = self.marks()?;
            out.drawing(marks.width(), marks.height(), |tile| marks[tile]);
            out.line(format_args!(
                "Tiles on a best path (O), S and E included: {}",
                self.part_two()?
            ));
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        Ok(Some(self.marks()?.map(|mark| match mark {
            'O' => Colour::GOLD,
            '#' => Colour::SEA,
            _ => Colour::NIGHT,
        })))
    }
}

impl Maze {
    /// The reindeer after each step of a best path.
    fn one_best_path(&self) -> Result<Vec<(Score, Tile, Direction)>> {
        let scores = self.scores()?;
        let is_real = |&(score, tile, facing): &(Score, Tile, Direction)| {
            scores.of[tile][facing.index()] == score
        };
        let last =
            Direction::ALL.map(|facing| (scores.best, self.end, facing)).into_iter().find(is_real);
        let backwards = std::iter::successors(last, |&(score, tile, facing)| {
            let behind = self.step(tile, facing.back());
            let moves = [(1, facing), (TURN + 1, facing.left()), (TURN + 1, facing.right())];
            moves
                .into_iter()
                .filter_map(|(cost, way)| Some((score.checked_sub(cost)?, behind, way)))
                .find(is_real)
        });
        let mut path: Vec<_> = backwards.take_while(|&(_, tile, _)| tile != self.start).collect();
        path.reverse();
        Ok(path)
    }

    fn marks(&self) -> Result<Grid<char>> {
        let mut marks = Grid::new(self.open.width() - 2, self.open.height() - 2, '#');
        for (tile, (&is_open, is_best)) in
            self.open.cells().iter().zip(self.best_tiles()?).enumerate()
        {
            if is_open {
                marks[self.point(tile)] = if is_best { 'O' } else { '.' };
            }
        }
        Ok(marks)
    }

    /// A tile's position in the maze with no border.
    pub(crate) fn point(&self, tile: Tile) -> Point {
        self.open.point_of(tile - self.open.width() - 1)
    }
}
