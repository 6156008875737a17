//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{Answers, agrees_with_plain, error, parsed, sample, solve};

use aoc2021_day20::TrenchMap;

#[test]
fn every_kind_of_background_and_widths_round_the_edge_of_a_strip() {
    agrees_with_plain::<TrenchMap>(40, |rng| {
        let ends = [(); 2].map(|()| *rng.pick(&['#', '.']));
        let width = rng.pick(&[1, 25, 57, 61]) + rng.below(5);
        random_map(rng.bits(), ends, width, rng.range(1..=6))
    });
}

#[test]
fn the_working_gives_the_index_of_a_pixel() {
    let mut out = Explanation::new(&[Part::One]);
    parsed::<TrenchMap>(&format!("{}\n\n#", ".".repeat(512))).working(&mut out);
    assert!(out.finish().contains("    1   2   4\n    8  16  32\n   64 128 256\n"));
}

/// A random algorithm with the given first and last entries, and a random image.
fn random_map(seed: u64, [first, last]: [char; 2], width: usize, height: usize) -> String {
    let mut rng = Rng::new(seed);
    let mut row = |length| (0..length).map(|_| *rng.pick(&['#', '.'])).collect::<String>();
    format!("{first}{}{last}\n\n{}", row(510), unlines((0..height).map(|_| row(width))))
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<TrenchMap>();
    assert_eq!(solve::<TrenchMap>(&input), plain(&input));
}

#[test]
fn a_background_that_stays_lit_has_no_answer() {
    let map = parsed::<TrenchMap>(&random_map(1, ['#', '#'], 3, 3));
    let error = map.part_one().unwrap_err();
    assert_eq!(error.to_string(), "the background is lit, so infinitely many pixels are");
}

#[test]
fn the_algorithm_may_be_wrapped() {
    let input = random_map(2, ['#', '.'], 3, 2);
    let wrapped = format!("{}\n{}\n{}", &input[..74], &input[74..500], &input[500..]);
    assert_eq!(solve::<TrenchMap>(&wrapped), plain(&input));
}

#[test]
fn the_picture_shows_the_pixels_that_part_two_counts() {
    let map = parsed::<TrenchMap>(&random_map(3, ['#', '.'], 7, 4));
    let picture = map.drawing(common::Part::Two).unwrap().unwrap();
    let lit = picture.cells().iter().filter(|&&colour| colour != Colour::NIGHT).count();
    assert_eq!((picture.width(), picture.height()), (107, 104));
    assert_eq!(map.part_two().unwrap(), lit.into());
}

#[test]
fn an_image_that_would_outgrow_the_limit_is_refused() {
    let map = parsed::<TrenchMap>(&format!("{}\n\n{}", ".".repeat(512), "#".repeat(160_000)));
    assert!(map.part_two().unwrap_err().to_string().ends_with("past the size limit"));
    assert!(
        map.drawing(common::Part::Two).unwrap_err().to_string().contains("past the size limit")
    );
}

#[test]
fn misshapen_inputs_are_refused_where_they_go_wrong() {
    for (entries, rest, message) in [
        (511, "\n\n#", "line 1, column 512: the algorithm must have exactly 512 entries"),
        (513, "\n\n#", "line 1, column 514: the algorithm must have exactly 512 entries"),
        (9, "\nx", "line 2, column 1: expected `#` or `.`, found `x`"),
        (512, "\n#", "line 2, column 2: the algorithm must have exactly 512 entries"),
        (512, "\n\n#.\n#", "line 4, column 2: this row is shorter than the first"),
    ] {
        assert_eq!(error::<TrenchMap>(&(".".repeat(entries) + rest)), message);
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day20::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
