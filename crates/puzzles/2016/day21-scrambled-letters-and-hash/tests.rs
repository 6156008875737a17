//! What the checks of every day do not reach.

use aoc2016_day21::Scrambler;

/// The eight letters stand at the eight indices, so this undoes a rotation to each of them.
#[test]
fn a_rotation_by_any_letter_is_undone() {
    let expected = [
        "fbgdceah", "bgdceahf", "hfbgdcea", "gdceahfb", "dceahfbg", "bgdceahf", "ahfbgdce",
        "ceahfbgd",
    ];
    for (letter, expected) in ('a'..='h').zip(expected) {
        let input = format!("rotate based on position of letter {letter}");
        assert_eq!(testkit::solve::<Scrambler>(&input)[1].as_deref(), Some(expected), "{letter}");
    }
}

#[test]
fn impossible_operations_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("move position 1 to position 8", "column 29: the password has no such position"),
        ("swap letter a with letter i", "column 27: expected a letter of the password, found `i`"),
        ("reverse positions 5 through 2", "column 19: the lower position comes first"),
        ("rotate left -1 steps", "column 13: expected a number, found `-`"),
    ] {
        assert_eq!(testkit::error::<Scrambler>(input), format!("line 1, {message}"));
    }
}
