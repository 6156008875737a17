//! What the checks of every day do not reach.

use std::array::from_fn;

use common::prelude::*;
use common::text::{join, unlines};
use testkit::{Answers, agrees_with_plain, answers, error, parsed, refusal, sample, solve};

use crate::Reports;
use crate::plain::turn;

#[test]
fn chains_of_unusual_scanners() {
    agrees_with_plain::<Reports>(60, any_chain);
}

#[test]
fn too_many_steps_are_refused() {
    let why = refusal::<Reports>(Reports::EXAMPLES[0].input, Part::One, 50);
    assert!(why.starts_with("the scanners match in too many ways"), "{why}");
}

#[test]
fn a_repeated_scanner_number_is_named() {
    let why = error::<Reports>("--- scanner 7 ---\n1,2,3\n\n--- scanner 7 ---\n4,5,6");
    assert!(why.starts_with("line 4, column 13: this scanner number is repeated"), "{why}");
}

type Place = [i64; 3];

fn minus(a: Place, b: Place) -> Place {
    from_fn(|axis| a[axis] - b[axis])
}

fn write(lists: &[Vec<Place>]) -> String {
    let block = |(number, list): (usize, &Vec<Place>)| {
        format!("--- scanner {number} ---\n{}", unlines(list.iter().map(|place| join(place, ","))))
    };
    join(lists.iter().enumerate().map(block), "\n")
}

/// The beacons as a scanner at `position` lists them.
fn view(beacons: &[Place], position: Place, way: usize) -> Vec<Place> {
    beacons.iter().map(|&beacon| turn(minus(beacon, position), way)).collect()
}

/// Chains of scanners that share about twelve beacons: crowded so that shapes repeat, flat, very
/// far apart, in long lists, and with some listed twice.
fn any_chain(rng: &mut Rng) -> String {
    let spread = *rng.pick(&[[9; 3], [40, 40, 0], [900; 3], [16_000; 3]]);
    let (size, scanners) = (*rng.pick(&[14, 23, 25, 35]), rng.range(1..=3));
    let mut beacons = Vec::new();
    while beacons.len() < size * scanners {
        let beacon = spread.map(|reach: i64| rng.range(-reach..=reach));
        if !beacons.contains(&beacon) {
            beacons.push(beacon);
        }
    }
    let (mut lists, mut start) = (Vec::new(), 0);
    for _ in 0..scanners {
        let position = spread.map(|reach| rng.range(-reach..=reach));
        let mut list = view(&beacons[start..start + size], position, rng.below(24));
        list.extend_from_within(..rng.below(3));
        rng.shuffle(&mut list);
        lists.push(list);
        start += size - rng.pick(&[11, 12, 12, 12, 13]);
    }
    rng.shuffle(&mut lists);
    write(&lists)
}

#[test]
fn the_plain_solution_confirms_the_sample_and_the_example() {
    for input in [&sample::<Reports>(), Reports::EXAMPLES[0].input] {
        assert_eq!(solve::<Reports>(input), plain(input));
    }
}

fn line(step: Place, count: i64) -> Vec<Place> {
    (0..count).map(|n| step.map(|axis| axis * n)).collect()
}

/// Twelve beacons with no symmetry, and unlike those for any other `lift`.
fn curve(lift: i64) -> Vec<Place> {
    (1..=12).map(|n| [n, lift * n * n, n * n * n + lift]).collect()
}

fn reason(input: &str, part: Part) -> String {
    let reports = parsed::<Reports>(input);
    let answer = if part == Part::One { reports.part_one() } else { reports.part_two() };
    answer.unwrap_err().to_string()
}

#[test]
fn twelve_evenly_spaced_beacons_in_a_line_are_an_overlap() {
    let beacons = line([1, 2, 3], 12);
    for way in 0..24 {
        let input = write(&[beacons.clone(), view(&beacons, [100, -20, 3], way)]);
        assert_eq!(solve::<Reports>(&input), answers(Some(12), Some(123)));
    }
}

#[test]
fn a_mirror_image_is_no_overlap() {
    let beacons = curve(1);
    let mirrored = beacons.iter().map(|&[x, y, z]| [-x, y, z]).collect();
    assert!(
        reason(&write(&[beacons, mirrored]), Part::One).starts_with("scanner 1 cannot be placed")
    );
}

#[test]
fn a_scanner_that_fits_in_two_ways_is_an_error() {
    // Slid along by one, the first lines would still share twelve. The second could be reversed.
    for beacons in [line([1, 2, 3], 13), line([5, 0, 0], 12)] {
        let input = write(&[beacons.clone(), view(&beacons, [100, -20, 3], 7)]);
        assert_eq!(reason(&input, Part::One), "scanner 1 fits in more than one way");
    }
}

#[test]
fn overlaps_that_disagree_are_an_error() {
    let input = write(&[
        [curve(2), curve(3)].concat(),
        [curve(3), curve(4)].concat(),
        [curve(4), view(&curve(2), [1, 0, 0], 0)].concat(),
    ]);
    assert!(reason(&input, Part::One).ends_with("fits in more than one way"));
}

#[test]
fn too_many_pairs_are_refused() {
    let input = write(&[line([1, 2, 3], 9000)]);
    assert!(reason(&input, Part::One).starts_with("the scanners match in too many ways"));
}

#[test]
fn shrinking_ends_at_two_scanners_with_twelve_beacons() {
    let mut input = testkit::generate::<Reports>(1, 0.3);
    let keeps_promises = |text: &String| Reports::parse(text).is_ok_and(|r| r.promises().is_ok());
    while let Some(next) = {
        let reports = parsed::<Reports>(&input);
        reports.simpler(&input).filter(|text| text.len() < input.len()).find(keeps_promises)
    } {
        input = next;
    }
    assert_eq!(input.lines().count(), 27);
}

#[test]
fn inputs_above_official_size_keep_the_promises() {
    parsed::<Reports>(&testkit::generate::<Reports>(1, 10.0)).promises().unwrap();
}

#[test]
fn a_scanner_that_overlooks_a_beacon_breaks_a_promise() {
    let input = testkit::generate::<Reports>(1, 0.01)
        + "500,1,-2\n-500,3,4\n5,500,6\n7,-500,8\n9,10,500\n11,13,-500\n";
    let broken = parsed::<Reports>(&input).promises().unwrap_err();
    assert!(broken.to_string().starts_with("each scanner lists every beacon"), "{broken}");
}

#[test]
fn syntax_errors_say_where_they_are() {
    for (input, message) in [
        ("1,2,3", "line 1, column 1: expected `--- scanner `"),
        ("--- scanner 0 ---", "line 1, column 18: expected another line"),
        ("--- scanner 0 ---\n1,2", "line 2, column 4: expected `,`"),
        ("--- scanner 0 ---\n1,2,3,4", "line 2, column 6: expected the end of the line"),
        ("--- scanner 0 ---\n1,32768,3", "line 2, column 3: expected a number from"),
    ] {
        assert!(error::<Reports>(input).starts_with(message), "{}", error::<Reports>(input));
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        crate::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
