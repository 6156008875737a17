//! Inputs like the official ones, and what those promise.

use std::iter::successors;

use common::parse::{self, grid};
use common::prelude::*;
use common::shrink::{cells, squares};

use crate::Lab;

/// A cell that may yet become floor or an obstacle.
const OPEN: u8 = b'?';

impl Generate for Lab {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(130, 6).min(1000);
        let patrols = (0..6).map(|_| patrol(rng, side));
        let longest = patrols.min_by_key(|map| map.points_where(|&cell| cell == OPEN).count());
        let decide = |&cell: &u8| match cell {
            OPEN if rng.percent(6) => b'#',
            OPEN => b'.',
            _ => cell,
        };
        longest.expect("there are six").map(decide).to_string()
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.cells.width() == self.cells.height(), "the map is square");
        ensure!(self.guard.facing == Direction::Up, "the guard starts facing up");
        ensure!(self.route().is_ok(), "the guard leaves the map");
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let map = parse::all(input, grid("a cell", |_| true));
        map.into_iter().flat_map(squares).map(|map| map.to_string()).chain(cells(input, "#", '.'))
    }
}

/// A long patrol, built backwards from the exit, so that it cannot loop. On a random map the guard
/// would leave after a few turns.
fn patrol(rng: &mut Rng, side: usize) -> Grid<u8> {
    let mut map = Grid::new(side, side, OPEN);
    let (mut at, mut facing) = (Point::new(rng.range(1..=side - 2), 0), Direction::Up);
    let mut start = at;
    for _ in 0..side {
        // Of two places to turn, the one with more turns behind it is less likely to be a dead end.
        let choices = turns(&map, at, facing);
        let picks = (0..2).filter_map(|_| choices.get(rng.below(choices.len())));
        let best = picks.max_by_key(|(corner, _)| turns(&map, *corner, facing.left()).len());
        let Some(&(corner, obstacle)) = best else { break };
        while at != corner {
            map[at] = b'.';
            at = map.step(at, facing.back()).unwrap_or(corner);
        }
        (map[corner], map[obstacle]) = (b'.', b'#');
        if facing == Direction::Up {
            start = corner;
        }
        facing = facing.left();
    }
    map[start] = b'^';
    map
}

/// Each cell behind the guard where she could have turned, with the obstacle that this takes.
fn turns(map: &Grid<u8>, from: Point, facing: Direction) -> Vec<(Point, Point)> {
    let behind = successors(Some(from), |&cell| map.step(cell, facing.back()));
    let corners = behind.take_while(|&cell| map[cell] != b'#').skip(1);
    let turns = corners.filter_map(|corner| Some((corner, map.step(corner, facing.left())?)));
    turns.filter(|&(_, obstacle)| map[obstacle] != b'.').collect()
}
