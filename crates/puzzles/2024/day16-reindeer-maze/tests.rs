//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day16::Maze;

#[test]
fn open_rooms_with_the_ends_anywhere() {
    testkit::agrees_with_plain::<Maze>(300, |rng| {
        let mut maze = Grid::from_fn(rng.range(2..=9), rng.range(1..=9), |_| *rng.pick(b"#..."));
        maze.cells_mut()[..2].copy_from_slice(b"SE");
        rng.shuffle(maze.cells_mut());
        maze.to_string()
    });
}

#[test]
fn there_is_one_start_and_one_end() {
    assert_eq!(testkit::error::<Maze>("S."), "line 1, column 1: the map has no `E`");
    assert_eq!(testkit::error::<Maze>("SE\n.S"), "line 2, column 2: the map has a second `S`");
}

#[test]
fn the_search_has_a_limit() {
    let refusal = testkit::refusal::<Maze>("S....E", Part::One, 3);
    assert_eq!(refusal, "the maze takes too long to search");
}

#[test]
fn a_path_drawn_over_the_ends_is_named() {
    let error = testkit::error::<Maze>("#OO\nOO.");
    assert_eq!(error, "line 1, column 2: a path is drawn on the map, and hides `S`");
}
