//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use crate::{Pair, Playground};

fn odd_boxes(rng: &mut Rng) -> String {
    let spreads = [(); 3].map(|()| *rng.pick(&[0_i64, 2, 50, 500_000_000]));
    let gap = *rng.pick(&[0, 100, 500_000_000]);
    unlines((0..rng.range(1..=130)).map(|_| {
        Vec3::from(spreads.map(|spread| rng.range(-1..=1) * gap + rng.range(-spread..=spread)))
    }))
}

#[test]
fn boxes_in_clusters_on_lines_and_on_top_of_each_other() {
    testkit::agrees_with_plain_under::<Playground>(&[("connections", 12)], 60, odd_boxes);
}

#[test]
fn pairs_are_dropped_only_if_they_cannot_be_wanted() {
    for seed in 0..60 {
        let playground = testkit::parsed::<Playground>(&odd_boxes(&mut Rng::new(seed)));
        let mut pairs: Vec<_> = playground.all_pairs().collect();
        pairs.sort_unstable();
        for count in [0, pairs.len().min(12), pairs.len()] {
            assert_eq!(playground.closest(count, u64::MAX), pairs[..count]);
        }
    }
}

#[test]
fn one_distant_box_is_connected_last() -> Result<()> {
    let input = testkit::generate::<Playground>(1, 2.0);
    let (crowd, distant) = (testkit::parsed::<Playground>(&input), Vec3::new(900_000_000, 0, 0));
    let nearest = crowd.boxes.iter().min_by_key(|&&it| Pair::new((0, it), (1, distant)));
    let expected = [crowd.part_one()?, (nearest.context("no box")?.x * distant.x).into()];

    let playground = testkit::parsed::<Playground>(&format!("{input}{distant}"));
    let answers = [playground.part_one(), playground.part_two()];
    assert_eq!(answers.map(Result::ok), expected.map(Some));
    Ok(())
}

#[test]
fn too_many_boxes_are_refused() {
    let error = testkit::error::<Playground>(&"1,2,3\n".repeat(20_001));
    assert_eq!(error, "line 1, column 1: there are more than 20,000 boxes");
}
