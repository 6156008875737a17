//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2022_day14::Scan;

#[test]
fn rock_on_the_source_and_beyond_the_sand() {
    testkit::agrees_with_plain::<Scan>(300, |rng| {
        unlines((0..rng.range(1..=5)).map(|_| {
            let ([a, b], [y, z]) =
                ([(); 2].map(|()| rng.range(488..=512)), [(); 2].map(|()| rng.range(0..=7)));
            if rng.percent(20) {
                format!("{a},{y}")
            } else {
                format!("{a},{y} -> {b},{y} -> {b},{z}")
            }
        }))
    });
}

#[test]
fn slanting_deep_or_endless_rock_is_refused() {
    assert!(testkit::error::<Scan>("1,1 -> 2,2").starts_with("line 1, column 8: rock runs along"));
    assert_eq!(testkit::error::<Scan>("1,2001"), "line 1, column 3: y is at most 2000");
    let refusal = testkit::refusal::<Scan>("500,2 -> 500,20", Part::Two, 10);
    assert_eq!(refusal, "there is too much rock to draw");
}
