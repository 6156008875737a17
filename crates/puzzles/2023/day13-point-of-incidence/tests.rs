//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2023_day13::Valley;

#[test]
fn small_patterns_with_any_number_of_mirrors() {
    testkit::agrees_with_plain::<Valley>(300, |rng| {
        Grid::from_fn(rng.range(1..=5), rng.range(1..=5), |_| rng.percent(50)).to_string()
    });
}

#[test]
fn patterns_that_are_longer_than_a_word() {
    testkit::agrees_with_plain::<Valley>(20, |rng| {
        // The first two rows are equal, and so are the last two but for one cell.
        let mut cells = Grid::from_fn(rng.range(63..=130), 5, |_| rng.percent(50));
        for x in 0..cells.width() {
            cells.row_mut(1)[x] = cells.row(0)[x];
            cells.row_mut(4)[x] = cells.row(3)[x];
        }
        let smudge = Point::new(cells.width() - rng.range(1..=3), 4);
        cells[smudge] ^= true;
        if rng.percent(50) { cells.to_string() } else { cells.transposed().to_string() }
    });
}

#[test]
fn too_much_work_is_refused() {
    let refusal = testkit::refusal::<Valley>("#..#", Part::One, 2);
    assert_eq!(refusal, "too many lines are nearly mirrors");
}

#[test]
fn a_double_spaced_pattern_is_one_pattern() -> Result<()> {
    let reading = common::Entry::of::<Valley>().read("#.\n\n#.\n\n.#\n", &Settings::OFFICIAL);
    assert_eq!(reading.solver?.solve(Part::One)?, 100.into());
    Ok(())
}
