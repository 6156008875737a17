//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2023_day04::Scratchcards;

#[test]
fn answers_past_128_bits_are_refused() {
    let cards = |count, matches| format!("Card 1: 7 |{}\n", " 7".repeat(matches)).repeat(count);
    assert_eq!(
        testkit::solve::<Scratchcards>(&cards(1, 128))[0],
        Some((1_u128 << 127).to_string())
    );
    for (input, part) in
        [(cards(1, 129), Part::One), (cards(2, 128), Part::One), (cards(200, 9), Part::Two)]
    {
        let refusal = testkit::refusal::<Scratchcards>(&input, part, usize::MAX);
        assert_eq!(refusal, Overflow.to_string());
    }
}
