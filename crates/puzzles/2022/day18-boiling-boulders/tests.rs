//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2022_day18::{Droplet, MAX_COORDINATE};

#[test]
fn sponges_with_repeats_and_negative_coordinates() {
    testkit::agrees_with_plain::<Droplet>(25, |rng| {
        unlines(
            (0..rng.range(1..=600)).map(|_| Vec3::from([(); 3].map(|()| rng.range(-3..=3_i64)))),
        )
    });
}

#[test]
fn cubes_may_be_as_far_apart_as_the_box_allows() {
    for z in [125, 126, 100_000] {
        let answers = testkit::solve::<Droplet>(&format!("0,0,0\n0,0,{z}"));
        assert_eq!(answers, testkit::answers(Some(12), Some(12)));
    }
    for far in ["370,370,370".to_owned(), Vec3::ZERO.map(|_| MAX_COORDINATE).to_string()] {
        let refusal = testkit::refusal::<Droplet>(&format!("0,0,0\n{far}"), Part::One, 0);
        assert!(refusal.ends_with("over 50 million cells"), "{refusal}");
    }
    assert!(testkit::error::<Droplet>("0,0,1000000000000000000").ends_with("at most 18 digits"));
}

#[test]
fn a_distant_cube_adds_six_faces_to_any_sponge() {
    for seed in 0..100 {
        let mut rng = Rng::new(seed);
        let count = rng.range(1..=600);
        let near = unlines((0..count).map(|_| Vec3::from([(); 3].map(|()| rng.range(-3..=3_i64)))));
        let far = Vec3::new(-130, 4, 0);
        let droplet: Droplet = testkit::parsed(&near);
        let expected = [droplet.part_one(), droplet.part_two()]
            .map(|faces| Some((faces.ok()?.text()?.parse::<u32>().ok()? + 6).to_string()));
        assert_eq!(testkit::solve::<Droplet>(&format!("{near}{far}")), expected, "{near}");
    }
}
