//! Day 9 against a plain solution, and its edge cases.

use aoc2021_day09::HeightMap;
use common::text::{tidy, unlines};
use common::{FastMap, FastSet, Puzzle, Rng, Spaces};
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

type Place = (i32, i32);

fn heights(input: &str) -> FastMap<Place, u32> {
    let rows = input.lines().zip(0..);
    rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| ((x, y), c as u32 - 48)))
        .collect()
}

fn around((x, y): Place) -> [Place; 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

fn low_points(map: &FastMap<Place, u32>) -> impl Iterator<Item = Place> {
    let is_low = |p: &Place| around(*p).iter().filter_map(|q| map.get(q)).all(|&h| h > map[p]);
    map.keys().copied().filter(is_low)
}

/// Fills from each start that is not yet wet, by the steps that `flows` allows between two heights.
fn fill(
    map: &FastMap<Place, u32>,
    starts: impl Iterator<Item = Place>,
    flows: fn(u32, u32) -> bool,
) -> Answers {
    let mut wet = FastSet::default();
    let mut sizes = Vec::new();
    for start in starts.filter(|start| map[start] < 9) {
        let (before, mut todo) = (wet.len(), vec![start]);
        while let Some(place) = todo.pop() {
            if wet.insert(place) {
                let open =
                    |next: &Place| map.get(next).is_some_and(|&h| h < 9 && flows(map[&place], h));
                todo.extend(around(place).into_iter().filter(open));
            }
        }
        sizes.extend(Some(wet.len() - before).filter(|&size| size > 0));
    }
    sizes.sort_unstable();
    let risk: u32 = low_points(map).map(|place| map[&place] + 1).sum();
    answers(Some(risk), sizes.last_chunk().map(|[a, b, c]| a * b * c))
}

/// Looks round every cell, and flood-fills every region.
fn plain(input: &str) -> Answers {
    let map = heights(input);
    fill(&map, map.keys().copied(), |_, _| true)
}

/// Only climbs from the low points, which is right just for maps that keep the promises.
fn climbing(input: &str) -> Answers {
    let map = heights(input);
    fill(&map, low_points(&map), |from, to| to > from)
}

/// Maps of any shape, with flat ground, and with anything from no 9s to nothing else.
fn any_map() -> impl Strategy<Value = String> {
    let width = prop_oneof![1..12_usize, 62..67_usize, 126..131_usize];
    (width, 1..9_usize, 0..=100_usize, any::<u64>()).prop_map(|(width, height, nines, seed)| {
        let mut rng = Rng::new(seed);
        let mut cell =
            |_| if rng.percent(nines) { '9' } else { char::from(rng.range(b'0'..=b'8')) };
        unlines((0..height).map(|_| (0..width).map(&mut cell).collect::<String>()))
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_methods_agree(input in prop_oneof![3 => any_map(), 1 => generated::<HeightMap>(0.1)]) {
        prop_assert_eq!(solve::<HeightMap>(&input), plain(&input));
    }

    #[test]
    fn climbing_is_right_on_generated_and_shrunken_maps(input in generated::<HeightMap>(0.02)) {
        let text = tidy(&input, Spaces::Trimmed);
        let map = parsed::<HeightMap>(&input);
        let shrunken = map.shrink(text.as_str()).take(8);
        let kept = shrunken.filter(|smaller| parsed::<HeightMap>(smaller).keeps_promises().is_ok());
        for input in kept.chain([input.clone()]) {
            prop_assert_eq!(climbing(&input), plain(&input));
        }
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<HeightMap>();
    assert_eq!(solve::<HeightMap>(&input), plain(&input));
}

#[test]
fn a_lone_cell_is_a_low_point() {
    assert_eq!(solve::<HeightMap>("9"), answers(Some(10), None::<u8>));
    let error = parsed::<HeightMap>("191").part_two().unwrap_err();
    assert_eq!(error.to_string(), "three basins are needed, and the map has 2");
}

#[test]
fn the_riskiest_map_outgrows_a_16_bit_sum() {
    let input = format!("{}\n{}\n", "89".repeat(100), "98".repeat(100)).repeat(50);
    assert_eq!(solve::<HeightMap>(&input), answers(Some(90_000), Some(1)));
}

#[test]
fn a_basin_may_be_nearly_the_whole_map() {
    let input = format!("09190{}\n{}{}", "1".repeat(295), "9".repeat(4), "1".repeat(296))
        + &format!("\n{}", "1".repeat(300)).repeat(298);
    assert_eq!(solve::<HeightMap>(&input), answers(Some(4), Some(300 * 300 - 8)));
}

#[test]
fn broken_promises_are_named() {
    for (input, promise) in [
        ("01901\n99999\n01911", "every cell of a basin flows down to a low point"),
        ("01901\n99999\n01099", "each basin has exactly one low point"),
        ("01901\n99999\n09999", "at least three basins have more than one cell"),
    ] {
        let map = parsed::<HeightMap>(input);
        assert_eq!(map.keeps_promises().unwrap_err().to_string(), promise);
    }
}

#[test]
fn bad_maps_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("123\n12", "line 2, column 3: this row is shorter than the first"),
        ("123\n1234", "line 2, column 4: this row is longer than the first"),
        ("123\n1x3", "line 2, column 2: expected a digit, found `x`"),
    ] {
        assert_eq!(error::<HeightMap>(input), message);
    }
}
