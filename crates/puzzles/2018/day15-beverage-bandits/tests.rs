//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2018_day15::Cave;

#[test]
fn crowded_caves_with_no_outer_wall() {
    testkit::agrees_with_plain::<Cave>(12, |rng| {
        let (width, height) = (rng.range(2..=5), rng.range(2..=4));
        let mut tiles: Vec<_> = (2..width * height).map(|_| *rng.pick(b"......#EG")).collect();
        tiles.extend(b"EG");
        rng.shuffle(&mut tiles);
        Grid::from_cells(width, height, tiles).to_string()
    });
}

#[test]
fn caves_that_just_fit_a_bitboard_or_just_do_not() {
    testkit::agrees_with_plain::<Cave>(8, |rng| {
        let (width, height) = *rng.pick(&[(32, 2), (33, 2), (2, 32), (2, 33)]);
        let mut tiles = vec![b'.'; width * height];
        tiles[..4].copy_from_slice(b"EGG#");
        rng.shuffle(&mut tiles);
        Grid::from_cells(width, height, tiles).to_string()
    });
}

#[test]
fn a_cave_needs_both_sides() {
    assert_eq!(testkit::error::<Cave>("G."), "line 1, column 1: the cave has no elf");
    assert_eq!(testkit::error::<Cave>("E."), "line 1, column 1: the cave has no goblin");
}

#[test]
fn a_refusal_says_why() {
    assert!(testkit::refusal::<Cave>("E#G", Part::One, 1000).contains("never ends"));
    assert!(testkit::refusal::<Cave>("E#G", Part::Two, 1000).contains("no attack power"));
    assert!(testkit::refusal::<Cave>("E.G", Part::One, 10).contains("too large or too long"));
}
