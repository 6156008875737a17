//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2022_day24::Valley;

#[test]
fn gaps_anywhere_and_tall_valleys() {
    testkit::agrees_with_plain::<Valley>(20, |rng| {
        let (width, height) = (rng.range(3..=6), *rng.pick(&[2, 3, 4, 5, 64, 70]));
        let mut map =
            Grid::from_fn(width, height, |_| *rng.pick(b"........<>^v")).bordered(1, b'#');
        for y in [0, height + 1] {
            map[Point::new(rng.range(1..=width), y)] = b'.';
        }
        map.to_string()
    });
}

#[test]
fn refusals_say_what_is_wrong() {
    assert!(
        testkit::refusal::<Valley>("#.##\n#>>#\n##.#", Part::One, 100)
            .contains("never leave a way")
    );
    assert!(testkit::refusal::<Valley>("#.##\n#..#\n##.#", Part::One, 1).contains("too long"));
    assert!(testkit::error::<Valley>("#.##\n#.##\n##.#").starts_with("line 2, column 1: this row"));
    assert!(
        testkit::error::<Valley>("#.##\n#..#\n####").starts_with("line 3, column 1: this wall")
    );
    assert!(testkit::error::<Valley>("#.##\n#E.#\n##.#").starts_with("line 2, column 2: this `E`"));
    assert!(testkit::error::<Valley>("#E##\n#.2#\n##.#").starts_with("line 2, column 3: this `2`"));
}

#[test]
fn rows_of_several_words() {
    testkit::agrees_with_plain::<Valley>(10, |rng| {
        let width = *rng.pick(&[31, 32, 63, 64, 70]);
        let mut map = Grid::from_fn(width, 3, |_| *rng.pick(b"........<>^v")).bordered(1, b'#');
        map[Point::new(1, 0)] = b'.';
        map[Point::new(width, 4)] = b'.';
        map.to_string()
    });
}

#[test]
fn a_calm_valley_of_any_height_takes_a_minute_for_each_row() {
    for rows in [65, 128, 1000] {
        let answers = testkit::solve::<Valley>(&"#.#\n".repeat(rows + 2));
        assert_eq!(answers, testkit::answers(Some(rows + 1), Some(3 * (rows + 1))));
    }
}
