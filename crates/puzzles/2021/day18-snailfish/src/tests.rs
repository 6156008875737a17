//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{Answers, agrees_with_plain, answers, error, refusal, sample, solve};

use crate::Homework;

/// A pair at most `depth` deep, whose elements are pairs `nesting` times in a hundred.
fn any_pair(rng: &mut Rng, depth: u32, nesting: usize, leaves: [u32; 2]) -> String {
    let [left, right] = [(); 2].map(|()| {
        if depth > 1 && rng.percent(nesting) {
            any_pair(rng, depth - 1, nesting, leaves)
        } else {
            rng.range(leaves[0]..=leaves[1]).to_string()
        }
    });
    format!("[{left},{right}]")
}

/// Some lists have enough pairs for several batches, of which the later ones may be skipped.
#[test]
fn lists_that_are_sparse_heavy_or_not_reduced() {
    agrees_with_plain::<Homework>(100, |rng| {
        let (depth, nesting, leaves, most) = *rng.pick(&[
            (4, 50, [0, 9], 13),
            (4, 50, [0, 1], 13),
            (4, 75, [0, 9], 3),
            (4, 97, [8, 9], 3),
            (7, 50, [0, 9], 10),
            (3, 50, [0, 12], 10),
            (5, 50, [0, 300], 2),
        ]);
        unlines((0..rng.range(2..=most)).map(|_| any_pair(rng, depth, nesting, leaves)))
    });
}

#[test]
fn too_much_reducing_is_refused() {
    for part in Part::BOTH {
        assert!(
            refusal::<Homework>("[29999,1]\n[1,2]", part, 1000)
                .starts_with("reducing the sums takes")
        );
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Homework>();
    assert_eq!(solve::<Homework>(&input), plain(&input));
}

#[test]
fn the_heaviest_numbers_fit_the_lanes() {
    let nines = (0..4).fold("9".to_owned(), |half, _| format!("[{half},{half}]"));
    let input = unlines([&nines, &nines]);
    assert_eq!(solve::<Homework>(&input), plain(&input));
}

#[test]
fn a_single_number_is_not_added_to_anything() {
    assert_eq!(solve::<Homework>("[[1, 2], 3]"), answers(Some(27), None::<u8>));
    assert_eq!(solve::<Homework>("[10,1]"), [None, None]);
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| format!("{}7{}\n[1,2]", "[".repeat(depth), ",0]".repeat(depth));
    assert_eq!(solve::<Homework>(&nested(64)), plain(&nested(64)));
    assert_eq!(
        error::<Homework>(&nested(50_000)),
        "line 1, column 65: the limit for nesting is 64"
    );
}

#[test]
fn the_greatest_masses_fit_16_bits() {
    let input = "[0,30000]\n[30000,0]";
    assert_eq!(solve::<Homework>(input), plain(input));
    assert_eq!(
        error::<Homework>("[1,2]\n[30000,1]"),
        "number 2 adds up to more than the limit of 30000"
    );
}

#[test]
fn equal_numbers_on_different_lines_are_added() {
    assert_eq!(solve::<Homework>(&"[9,9]\n[1,2]\n".repeat(50))[1].as_deref(), Some("225"));
}

#[test]
fn misshapen_numbers_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("5", "line 1, column 1: expected `[`, found `5`"),
        ("[1,2]\n[1]", "line 2, column 3: expected `,`, found `]`"),
        ("[1,2,3]", "line 1, column 5: expected `]`, found `,`"),
        ("[[1,2],3\n[1,2]", "line 1, column 9: expected `]`, found the end of the line"),
        ("[1,2]]", "line 1, column 6: expected the end of the line, found `]`"),
        ("[-1,2]", "line 1, column 2: expected a number or `[`, found `-`"),
        ("[1,65536]", "line 1, column 4: expected a number up to 65535"),
    ] {
        assert_eq!(error::<Homework>(input), message);
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        crate::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
