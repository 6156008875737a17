//! Day 22 against a plain solution, and its edge cases.

use std::array::from_fn;

use aoc2021_day22::Reboot;
use common::text::unlines;
use common::{Puzzle, Rng};
use proptest::prelude::*;
use testkit::{Answers, answers, error, generated, parsed, sample, seeded, solve};

/// For each axis, the first coordinate and the one past the last.
type Block = [(i128, i128); 3];

/// Keeps the lit cubes as separate blocks, and carves each step out of all of them.
fn lit(steps: impl Iterator<Item = (bool, Block)>) -> Option<u128> {
    let mut blocks: Vec<Block> = Vec::new();
    for (on, cut) in steps {
        let meets = |block: &mut Block| {
            (0..3).all(|axis| block[axis].0.max(cut[axis].0) < block[axis].1.min(cut[axis].1))
        };
        for mut block in blocks.extract_if(.., meets).collect::<Vec<_>>() {
            for axis in 0..3 {
                let (start, end) = block[axis];
                for outside in [(start, cut[axis].0), (cut[axis].1, end)] {
                    block[axis] = outside;
                    blocks.extend((outside.0 < outside.1).then_some(block));
                }
                block[axis] = (start.max(cut[axis].0), end.min(cut[axis].1));
            }
        }
        blocks.extend((on && cut.iter().all(|(start, end)| start < end)).then_some(cut));
    }
    blocks.iter().try_fold(0_u128, |sum, block| {
        let mut sides = block.iter().map(|(start, end)| (end - start) as u128);
        sum.checked_add(sides.try_fold(1, u128::checked_mul)?)
    })
}

fn plain(input: &str) -> Answers {
    let steps = input.lines().map(|line| {
        let words = line.split(|c: char| c != '-' && !c.is_ascii_digit());
        let numbers: Vec<i128> = words.filter_map(|word| word.parse().ok()).collect();
        (line.starts_with("on"), from_fn(|axis| (numbers[2 * axis], numbers[2 * axis + 1] + 1)))
    });
    let clip = |(on, block): (bool, Block)| (on, block.map(|(a, b)| (a.max(-50), b.min(51))));
    answers(lit(steps.clone().map(clip)), lit(steps))
}

fn step(on: bool, [(x0, x1), (y0, y1), (z0, z1)]: [(i64, i64); 3]) -> String {
    format!("{} x={x0}..{x1},y={y0}..{y1},z={z0}..{z1}", if on { "on" } else { "off" })
}

/// Steps with many shared faces, in numbers and at sizes on both sides of what each method takes.
fn any_steps(seed: u64) -> String {
    let rng = &mut Rng::new(seed);
    let reach = *rng.pick(&[3, 50, 50, 51, 80, 1_000_000, 1_000_001, 1 << 41, 1 << 42, i64::MAX]);
    let mut faces = vec![-reach, reach];
    for _ in 0..*rng.pick(&[1, 4, 70]) {
        faces.push(rng.range(-reach..=reach));
    }
    let (count, spanning) = (*rng.pick(&[1, 2, 5, 12, 31, 32, 70]), *rng.pick(&[0, 0, 60]));
    unlines((0..count).map(|_| {
        let ranges = [(); 3].map(|()| {
            let (a, b) = (*rng.pick(&faces), *rng.pick(&faces));
            if rng.percent(spanning) { (-reach, reach) } else { (a.min(b), a.max(b)) }
        });
        step(rng.percent(60), ranges)
    }))
}

fn any_input() -> impl Strategy<Value = String> {
    prop_oneof![4 => any::<u64>().prop_map(any_steps), 1 => generated::<Reboot>(0.4)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_methods_agree(input in any_input()) {
        prop_assert_eq!(solve::<Reboot>(&input), plain(&input));
    }
}

#[test]
fn the_plain_solution_confirms_the_sample() {
    let input = sample::<Reboot>();
    assert_eq!(solve::<Reboot>(&input), plain(&input));
}

#[test]
fn a_cuboid_may_have_any_number_of_neighbours() {
    for holes in [3, 4, 5, 32, 33, 200] {
        let holes = (0..holes).map(|n| step(false, [(2 * n, 2 * n), (0, 0), (-n, n)]));
        let input = unlines([step(true, [(-999, 999); 3])].into_iter().chain(holes));
        assert_eq!(solve::<Reboot>(&input), plain(&input));
    }
}

#[test]
fn deeply_nested_cuboids_are_shells() {
    let input = unlines((1..=100).rev().map(|n| step(n % 2 == 0, [(-n, n); 3])));
    let shells = |up_to: i64| {
        (2..=up_to).step_by(2).map(|n| (2 * n + 1).pow(3) - (2 * n - 1).pow(3)).sum::<i64>()
    };
    assert_eq!(solve::<Reboot>(&input), answers(Some(shells(50)), Some(shells(100))));
}

#[test]
fn a_long_row_of_cuboids_is_counted() {
    let input = unlines((0..20_001).map(|n| step(true, [(2 * n, 2 * n + 2), (0, 0), (0, 0)])));
    assert_eq!(parsed::<Reboot>(&input).part_two().unwrap().to_string(), "40003");
}

#[test]
fn only_the_answer_has_to_fit_128_bits() {
    let all = (i64::MIN, i64::MAX);
    let sheet = unlines([
        step(true, [all; 3]),
        step(false, [all, all, (i64::MIN, -1)]),
        step(false, [all, all, (1, i64::MAX)]),
    ]);
    assert_eq!(
        parsed::<Reboot>(&sheet).part_two().unwrap_err().to_string(),
        "the answer overflows 128 bits"
    );
    let holed = sheet + &step(false, [(0, 0); 3]);
    assert_eq!(solve::<Reboot>(&holed), answers(Some(101 * 101 - 1), Some(u128::MAX)));
}

#[test]
fn inputs_above_official_size_keep_the_promises() {
    parsed::<Reboot>(&testkit::generate::<Reboot>(1, 10.0)).keeps_promises().unwrap();
}

#[test]
fn promises_are_named_when_broken() {
    let (inner, outer) = (step(true, [(0, 9); 3]), step(true, [(100, 900); 3]));
    for (steps, promise) in [
        ([&outer, &inner], "cuboids wholly inside"),
        ([&inner, &inner], "there are steps both inside and outside"),
        ([&inner, &step(true, [(100, 100); 3])], "no range is a single number"),
        ([&inner, &step(true, [(0, 9), (60, 70), (60, 70)])], "no range of an outer cuboid"),
        ([&inner, &step(true, [(100, 200_000); 3])], "every coordinate"),
    ] {
        let broken = parsed::<Reboot>(&unlines(steps)).keeps_promises().unwrap_err();
        assert!(broken.to_string().starts_with(promise), "{broken}");
    }
}

#[test]
fn syntax_errors_say_where_they_are() {
    for (input, message) in [
        ("toggle x=1..2,y=1..2,z=1..2", "line 1, column 1: expected `on` or `off`"),
        ("on x=1..2,z=1..2,y=1..2", "line 1, column 11: expected `,y=`"),
        ("on x=1..2,y=2..1,z=1..2", "line 1, column 13: a range runs from low to high"),
        ("on x=1..2,y=1..2,z=1..", "line 1, column 23: expected a number"),
        ("on x=1..9223372036854775808", "line 1, column 9: expected a number that fits 64 bits"),
    ] {
        assert!(error::<Reboot>(input).starts_with(message), "{}", error::<Reboot>(input));
    }
}
