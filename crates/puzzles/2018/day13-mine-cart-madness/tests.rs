//! What the checks of every day do not reach.

use aoc2018_day13::Mine;
use common::Part;

#[test]
fn crowded_loops_where_several_carts_meet_in_one_tick() {
    testkit::agrees_with_plain::<Mine>(40, |rng| {
        let top: String = (0..6).map(|_| *rng.pick(&['-', '>', '<'])).collect();
        let bottom: String = (0..6).map(|_| *rng.pick(&['-', '>', '<'])).collect();
        format!("/>{top}\\\n\\>{bottom}/")
    });
}

#[test]
fn a_trimmed_first_row_is_moved_back() {
    for seed in 0..20 {
        let map = testkit::generate::<Mine>(seed, 0.01);
        assert_eq!(testkit::solve::<Mine>(map.trim()), testkit::solve::<Mine>(&map), "{map}");
    }
}

#[test]
fn only_a_full_row_of_spaces_above_the_map_counts() {
    let first_crash = |above: &str| testkit::solve::<Mine>(&format!("{above}\n>-<"))[0].clone();
    assert_eq!(first_crash("").as_deref(), Some("1,0"));
    assert_eq!(first_crash(&" ".repeat(150)).as_deref(), Some("1,1"));
}

#[test]
fn a_part_with_no_answer_says_why() {
    let refusal = |map, part| testkit::refusal::<Mine>(map, part, 1000);
    assert_eq!(refusal("->-", Part::One), "a crash takes two carts");
    assert_eq!(refusal(">-<", Part::Two), "all the carts have crashed");
    assert_eq!(refusal(">|-<", Part::One), "a cart that is going right runs off its track at 1,0");
    assert_eq!(refusal("/>\\\n\\</", Part::One), "the carts run past the work limit");
}
