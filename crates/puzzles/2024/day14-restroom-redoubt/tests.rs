//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use aoc2024_day14::Room;

#[test]
fn a_small_room_whose_sides_are_even_and_share_a_factor() {
    let settings = [("width", 6), ("height", 8), ("line", 3)];
    testkit::agrees_with_plain_under::<Room>(&settings, 200, |rng| {
        unlines((0..rng.range(5..=20)).map(|_| {
            let [dx, dy] = [20, i32::MAX].map(|most| rng.range(-most..=most));
            format!("p={},{} v={dx},{dy}", rng.below(6), rng.below(8))
        }))
    });
}

#[test]
fn a_crowd_is_no_tree_and_the_search_is_limited() {
    let crowd = "p=1,1 v=0,0\n".repeat(20);
    assert!(testkit::refusal::<Room>(&crowd, Part::Two, 50_000).contains("too many robots"));
    let passing = unlines((1..=20).map(|speed| format!("p=1,1 v={speed},{speed}")));
    assert!(testkit::refusal::<Room>(&passing, Part::Two, 50_000).contains("never draw a tree"));
}

#[test]
fn robots_start_in_the_room() {
    assert!(testkit::error::<Room>("p=101,0 v=1,1").contains("outside the room"));
}

#[test]
fn an_official_room_has_all_its_robots_and_none_overlap_in_the_tree() {
    let broken = |input: &str| testkit::parsed::<Room>(input).promises().unwrap_err().to_string();
    let smallest = testkit::generate::<Room>(1, 0.001);
    let robots: Vec<_> = smallest.lines().collect();
    assert_eq!(broken(&unlines(&robots[1..])), "there are at least 500 robots");
    assert!(broken(&format!("{smallest}{}", robots[0])).contains("no two robots overlap"));
}
