//! What the checks of every day do not reach.

use common::grid::Touch;
use common::prelude::*;
use testkit::{agrees_with_plain, answers, error, generate, parsed, solve};

use crate::HeightMap;

#[test]
fn maps_of_any_shape_with_flat_ground() {
    agrees_with_plain::<HeightMap>(150, |rng| {
        let (width, nines) = (rng.pick(&[1, 7, 62, 126]) + rng.below(5), rng.range(0..=100));
        let map = Grid::from_fn(width, rng.range(1..=8), |_| {
            if rng.percent(nines) { b'9' } else { rng.range(b'0'..=b'8') }
        });
        map.to_string()
    });
}

/// Many programs only climb from the low points, which is right just for maps that keep the
/// promises.
#[test]
fn climbing_finds_the_basins_of_generated_and_shrunken_maps() {
    for seed in 0..40 {
        let input = generate::<HeightMap>(seed, 0.01);
        let shrunken: Vec<_> = parsed::<HeightMap>(&input).simpler(&input).take(8).collect();
        let maps = shrunken.iter().map(|text| parsed::<HeightMap>(text));
        for map in maps.filter(|map| map.promises().is_ok()).chain([parsed(&input)]) {
            let heights = &map.heights;
            let higher = |&from: &Point| {
                let around = heights.neighbours(from, Touch::Sides);
                around.filter(move |&to| heights[from] < heights[to] && heights[to] < 9)
            };
            let climbed = common::search::breadth_first(map.low_points(), higher).count();
            assert_eq!(climbed, map.basins().sizes().iter().sum(), "{input}");
        }
    }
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
        assert_eq!(map.promises().unwrap_err().to_string(), promise);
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
