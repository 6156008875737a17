//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day25::Schematics;

#[test]
fn misshapen_drawings_are_refused() {
    for (rows, message) in [
        ("##### ..... ..#.. ..... ..... ..... .....", "a hole"),
        ("..... ..... ..#.. ..#.. ..#.. ..... #####", "a hole"),
        ("##### #.... #.... #.... #.... #.... #....", "one must be full and one empty"),
        ("##### ..... .....", "expected another line"),
    ] {
        let error = testkit::error::<Schematics>(&rows.replace(' ', "\n"));
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn too_many_pairs_are_refused() {
    let refusal = testkit::refusal::<Schematics>(include_str!("example.txt"), Part::One, 3);
    assert!(refusal.contains("too many pairs"));
}
