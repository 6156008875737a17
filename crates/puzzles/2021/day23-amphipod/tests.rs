//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;
use testkit::{Answers, answers, error, parsed, refusal, sample, solve};

use aoc2021_day23::{Burrow, MAX_DEPTH};

#[test]
fn other_depths_and_busy_hallways_agree_with_the_plain_search() {
    let rng = &mut Rng::new(1);
    for seed in 0..60 {
        let depth = rng.range(1..=5);
        let (swaps, lifts) = if depth <= 2 {
            (rng.below(8), rng.range(1..=4))
        } else {
            (rng.below(5), rng.range(2..=4))
        };
        let input = any_burrow(seed, depth, swaps, lifts);
        let expected = aoc2021_day23::plain::solve(&input, Part::One);
        assert_eq!(parsed::<Burrow>(&input).part_one().ok(), expected.ok(), "{input}");
    }
}

#[test]
fn too_long_a_search_is_refused() {
    assert!(
        refusal::<Burrow>(Burrow::EXAMPLES[0].input, Part::Two, 10)
            .starts_with("the search passed its limit")
    );
}

fn diagram(hallway: &str, rows: &[&str]) -> String {
    let rows = rows.iter().map(|row| format!("#{}#", join(row.chars(), "#")));
    format!("#############\n#{hallway}#\n{}\n#########", join(rows, "\n"))
}

fn with_empty_hallway(rows: &[&str]) -> String {
    diagram("...........", rows)
}

/// A sorted burrow after some swaps, with some amphipods lifted into the hallway.
fn any_burrow(seed: u64, depth: usize, swaps: usize, lifts: usize) -> String {
    let mut rng = Rng::new(seed);
    let mut cells = [b".".repeat(11), b"ABCD".repeat(depth)].concat();
    for _ in 0..swaps {
        cells.swap(11 + rng.below(4 * depth), 11 + rng.below(4 * depth));
    }
    for _ in 0..lifts {
        let top = (11 + rng.below(4)..cells.len()).step_by(4).find(|&place| cells[place] != b'.');
        let spot = *rng.pick(&[0, 1, 3, 5, 7, 9, 10]);
        if let (Some(top), b'.') = (top, cells[spot]) {
            cells.swap(top, spot);
        }
    }
    let text = |cells| str::from_utf8(cells).unwrap();
    diagram(text(&cells[..11]), &cells[11..].chunks(4).map(text).collect::<Vec<_>>())
}

#[test]
fn the_plain_search_confirms_the_sample() {
    let input = sample::<Burrow>();
    assert_eq!(solve::<Burrow>(&input), plain(&input));
}

#[test]
fn the_listed_moves_add_up_to_the_answer() {
    for seed in 0..40 {
        let burrow = parsed::<Burrow>(&any_burrow(seed, 2, 9, seed as usize % 2));
        let mut out = Explanation::new(&[Part::One]);
        burrow.working(&mut out);
        let (working, ending) = (out.finish(), format!(" {}", burrow.part_one().unwrap()));
        assert!(working.lines().rev().take(2).all(|line| line.ends_with(&ending)), "{working}");
    }
}

#[test]
fn an_unfolded_diagram_has_the_answers_of_the_folded_one() {
    let unfolded = with_empty_hallway(&["BCBD", "DCBA", "DBAC", "ADCA"]);
    assert_eq!(solve::<Burrow>(&unfolded), answers(Some(12521), Some(44169)));
}

#[test]
fn the_deepest_rooms_can_be_sorted() {
    let deepest = with_empty_hallway(&[&["BACD"], &["ABCD"; MAX_DEPTH - 1][..]].concat());
    assert_eq!(solve::<Burrow>(&deepest)[0].as_deref(), Some("46"));
}

#[test]
fn a_part_with_no_answer_says_why() {
    for (input, reason) in [
        (with_empty_hallway(&["CCBD", "DAAB"]), "the amphipods cannot be sorted"),
        (diagram("...D.A.....", &[".BC.", "ABCD"]), "the amphipods cannot be sorted"),
        (diagram("AA.........", &[".BCD", ".BCD"]), "unfolding would put amphipods above"),
    ] {
        let error = parsed::<Burrow>(&input).part_two().unwrap_err().to_string();
        assert!(error.starts_with(reason), "{error}");
    }
}

#[test]
fn misdrawn_burrows_are_refused_where_they_go_wrong() {
    for (input, message) in [
        (diagram("..........", &["ABCD"]), "line 2, column 12: expected `A`, `B`, `C`, `D` or `.`"),
        (diagram("..A........", &[".BCD"]), "line 2, column 4: an amphipod never stops in front"),
        (with_empty_hallway(&["ABCE"]), "line 3, column 8: expected `A`, `B`, `C`, `D` or `.`"),
        (with_empty_hallway(&["ABCDA"]), "line 3, column 10: expected the end of the line"),
        (
            with_empty_hallway(&["ABCD", "ABDD"]),
            "line 4, column 8: room D holds 2, but the burrow has 3",
        ),
        (with_empty_hallway(&["A.CD"]), "line 4, column 10: room B holds 1, but the burrow has 0"),
        (
            diagram("A..........", &["ABCD", ".BCD"]),
            "line 4, column 1: this row has an empty place",
        ),
        (with_empty_hallway(&["ABCD"; MAX_DEPTH + 1]), "line 53, column 1: the limit for a room's"),
    ] {
        assert!(error::<Burrow>(&input).starts_with(message), "{}", error::<Burrow>(&input));
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day23::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
