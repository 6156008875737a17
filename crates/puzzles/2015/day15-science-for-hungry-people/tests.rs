//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2015_day15::Pantry;

fn line(numbers: [i16; 5]) -> String {
    let [a, b, c, d, calories] = numbers;
    format!("X: capacity {a}, durability {b}, flavor {c}, texture {d}, calories {calories}")
}

#[test]
fn up_to_three_ingredients_with_any_numbers() {
    testkit::agrees_with_plain::<Pantry>(60, |rng| {
        let largest = *rng.pick(&[2, 9, i16::MAX]);
        let count = rng.range(1..=3);
        unlines((0..count).map(|_| {
            let mut numbers = [0; 5].map(|_| rng.range(-largest / 2..=largest));
            numbers[4] = rng.range(-2..=12);
            line(numbers)
        }))
    });
}

/// The shared checks stop the plain solution before it has been through four ingredients.
#[test]
fn the_sample_agrees_with_the_plain_solution() -> Result<()> {
    let sample = testkit::sample::<Pantry>();
    let [one, two] = Part::BOTH.map(|part| aoc2015_day15::plain::solve(&sample, part));
    assert_eq!(testkit::solve::<Pantry>(&sample), testkit::answers(Some(one?), Some(two?)));
    Ok(())
}

#[test]
fn too_many_ingredients_or_recipes_are_refused() {
    let pantry = |count| unlines(vec![line([1; 5]); count]);
    let error = testkit::error::<Pantry>(&pantry(101));
    assert_eq!(error, "line 101, column 1: there are over 100 ingredients");
    let refusal = testkit::refusal::<Pantry>(&pantry(100), Part::One, 50);
    assert_eq!(refusal, "there are too many recipes to search");
}
