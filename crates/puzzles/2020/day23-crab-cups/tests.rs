//! What the checks of every day do not reach.

use common::text::join;

use aoc2020_day23::Game;

#[test]
fn circles_of_five_to_nine_cups() {
    testkit::agrees_with_plain_under::<Game>(&[("cups", 20), ("moves", 150)], 60, |rng| {
        let mut labels: Vec<_> = (1..=rng.range(5..=9)).collect();
        rng.shuffle(&mut labels);
        join(labels, "")
    });
}

#[test]
fn long_games_in_which_the_scouts_have_many_landmarks() {
    testkit::agrees_with_plain_under::<Game>(&[("cups", 700), ("moves", 6000)], 2, |rng| {
        let mut labels: Vec<_> = (1..=9).collect();
        rng.shuffle(&mut labels);
        join(labels, "")
    });
}

#[test]
fn the_labels_run_from_one_with_no_gaps() {
    let error = testkit::error::<Game>;
    assert_eq!(error("1234"), "line 1, column 1: there are five to nine cups");
    assert_eq!(error("12325"), "line 1, column 4: each label from 1 to 5 is used once");
    assert_eq!(error("12346"), "line 1, column 5: each label from 1 to 5 is used once");
}
