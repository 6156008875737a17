//! What the checks of every day do not reach.

use aoc2015_day23::Computer;
use common::Part;

#[test]
fn a_program_that_never_stops_is_refused() {
    let refusal = testkit::refusal::<Computer>("inc b\njmp +0", Part::One, 1000);
    assert_eq!(refusal, "the program is still running after 20 million steps");
}

#[test]
fn registers_have_64_bits() {
    let power = |exponent| format!("inc b{}", "\ntpl b".repeat(exponent));
    assert_eq!(testkit::solve::<Computer>(&power(40))[0], Some(3_u64.pow(40).to_string()));
    let refusal = testkit::refusal::<Computer>(&power(41), Part::One, 1000);
    assert_eq!(refusal, "a number overflows 64 bits");
}

#[test]
fn a_bad_line_is_told_where_and_why() {
    for (input, message) in [
        ("inc c", "line 1, column 5: expected `a` or `b`, found `c`"),
        ("jio a +2", "line 1, column 6: expected `, `, found a space"),
        ("inc a\ndec a", "line 2, column 1: expected an instruction, such as `inc`, found `d`"),
    ] {
        assert_eq!(testkit::error::<Computer>(input), message);
    }
}
