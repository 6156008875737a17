//! What the checks of every day do not reach.

use aoc2015_day11::Expired;

/// Letters from a short stretch of the alphabet are rich in pairs, straights and near misses.
#[test]
fn passwords_whose_first_letters_already_keep_some_rules() {
    testkit::agrees_with_plain::<Expired>(40, |rng| {
        let lowest = *rng.pick(b"aaffpwww");
        (0..8).map(|_| char::from(lowest + rng.range(0..=3))).collect()
    });
}

#[test]
fn anything_but_eight_small_letters_is_refused() {
    for (input, message) in [
        ("abcdefg", "column 8: expected one of eight small letters, found the end of the input"),
        ("abcDefgh", "column 4: expected one of eight small letters, found `D`"),
        ("abcdefghj", "column 9: expected the end of the input, found `j`"),
    ] {
        assert_eq!(testkit::error::<Expired>(input), format!("line 1, {message}"));
    }
}
