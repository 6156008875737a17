//! What the checks of every day do not reach.

use common::text::join;

use aoc2015_day08::List;

#[test]
fn strings_that_are_nearly_all_escapes() {
    testkit::agrees_with_plain::<List>(200, |rng| {
        let pieces = [r"\\", r#"\""#, r"\x5c", r"\x22", r"\xFF", "x", "2", "a", " "];
        format!("\"{}\"", join((0..rng.below(9)).map(|_| *rng.pick(&pieces)), ""))
    });
}

#[test]
fn bad_strings_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("abc", "line 1, column 1: expected `\"`"),
        (r#""a\""#, "line 1, column 5: expected an ASCII character or the closing quote"),
        (r#""a"b""#, "line 1, column 4: expected the end of the line"),
        (r#""\n""#, "line 1, column 3: expected `\\`, `\"` or `x` after a backslash"),
        (r#""\x4g""#, "line 1, column 5: expected a hex digit"),
        (r#""é""#, "line 1, column 2: expected an ASCII character"),
    ] {
        let error = testkit::error::<List>(input);
        assert!(error.starts_with(message), "{error}");
    }
}
