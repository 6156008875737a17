//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2025_day07::Manifold;

#[test]
fn splitters_in_any_row_and_a_start_anywhere() {
    testkit::agrees_with_plain::<Manifold>(200, |rng| {
        let mut map = Grid::from_fn(rng.range(1..=7), rng.range(1..=9), |_| *rng.pick(b".^"));
        let start = map.point_of(rng.below(map.cells().len()));
        map[start] = b'S';
        map.to_string().replace("^^", "^.")
    });
}

#[test]
fn too_many_timelines_stop_only_part_two() {
    let input = format!("..S..\n{}", "..^..\n.^.^.\n".repeat(130));
    assert_eq!(testkit::solve::<Manifold>(&input), [Some("390".into()), None]);
}

#[test]
fn unclear_maps_are_refused() {
    for (input, message) in [
        ("..\n.^", "line 1, column 1: the map has no `S`"),
        ("S.\n.S", "line 2, column 2: the map has a second `S`"),
        (".S.\n.^^", "line 2, column 2: two splitters cannot stand side by side"),
    ] {
        assert_eq!(testkit::error::<Manifold>(input), message);
    }
}
