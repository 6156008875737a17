//! Day 20 against a plain solution, and its edge cases.

use aoc2021_day20::TrenchMap;
use common::text::unlines;
use common::{Colour, Puzzle, Rng};
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// Grows the grid by one pixel on each side per step, and gathers nine bits for every pixel.
fn plain(input: &str) -> Answers {
    let pixels = |line: &str| line.chars().map(|pixel| usize::from(pixel == '#')).collect();
    let (algorithm, image) = input.split_once("\n\n").unwrap();
    let algorithm: Vec<usize> = pixels(algorithm);
    let mut image: Vec<Vec<usize>> = image.lines().map(pixels).collect();
    let mut background = 0;
    let mut counts = Vec::new();
    for _ in 0..50 {
        let (width, height) = (image[0].len(), image.len());
        let mut padded = vec![vec![background; width + 4]; height + 4];
        for (y, row) in image.iter().enumerate() {
            padded[y + 2][2..width + 2].copy_from_slice(row);
        }
        image = vec![vec![0; width + 2]; height + 2];
        for (y, row) in image.iter_mut().enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let three = |row: &[usize]| 4 * row[x] + 2 * row[x + 1] + row[x + 2];
                let block =
                    64 * three(&padded[y]) + 8 * three(&padded[y + 1]) + three(&padded[y + 2]);
                *pixel = algorithm[block];
            }
        }
        background = algorithm[511 * background];
        counts.push((background == 0).then(|| image.iter().flatten().sum::<usize>()));
    }
    answers(counts[1], counts[49])
}

/// A random algorithm with the given first and last entries, and a random image.
fn random_map(seed: u64, [first, last]: [char; 2], width: usize, height: usize) -> String {
    let mut rng = Rng::new(seed);
    let mut row = |length| (0..length).map(|_| *rng.pick(&['#', '.'])).collect::<String>();
    format!("{first}{}{last}\n\n{}", row(510), unlines((0..height).map(|_| row(width))))
}

/// Every kind of background, and widths that end on either side of a strip's edge.
fn any_map() -> impl Strategy<Value = String> {
    let pixel = || prop::sample::select(vec!['#', '.']);
    let width = prop_oneof![1..=4_usize, 25..=29_usize, 57..=65_usize];
    (any::<u64>(), [pixel(), pixel()], width, 1..=6_usize)
        .prop_map(|(seed, ends, width, height)| random_map(seed, ends, width, height))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn both_methods_agree(input in prop_oneof![4 => any_map(), 1 => generated::<TrenchMap>(0.1)]) {
        prop_assert_eq!(solve::<TrenchMap>(&input), plain(&input));
    }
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
    let picture = map.picture().unwrap().unwrap();
    let lit = picture.cells().iter().filter(|&&colour| colour != Colour::NIGHT).count();
    assert_eq!((picture.width(), picture.height()), (107, 104));
    assert_eq!(map.part_two().unwrap(), lit.into());
}

#[test]
fn an_image_that_would_outgrow_the_limit_is_refused() {
    let map = parsed::<TrenchMap>(&format!("{}\n\n{}", ".".repeat(512), "#".repeat(2_700_000)));
    assert!(map.part_two().unwrap_err().to_string().ends_with("the limit of 128 MiB"));
    assert!(map.picture().unwrap_err().to_string().contains("past the limit"));
}

#[test]
fn misshapen_inputs_are_refused_where_they_go_wrong() {
    for (entries, rest, message) in [
        (511, "\n\n#", "line 1, column 512: the algorithm has fewer than 512 entries"),
        (513, "\n\n#", "line 1, column 513: the algorithm has more than 512 entries"),
        (9, "\nx", "line 2, column 1: expected `#` or `.`, found `x`"),
        (512, "\n#", "line 2, column 1: expected a blank line, found `#`"),
        (512, "\n\n#.\n#", "line 4, column 2: this row is shorter than the first"),
    ] {
        assert_eq!(error::<TrenchMap>(&(".".repeat(entries) + rest)), message);
    }
}
