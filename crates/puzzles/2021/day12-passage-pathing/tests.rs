//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{Answers, agrees_with_plain, answers, error, parsed, sample, solve};

use aoc2021_day12::Caves;

/// A corridor takes the maps across the words of a set.
#[test]
fn maps_with_loops_and_repeated_tunnels() {
    agrees_with_plain::<Caves>(200, |rng| {
        const NAMES: [&str; 9] = ["start", "end", "a", "b", "c", "dd", "eee", "A", "BIG"];
        let lines = unlines(
            (0..rng.range(1..=12))
                .map(|_| format!("{}-{}", rng.pick(&NAMES), rng.pick(&NAMES[..7]))),
        );
        lines + &corridor("start", rng.pick(&[0, 55, 119]) + rng.below(7), "a")
    });
}

#[test]
fn a_cave_joined_only_to_start_breaks_a_promise() {
    assert!(parsed::<Caves>("start-aa\naa-end\naa-bb").promises().is_ok());
    let broken = parsed::<Caves>("start-aa\naa-end\nbb-start").promises().unwrap_err();
    assert_eq!(broken.to_string(), "no cave is joined only to start");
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

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Caves>();
    let expected = plain(&input);
    assert_eq!(solve::<Caves>(&input), expected);
    for length in [20, 200] {
        // Caves that lead nowhere do not change the answers.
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
fn counts_are_exact_up_to_64_bits() {
    for (links, width) in [(5, 7), (6, 7), (7, 7), (9, 7), (9, 25), (35, 3)] {
        // The spare visit goes into a big cave and straight back, from either side of it.
        let one = (width as u128).pow(links as u32);
        let two = one * (1 + 2 * (links * width) as u128);
        assert_eq!(solve::<Caves>(&chain(links, width)), answers(Some(one), Some(two)));
    }
    let caves = parsed::<Caves>(&chain(40, 3));
    assert_eq!(caves.part_one().unwrap(), 3_u128.pow(40).into());
    assert!(caves.part_two().unwrap_err().to_string().contains("overflows 64 bits"));
}

#[test]
fn the_longest_corridor_has_one_path() {
    assert_eq!(solve::<Caves>(&corridor("start", 254, "end")), answers(Some(1), Some(1)));
    assert_eq!(error::<Caves>(&corridor("start", 255, "end")), "a map has at most 256 caves");
}

#[test]
fn an_explosion_of_paths_is_refused() {
    for count in [40, 130] {
        let input = format!("start-zk\nzl-end\n{}", tangle(count));
        let error = testkit::refusal::<Caves>(&input, Part::One, 100_000);
        assert_eq!(error, "counting the paths is past the work limit");
    }
}

#[test]
fn senseless_maps_have_no_answer() {
    for (input, message) in [
        ("start-A\nA-B\nB-end", "line 2 joins two big caves"),
        ("a-end", "no cave is called `start`"),
        ("start-END", "no cave is called `end`"),
    ] {
        assert!(parsed::<Caves>(input).part_one().unwrap_err().to_string().starts_with(message));
    }
}

#[test]
fn bad_lines_are_refused_where_they_go_wrong() {
    for (input, message) in [
        ("start-Ab", "line 1, column 7: a cave's name is all capitals or all small letters"),
        ("a-b\nc", "line 2, column 2: expected `-`, found the end of the input"),
        ("a-1", "line 1, column 3: expected a cave's name, found `1`"),
        ("a-b-c", "line 1, column 4: expected the end of the line, found `-`"),
    ] {
        assert_eq!(error::<Caves>(input), message);
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        aoc2021_day12::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
