//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2023_day23::Trails;

/// These tiles, between a top and a bottom row that have their gaps in these columns.
fn map(tiles: &Grid<u8>, [start, goal]: [usize; 2]) -> String {
    let row = |gap| {
        Grid::from_fn(tiles.width(), 1, |at| at.x == gap).render(|&it| if it { '.' } else { '#' })
    };
    format!("{}{tiles}{}", row(start), row(goal))
}

#[test]
fn clearings_with_scattered_trees_and_slopes() {
    testkit::agrees_with_plain::<Trails>(300, |rng| {
        let (width, height) = (rng.range(1..=6), rng.range(1..=6));
        let tiles = Grid::from_fn(width, height, |_| *rng.pick(b"....................######<>^v"));
        map(&tiles, [rng.below(width), rng.below(width)])
    });
}

#[test]
fn the_limits_are_named() {
    for (side, part, reason) in [
        (6, Part::One, "too many hikes"),
        (6, Part::Two, "too many ways"),
        (30, Part::Two, "over 14 corridors"),
        (33, Part::One, "over 1,000 junctions"),
    ] {
        let clearing = map(&Grid::new(side, side, b'.'), [0, side - 1]);
        assert!(testkit::refusal::<Trails>(&clearing, part, 100).contains(reason), "{reason}");
    }
    assert!(testkit::error::<Trails>("#.#\n..#").starts_with("line 2, column 1: the bottom row"));
}
