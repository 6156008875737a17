//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{agrees_with_plain, answers, error, parsed, solve};

use aoc2021_day02::Dive;

#[test]
fn courses_that_leave_the_water_or_have_long_amounts() {
    agrees_with_plain::<Dive>(200, |rng| {
        let (most, gap) = (*rng.pick(&[9, 10, u32::MAX]), *rng.pick(&[" ", "  "]));
        unlines((0..rng.range(1..=50)).map(|_| {
            format!("{}{gap}{}", rng.pick(&["forward", "down", "up"]), rng.range(0..=most))
        }))
    });
}

#[test]
fn each_part_is_exact_to_128_bits_and_overflows_by_itself() {
    let most = i128::from(u32::MAX);
    let course =
        |count| solve::<Dive>(&format!("up {most}\n{}", format!("forward {most}\n").repeat(count)));
    assert_eq!(course(1), answers(Some(-most * most), Some(-most * most * most)));
    assert_eq!(course(50_000), answers(Some(-most * most * 50_000), None::<u8>));
}

#[test]
fn bad_commands_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("up 1\nback 2", "line 2, column 1: expected `forward`, `down` or `up`, found `b`"),
        ("up1", "line 1, column 3: expected a space, found `1`"),
        ("up 4294967296", "line 1, column 4: expected a number up to 4294967295"),
        ("up -1", "line 1, column 4: expected a number, found `-`"),
        ("up 1 up 1", "line 1, column 5: expected the end of the line, found a space"),
        ("up 1\n\nup 1", "line 3, column 1: expected the end of the input, found `u`"),
    ] {
        assert_eq!(error::<Dive>(input), message);
    }
}

#[test]
fn each_promise_is_checked() {
    assert!(parsed::<Dive>("down 1\nforward 9\nup 1").promises().is_ok());
    let steep = "down 9\nforward 9\n".repeat(400) + "up 1";
    for input in ["down 10\nforward 1\nup 1", "up 1\ndown 1\nforward 1", "down 1\nup 1", &steep] {
        assert!(parsed::<Dive>(input).promises().is_err(), "{input}");
    }
}
