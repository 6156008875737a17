//! The classic mistakes.

use common::prelude::*;

use crate::explain::differing;
use crate::plain::enhanced;
use crate::{ENTRIES, LIT, STEPS, TrenchMap};

const DARK_BEYOND: &str = "everything beyond the edge of the image counts as dark on every step";
const NEAR_LIT: &str = "only the pixels next to a lit one are updated, so the rest stay dark";
const NO_GROWTH: &str = "the image never grows beyond its first edges";
const BACKWARDS: &str = "the nine pixels are read with the lowest bit first";
const BY_COLUMNS: &str = "the nine pixels are read column by column, and not row by row";

pub(crate) fn all() -> Vec<Mistake<TrenchMap>> {
    vec![
        // The answer depends on how much room the program gives the image, at first and per step.
        Mistake::in_one(DARK_BEYOND, |map| always_dark(map, Part::One, 0, 1)),
        Mistake::in_two(DARK_BEYOND, |map| always_dark(map, Part::Two, 0, 1)),
        Mistake::in_one(DARK_BEYOND, |map| always_dark(map, Part::One, 0, 2)),
        Mistake::in_two(DARK_BEYOND, |map| always_dark(map, Part::Two, 0, 2)),
        Mistake::in_one(DARK_BEYOND, |map| always_dark(map, Part::One, 0, 3)),
        Mistake::in_one(DARK_BEYOND, |map| always_dark(map, Part::One, 2, 0)),
        Mistake::in_two(DARK_BEYOND, |map| always_dark(map, Part::Two, 50, 0)),
        Mistake::in_one(DARK_BEYOND, |map| always_dark(map, Part::One, 5, 0)),
        Mistake::in_one(DARK_BEYOND, |map| always_dark(map, Part::One, 10, 0)),
        Mistake::in_one("the image gets a dark border of two pixels before each step", |map| {
            let once = enhanced(&pixels(map)?, false, &map.algorithm).bordered(1, false);
            Ok(count(&enhanced(&once, false, &map.algorithm)))
        }),
        Mistake::in_one("the image gets its dark border after each step, and not before", |map| {
            let once = inside(&enhanced(&pixels(map)?, false, &map.algorithm));
            Ok(count(&enhanced(&once, false, &map.algorithm)))
        }),
        Mistake::in_one(NEAR_LIT, |map| near_lit(map).part_one()),
        Mistake::in_two(NEAR_LIT, |map| near_lit(map).part_two()),
        Mistake::in_one(NO_GROWTH, |map| always_dark(map, Part::One, 0, 0)),
        Mistake::in_two(NO_GROWTH, |map| always_dark(map, Part::Two, 0, 0)),
        Mistake::in_one("the background is lit on the first step, and dark on the second", |map| {
            let once = enhanced(&pixels(map)?, true, &map.algorithm);
            Ok(count(&enhanced(&once, false, &map.algorithm)))
        }),
        Mistake::in_one("the image is enhanced only once", |map| {
            Ok(count(&enhanced(&pixels(map)?, false, &map.algorithm)))
        }),
        Mistake::in_one(BACKWARDS, |map| misread(map, |bit| 8 - bit).part_one()),
        Mistake::in_one(BY_COLUMNS, |map| misread(map, |bit| bit % 3 * 3 + bit / 3).part_one()),
        Mistake::in_two("the 50 steps start from the image that part one left", |map| {
            Ok(differing(&map.enhanced(STEPS[0] + STEPS[1])?).into())
        }),
    ]
}

fn pixels(map: &TrenchMap) -> Result<Grid<bool>> {
    ensure!(map.image.width().max(map.image.height()) <= 1000, "the image is too large");
    Ok(map.image.map(|&pixel| pixel == LIT))
}

fn count(image: &Grid<bool>) -> Answer {
    image.points_where(|&is_lit| is_lit).count().into()
}

/// The image gets a border of `margin` at the start, and grows by `growth` on each step.
fn always_dark(map: &TrenchMap, part: Part, margin: usize, growth: usize) -> Result<Answer> {
    let mut budget = Budget::new(200_000_000, || anyhow!("the image is too large"));
    let mut image = pixels(map)?.bordered(margin, false);
    for _ in 0..STEPS[part.index()] {
        budget.spend(image.cells().len())?;
        image = inside(&enhanced(&image.bordered(growth, false), false, &map.algorithm));
    }
    Ok(count(&image))
}

/// The image without its outermost pixels.
fn inside(image: &Grid<bool>) -> Grid<bool> {
    let pixel = |Point { x, y }| image[Point::new(x + 1, y + 1)];
    Grid::from_fn(image.width() - 2, image.height() - 2, pixel)
}

/// The map as it acts when each bit of an index is put in another `place`.
fn misread(map: &TrenchMap, place: fn(usize) -> usize) -> TrenchMap {
    let index = |block: usize| (0..9).map(|bit| (block >> bit & 1) << place(bit)).sum::<usize>();
    let algorithm: [bool; ENTRIES] = std::array::from_fn(|block| map.algorithm[index(block)]);
    TrenchMap { algorithm, image: map.image.clone() }
}

/// The map as it acts when nine dark pixels never light one.
fn near_lit(map: &TrenchMap) -> TrenchMap {
    let mut map = map.clone();
    map.algorithm[0] = false;
    map
}
