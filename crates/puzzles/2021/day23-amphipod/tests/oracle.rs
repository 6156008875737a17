//! Day 23 against a plain search, and its edge cases.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc2021_day23::{Burrow, MAX_DEPTH};
use common::text::join;
use common::{Explanation, FastSet, Part, Puzzle, Rng};
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

const DOORS: [usize; 4] = [2, 4, 6, 8];

/// The eleven cells of the hallway, then the rooms, row by row.
type Cells = [u8; 11 + 4 * 5];

/// Dijkstra's search over every legal move, but for leaving a room that holds only its owners.
fn least_energy(text: &[u8]) -> Option<usize> {
    let mut start: Cells = [b'#'; _];
    start[..text.len()].copy_from_slice(text);
    let places = |room: usize| (11 + room..text.len()).step_by(4);
    let is_open = |cells: &Cells, room: usize| {
        places(room).all(|place| cells[place] == b'.' || cells[place] == b"ABCD"[room])
    };
    let locate =
        |cell: usize| cell.checked_sub(11).map_or((cell, 0), |n| (DOORS[n % 4], n / 4 + 1));

    let (mut queue, mut seen) = (BinaryHeap::from([Reverse((0, start))]), FastSet::default());
    while let Some(Reverse((energy, cells))) = queue.pop() {
        if !seen.insert(cells) {
            continue;
        }
        let open = [0, 1, 2, 3].map(|room| is_open(&cells, room));
        if cells[..11] == [b'.'; 11] && open == [true; 4] {
            return Some(energy);
        }
        let mut try_move = |from: usize, to: usize| {
            let ((from_x, up), (to_x, down)) = (locate(from), locate(to));
            if (from_x.min(to_x)..=from_x.max(to_x)).all(|x| x == from || cells[x] == b'.') {
                let step = 10_usize.pow((cells[from] - b'A').into());
                let mut next = cells;
                next.swap(from, to);
                queue.push(Reverse((energy + step * (up + from_x.abs_diff(to_x) + down), next)));
            }
        };
        for (room, is_open) in open.into_iter().enumerate() {
            if is_open {
                for from in (0..11).filter(|&x| cells[x] == b"ABCD"[room]) {
                    try_move(from, places(room).rfind(|&place| cells[place] == b'.').unwrap());
                }
            } else {
                let from = places(room).find(|&place| cells[place] != b'.').unwrap();
                (0..11).filter(|x| !DOORS.contains(x)).for_each(|to| try_move(from, to));
            }
        }
    }
    None
}

fn cells(input: &str) -> Vec<u8> {
    input.bytes().filter(|byte| b".ABCD".contains(byte)).collect()
}

fn plain(input: &str) -> Answers {
    let folded = cells(input);
    let unfolded = [&folded[..15], b"DCBADBAC", &folded[15..]].concat();
    answers(least_energy(&folded), least_energy(&unfolded))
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

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn other_depths_and_busy_hallways_agree_with_the_plain_search(
        input in prop_oneof![
            (any::<u64>(), 1..=2_usize, 0..8_usize, 1..5_usize),
            (any::<u64>(), 3..=5_usize, 0..5_usize, 2..5_usize),
        ].prop_map(|(seed, depth, swaps, lifts)| any_burrow(seed, depth, swaps, lifts)),
    ) {
        let energy = parsed::<Burrow>(&input).part_one().ok().map(|answer| answer.to_string());
        prop_assert_eq!(energy, least_energy(&cells(&input)).map(|energy| energy.to_string()));
    }
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn generated_inputs_agree_with_the_plain_search(input in generated::<Burrow>(1.0)) {
        prop_assert_eq!(solve::<Burrow>(&input), plain(&input));
    }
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
        burrow.explain(&mut out);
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
        (
            with_empty_hallway(&["ABCD"; MAX_DEPTH + 1]),
            "line 253, column 1: the limit for a room's",
        ),
    ] {
        assert!(error::<Burrow>(&input).starts_with(message), "{}", error::<Burrow>(&input));
    }
}
