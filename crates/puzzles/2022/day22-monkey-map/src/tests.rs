//! What the checks of every day do not reach.

use common::prelude::*;

use crate::generate::{map, path};
use crate::{Cube, Notes};

/// Six squares in one piece, grown at random. About a third of such shapes fold into a cube.
fn hexomino(rng: &mut Rng) -> Vec<String> {
    let mut squares = vec![Vec2::ZERO];
    while squares.len() < 6 {
        let next = *rng.pick(&squares[squares.len().saturating_sub(2)..])
            + rng.pick(&Direction::ALL).step();
        squares.retain(|&square| square != next);
        squares.push(next);
    }
    let [low, high] = [i64::min, i64::max]
        .map(|end| squares.iter().fold(Vec2::ZERO, |far, &it| far.zip(it, end)));
    let face = |x, y| if squares.contains(&Vec2::new(x, y)) { '#' } else { ' ' };
    (low.y..=high.y).map(|y| (low.x..=high.x).map(|x| face(x, y)).collect()).collect()
}

#[test]
fn any_six_squares_of_any_size() {
    testkit::agrees_with_plain::<Notes>(250, |rng| {
        let (net, side) = (hexomino(rng), rng.range(1..=4));
        format!("{}\n{}", map(rng, &net, side), path(rng, 12, 20))
    });
}

#[test]
fn the_eleven_nets_fold_in_all_their_64_orientations() {
    let mut rng = Rng::new(1);
    let shapes: FastSet<_> = (0..20_000).map(|_| hexomino(&mut rng)).collect();
    let notes = shapes.iter().map(|net| format!("{}\n\n1", net.join("\n").replace('#', ".")));
    let nets = notes.filter(|text| Cube::fold(&testkit::parsed(text)).is_ok());
    assert_eq!((shapes.len(), nets.count()), (216, 64));
}

#[test]
fn what_is_wrong_is_named() {
    let refusal = |input, steps| testkit::refusal::<Notes>(input, Part::Two, steps);
    assert!(refusal("......\n\n1", 9).ends_with("fold onto each other"));
    assert!(refusal("... ...\n\n1", 9).ends_with("in pieces"));
    assert_eq!(refusal(" .\n....\n .\n\n3", 2), "the path is too long");
    let unindented = include_str!("../example.txt").trim_start();
    let error = testkit::error::<Notes>(unindented);
    assert!(error.starts_with("line 1, column 1: this row seems to have lost its leading spaces"));
    assert!(refusal("...\n..\n\n1", 9).starts_with("the map is not six equal squares"));
    assert!(testkit::error::<Notes>("#\n.....\n\n1").ends_with("no open tile"));
}
