//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2015_day10::Sequence;

#[test]
fn any_digits_in_runs_of_any_length() {
    testkit::agrees_with_plain_under::<Sequence>(&[("steps", 3), ("steps2", 11)], 150, |rng| {
        let run = |rng: &mut Rng| {
            let length = *rng.pick(&[1, 1, 1, 1, 2, 2, 3, 3, 10, 11, 13, 21, 33, 111, 213]);
            rng.pick(&["0", "1", "1", "2", "2", "3", "3", "7"]).repeat(length)
        };
        (0..rng.range(1..=8)).map(|_| run(rng)).collect()
    });
}

#[test]
fn there_are_92_elements() {
    let long = testkit::parsed::<Sequence>(&"1".repeat(50));
    assert_eq!(long.simpler("").count(), 92);
}

#[test]
fn a_length_past_128_bits_is_refused() -> Result<()> {
    let settings = Settings::of(Sequence::SETTINGS, &[("steps", 300), ("steps2", 400)])?;
    let sequence = Sequence::parse_with("1", &settings)?;
    assert_eq!(sequence.part_one()?.to_string().len(), 35);
    assert!(sequence.part_two().is_err_and(|error| error.is::<Overflow>()));
    Ok(())
}

#[test]
fn too_much_work_is_refused() {
    let refusal = testkit::refusal::<Sequence>("1", Part::One, 100);
    assert_eq!(refusal, "there are too many different pieces");
}
