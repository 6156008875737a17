//! What the checks of every day do not reach.

use aoc2017_day25::Blueprint;
use common::{Part, Rng};

const EXAMPLE: &str = include_str!("example.txt");

/// Such machines stall, run off to either side, count or sweep.
fn any_machine(rng: &mut Rng) -> String {
    let states = &["A", "B", "C", "D"][..rng.range(1..=4)];
    let mut lines = vec![
        "Begin in state A.".to_owned(),
        format!("Perform a diagnostic checksum after {} steps.", rng.below(20_000)),
    ];
    for state in states {
        lines.push(format!("\nIn state {state}:"));
        for value in 0..2 {
            lines.extend([
                format!("  If the current value is {value}:"),
                format!("    - Write the value {}.", rng.pick(&[0, 1, 1])),
                format!("    - Move one slot to the {}.", rng.pick(&["left", "right"])),
                format!("    - Continue with state {}.", rng.pick(states)),
            ]);
        }
    }
    lines.join("\n")
}

#[test]
fn runs_of_blocks_agree_with_single_steps() {
    testkit::agrees_with_plain::<Blueprint>(100, any_machine);
}

#[test]
fn each_state_is_described_once() {
    let error = |from, to| testkit::error::<Blueprint>(&EXAMPLE.replacen(from, to, 1));
    assert_eq!(error("state A", "state C"), "line 1, column 16: this state is not described");
    assert_eq!(error("state B", "state C"), "line 8, column 27: this state is not described");
    assert_eq!(error("B:", "A:"), "line 14, column 1: this state is described twice");
}

#[test]
fn too_many_steps_are_refused() {
    let input = EXAMPLE.replace('6', "150000001");
    let refusal = testkit::refusal::<Blueprint>(&input, Part::One, usize::MAX);
    assert_eq!(refusal, "there are more than 150 million steps");
}
