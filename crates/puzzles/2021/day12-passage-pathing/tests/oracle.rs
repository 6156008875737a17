//! Day 12 against a plain solution, and its edge cases.

use std::collections::{BTreeMap, BTreeSet};

use aoc2021_day12::Caves;
use common::text::unlines;
use common::{Overflow, Part, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

type Map<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

fn extend<'a>(map: &Map<'a>, path: &mut Vec<&'a str>, spare: bool) -> u64 {
    let mut paths = 0;
    for &next in &map[path[path.len() - 1]] {
        let is_repeat = next.as_bytes()[0].is_ascii_lowercase() && path.contains(&next);
        if next == "end" {
            paths += 1;
        } else if next != "start" && (spare || !is_repeat) {
            path.push(next);
            paths += extend(map, path, spare && !is_repeat);
            path.pop();
        }
    }
    paths
}

/// Builds every path.
fn plain(input: &str) -> Answers {
    let mut map = Map::new();
    for (a, b) in input.lines().map(|line| line.split_once('-').unwrap()) {
        map.entry(a).or_default().insert(b);
        map.entry(b).or_default().insert(a);
    }
    let has_ends = map.contains_key("start") && map.contains_key("end");
    let count = |spare| has_ends.then(|| extend(&map, &mut vec!["start"], spare));
    answers(count(false), count(true))
}

/// A small cave's name for each number.
fn name(number: usize) -> String {
    number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'k')).collect()
}

/// Tunnels along `length` small caves, from one named cave to another.
fn corridor(from: &str, length: usize, to: &str) -> String {
    let caves = [vec![from.to_owned()], (0..length).map(name).collect(), vec![to.to_owned()]];
    unlines(caves.concat().windows(2).map(|pair| pair.join("-")))
}

/// Tunnels between every two of `count` small caves, the first of which is `zk`.
fn tangle(count: usize) -> String {
    unlines((0..count).flat_map(|a| (0..a).map(move |b| format!("z{}-z{}", name(a), name(b)))))
}

/// Maps with loops and repeated tunnels. A corridor takes them to either side of each method's
/// limit.
fn any_map() -> impl Strategy<Value = String> {
    const NAMES: [&str; 9] = ["start", "end", "a", "b", "c", "dd", "eee", "A", "BIG"];
    let length = prop_oneof![Just(0), 4..9_usize, 119..126_usize];
    (vec((0..7_usize, 0..9_usize), 1..13), length).prop_map(|(tunnels, length)| {
        let lines = tunnels.iter().map(|&(a, b)| format!("{}-{}", NAMES[b], NAMES[a]));
        unlines(lines) + &corridor("start", length, "a")
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_plain_solution_agrees(
        input in prop_oneof![4 => any_map(), 1 => generated::<Caves>(0.5)]
    ) {
        prop_assert_eq!(solve::<Caves>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample_by_every_method() {
    let input = sample::<Caves>();
    let expected = plain(&input);
    assert_eq!(solve::<Caves>(&input), expected);
    for length in [20, 200] {
        // Caves that lead nowhere change the method, but not the answers.
        let apart = unlines((0..length).map(|cave| format!("apart-zz{}", name(cave))));
        let caves = parsed::<Caves>(&format!("{input}{apart}"));
        assert_eq!(answers(caves.part_one().ok(), caves.part_two().ok()), expected);
    }
}

/// A row of `links + 1` small caves, with `width` big ones between each and the next.
fn chain(links: usize, width: usize) -> String {
    let tunnels = (0..links * width).map(|big| {
        let (link, big) = (big / width, name(big).to_uppercase());
        format!("{}-{big}\n{big}-{}", name(link), name(link + 1))
    });
    format!("start-{}\n{}{}-end", name(0), unlines(tunnels), name(links))
}

#[test]
fn counts_are_exact_up_to_128_bits() {
    for (links, width) in [(5, 7), (6, 7), (7, 7), (9, 7), (9, 101), (70, 3)] {
        // The spare visit goes into a big cave and straight back, from either side of it.
        let one = (width as u128).pow(links as u32);
        let two = one * (1 + 2 * (links * width) as u128);
        assert_eq!(solve::<Caves>(&chain(links, width)), answers(Some(one), Some(two)));
    }
    let caves = parsed::<Caves>(&chain(80, 3));
    assert_eq!(caves.part_one().unwrap(), 3_u128.pow(80).into());
    assert!(caves.part_two().unwrap_err().is::<Overflow>());
}

#[test]
fn a_very_long_corridor_has_one_path() {
    assert_eq!(solve::<Caves>(&corridor("start", 20_000, "end")), answers(Some(1), Some(1)));
}

#[test]
fn a_tangle_with_no_way_out_is_left_alone() {
    for count in [40, 130] {
        let caves = parsed::<Caves>(&format!("start-a\na-zk\na-b\nb-end\n{}", tangle(count)));
        assert_eq!(
            answers(caves.part_one().ok(), caves.part_two().ok()),
            answers(Some(1), Some(2))
        );
    }
}

#[test]
fn an_explosion_of_paths_is_refused() {
    for count in [40, 130] {
        let caves = parsed::<Caves>(&format!("start-zk\nzl-end\n{}", tangle(count)));
        let error = caves.paths_within(Part::One, 100_000).unwrap_err();
        assert_eq!(error.to_string(), "there are too many paths to count within the limit on work");
    }
}

#[test]
fn senseless_maps_have_no_answer() {
    for (input, message) in [
        ("start-A\nA-B\nB-end", "line 2 joins two big caves, A and B"),
        ("a-end", "no cave is called `start`"),
        ("start-END", "no cave is called `end`"),
    ] {
        assert!(parsed::<Caves>(input).part_one().unwrap_err().to_string().starts_with(message));
    }
}

#[test]
fn bad_lines_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("start-Ab", "line 1, column 8: a cave's name is all capitals or all small letters"),
        ("a-b\nc", "line 2, column 2: expected `-`, found the end of the input"),
        ("a-1", "line 1, column 3: expected a cave's name, found `1`"),
        ("a-b-c", "line 1, column 4: expected the end of the line, found `-`"),
    ] {
        assert_eq!(error::<Caves>(input), message);
    }
}
