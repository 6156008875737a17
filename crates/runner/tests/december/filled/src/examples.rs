//! The examples and their answers. `advent read` adds to the list, and so may you.

use common::prelude::*;

/// An answer is written `.part_one("11")` or `.part_two("31")`.
#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example::new(include_str!("../example.txt")).part_one("22").part_two("6,1").set(&[("size", 7), ("bytes", 12)]),
];

#[test]
fn the_solved_parts_get_the_examples_right() -> Result<()> {
    let entry = common::Entry::of::<super::Solution>();
    for (number, example) in (1..).zip(EXAMPLES) {
        let text = common::text::tidy(example.input, entry.spaces);
        for part in Part::BOTH {
            let Some(expected) = example.answer(part) else { continue };
            let solver = match example.settings() {
                [] => entry.parse_example(text.as_str())?,
                set => entry.parse_with(text.as_str(), &Settings::of(entry.settings, set)?)?,
            };
            if let Some(answer) = solver.solve(part)?.text() {
                assert_eq!(answer, expected, "example {number}, part {part}");
            }
        }
    }
    Ok(())
}
