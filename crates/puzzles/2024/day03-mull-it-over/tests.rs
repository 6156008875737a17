//! What the checks of every day do not reach.

use common::text::join;

use aoc2024_day03::Memory;

#[test]
fn instructions_with_any_piece_wrong() {
    testkit::agrees_with_plain::<Memory>(100, |rng| {
        let pieces = ["mul(", "7", ",", "042", ")", "do", "()", "mul(3,", "2)", "don't", "()"];
        let odd = ["", " ", "+", "-", "\n", "1", "99999", "é", "٣", "m", "mul("];
        let piece = |&piece| if rng.percent(85) { piece } else { *rng.pick(&odd) };
        join(pieces.iter().cycle().take(100).map(piece), "")
    });
}
