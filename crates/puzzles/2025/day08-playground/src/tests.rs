//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use crate::pairs::square_between;
use crate::{Playground, Wiring, every_pair};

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
fn measuring_every_pair_agrees_with_the_near_neighbour_search() -> Result<()> {
    for seed in 0..60 {
        let playground = testkit::parsed::<Playground>(&odd_boxes(&mut Rng::new(seed)));
        let Wiring { pairs, needed } = playground.wiring()?;
        for count in [0, pairs.len().min(12), pairs.len()] {
            assert_eq!(every_pair::closest(&playground.boxes, count)?, pairs[..count]);
        }
        let last = pairs[..*needed].last().copied();
        assert_eq!(every_pair::longest_in_tree(&playground.boxes)?, last);
    }
    Ok(())
}

#[test]
fn one_distant_box_is_connected_last() -> Result<()> {
    let input = testkit::generate::<Playground>(1, 2.0);
    let (crowd, distant) = (testkit::parsed::<Playground>(&input), Vec3::new(900_000_000, 0, 0));
    let nearest = crowd.boxes.iter().min_by_key(|&&it| square_between(it, distant));
    let expected = [crowd.part_one()?, (nearest.context("no box")?.x * distant.x).into()];

    let playground = testkit::parsed::<Playground>(&format!("{input}{distant}"));
    // The small budget only spares the test the search that gives up.
    let answers = Budget::capped(100_000, || [playground.part_one(), playground.part_two()]);
    assert_eq!(answers.map(Result::ok), expected.map(Some));
    Ok(())
}

#[test]
fn a_crowd_is_refused_once_the_budget_is_spent() {
    for part in Part::BOTH {
        let refusal = testkit::refusal::<Playground>(&"1,2,3\n".repeat(100), part, 99);
        assert_eq!(refusal, "there are too many boxes to measure every pair");
    }
}
