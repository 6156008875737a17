//! The classic mistakes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::prelude::*;
use common::search::dijkstra;

use crate::{Maze, Score, TURN, Tile};

pub(crate) fn all() -> Vec<Mistake<Maze>> {
    vec![
        Mistake::in_one(
            "each tile is visited only once, whichever way the reindeer faces",
            ignoring_direction,
        ),
        Mistake::in_one("the reindeer starts facing north, or its first turn is free", |maze| {
            Ok(lowest(maze, Direction::Up, TURN + 1)?.into())
        }),
        Mistake::in_one("a turn and the step after it score 1000 together, and not 1001", |maze| {
            Ok(lowest(maze, Direction::Right, TURN)?.into())
        }),
        Mistake::in_two("you count the tiles of only one best path", |maze| {
            Ok((maze.one_best_path()?.len() + 1).into())
        }),
        Mistake::in_two("a tile counts once for each way that a best path enters it", |maze| {
            Ok((maze.best_paths()?.filter(|it| it.1 != maze.start).count() + 1).into())
        }),
        Mistake::in_two("neither S nor E is counted", |maze| {
            let tiles: FastSet<_> = maze.best_paths()?.map(|(_, tile, _)| tile).collect();
            Ok((tiles.len() - 2).into())
        }),
        Mistake::in_two(
            "you trace back from E for every way of facing, and not only the cheapest",
            |maze| Ok(from_every_arrival(maze)),
        ),
    ]
}

type State = (Tile, Direction);

/// Every state that can be reached, cheapest first, when a turn with its step scores `turn`.
fn search(maze: &Maze, facing: Direction, turn: Score) -> impl Iterator<Item = (State, u64)> {
    dijkstra([(maze.start, facing)], move |&(tile, facing)| {
        let moves = [(facing, 1), (facing.left(), turn), (facing.right(), turn)];
        let moves = moves.map(|(way, cost)| ((maze.step(tile, way), way), cost)).into_iter();
        moves.filter(move |&((next, _), _)| maze.open.cells()[next] && tile != maze.end)
    })
}

fn lowest(maze: &Maze, facing: Direction, turn: Score) -> Result<u64> {
    let end = search(maze, facing, turn).find(|&((tile, _), _)| tile == maze.end);
    Ok(end.context("there is no path")?.1)
}

fn from_every_arrival(maze: &Maze) -> Answer {
    let mut scores: FastMap<_, _> = search(maze, Direction::Right, TURN + 1).collect();
    let ends = Direction::ALL.map(|facing| (maze.end, facing)).into_iter();
    let mut stack: Vec<_> = ends.filter_map(|end| scores.remove_entry(&end)).collect();
    let mut tiles = FastSet::default();
    while let Some(((tile, facing), score)) = stack.pop() {
        tiles.insert(tile);
        for (way, cost) in [(facing, 1), (facing.left(), TURN + 1), (facing.right(), TURN + 1)] {
            let before = (maze.step(tile, facing.back()), way);
            if scores.get(&before).is_some_and(|earlier| earlier + u64::from(cost) == score) {
                stack.extend(scores.remove_entry(&before));
            }
        }
    }
    tiles.len().into()
}

fn ignoring_direction(maze: &Maze) -> Result<Answer> {
    let mut unseen = maze.open.cells().to_vec();
    let mut heap = BinaryHeap::from([Reverse((0, maze.start, Direction::Right))]);
    while let Some(Reverse((score, tile, facing))) = heap.pop() {
        if tile == maze.end {
            return Ok(score.into());
        }
        if std::mem::take(&mut unseen[tile]) {
            for (cost, way) in [(1, facing), (TURN + 1, facing.left()), (TURN + 1, facing.right())]
            {
                heap.push(Reverse((score + cost, maze.step(tile, way), way)));
            }
        }
    }
    bail!("there is no path")
}
