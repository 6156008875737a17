//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day17::Computer;

fn input(program: &str) -> String {
    format!("Register A: 9\nRegister B: 0\nRegister C: 0\n\nProgram: {program}")
}

#[test]
fn refusals_say_what_is_wrong() {
    let too_long = format!("0,3,{}5,4,3,0", "2,4,".repeat(10));
    for (program, part, steps, reason) in [
        ("3,0", Part::One, 1000, "has not halted"),
        ("5,7", Part::One, 1000, "7 is reserved"),
        ("0,3", Part::One, 1000, "prints nothing"),
        ("0,3,5,4", Part::Two, 1000, "ends with a jump"),
        ("0,3,3,4,5,4,3,0", Part::Two, 1000, "only one jump"),
        ("0,3,5,4,5,4,3,0", Part::Two, 1000, "prints once"),
        ("0,4,5,4,3,0", Part::Two, 1000, "shifts A once"),
        ("0,3,1,1,5,5,3,0", Part::Two, 1000, "sets B and C"),
        ("0,3,5,1,3,0", Part::Two, 1000, "no value of A"),
        ("0,3,5,4,3,0", Part::Two, 10, "too long"),
        (&too_long, Part::Two, 100_000, "64 bits"),
    ] {
        let refusal = testkit::refusal::<Computer>(&input(program), part, steps);
        assert!(refusal.contains(reason), "{program}: {refusal}");
    }
}
