//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};

use crate::{Network, plain};

/// Three ghosts on seven nodes have at most 343 states at each of three turns, so a meeting that
/// the plain solution has not found in 4,000 moves never comes.
#[test]
fn any_small_network() {
    const NAMES: [&str; 7] = ["AAA", "11A", "22A", "ZZZ", "11Z", "22Z", "XXX"];
    let mut meetings = 0;
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let turns = join((0..rng.range(1..=3)).map(|_| rng.pick(&['L', 'R'])), "");
        let nodes =
            NAMES.map(|name| format!("{name} = ({}, {})", rng.pick(&NAMES), rng.pick(&NAMES)));
        let input = format!("{turns}\n\n{}", unlines(nodes));
        let walked = |part| Budget::capped(4000, || plain::solve(&input, part)).ok()?.text();
        let expected = Part::BOTH.map(walked);
        meetings += usize::from(expected[1].is_some());
        assert_eq!(testkit::solve::<Network>(&input), expected, "{input}");
    }
    assert!((50..290).contains(&meetings), "{meetings}");
}

#[test]
fn every_node_has_one_line() {
    let error = testkit::error::<Network>;
    assert_eq!(error("L\n\nA = (A, B)"), "line 3, column 9: this node has no line of its own");
    assert_eq!(error("L\n\nA = (A, A)\nA = (A, A)"), "line 4, column 1: this node has two lines");
}

#[test]
fn the_work_is_limited() -> Result<()> {
    let input = include_str!("../example3.txt");
    assert!(testkit::refusal::<Network>(input, Part::Two, 100).contains("too long to repeat"));
    let network = testkit::parsed::<Network>(input);
    let ghosts = network.ghosts()?;
    assert!(Budget::capped(1, || crate::first_meeting(&ghosts)).is_err());
    Ok(())
}

#[test]
fn part_one_does_not_wait_for_the_other_ghosts() -> Result<()> {
    let network = testkit::parsed::<Network>(include_str!("../cases/cycles-with-offsets.txt"));
    let (one, two) = Budget::capped(10, || (network.part_one(), network.part_two()));
    assert_eq!(one?, 1.into());
    assert!(two.is_err());
    Ok(())
}

#[test]
fn the_working_stops_at_the_first_zzz() {
    let network = testkit::parsed::<Network>(include_str!("../cases/zzz-once.txt"));
    for mut out in [Explanation::new(&[Part::One]), Explanation::unabridged(&[Part::One])] {
        network.working(&mut out);
        let working = out.finish();
        let end = "Part 1\n  step 1: left from AAA to ZZZ\n";
        assert!(working.ends_with(end), "{working}");
    }
}
