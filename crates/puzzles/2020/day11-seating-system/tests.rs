//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2020_day11::WaitingArea;

#[test]
fn any_rectangle_with_any_share_of_floor_and_people() {
    testkit::agrees_with_plain::<WaitingArea>(150, |rng| {
        let cells = *rng.pick(&[&b"L...."[..], b"LLLL.", b"L#.", b"###L"]);
        Grid::from_fn(rng.range(1..=7), rng.range(1..=7), |_| *rng.pick(cells)).to_string()
    });
}

#[test]
fn swapping_for_ever_is_told_from_too_much_work() {
    let input = include_str!("cases/never-settles.txt");
    let full = input.replace('L', "#");
    let refusal = |steps| testkit::refusal::<WaitingArea>(&full, Part::One, steps);
    assert_eq!(refusal(1000), "the seats never settle: they swap between two states");
    assert_eq!(refusal(40), "the seats take too long to settle");
}
