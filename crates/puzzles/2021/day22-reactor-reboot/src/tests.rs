//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{Answers, agrees_with_plain, answers, error, parsed, refusal, sample, solve};

use crate::Reboot;

#[test]
fn steps_that_share_faces() {
    agrees_with_plain::<Reboot>(120, any_steps);
}

#[test]
fn too_much_work_is_refused() {
    let input = unlines((1..=40).rev().map(|n| step(n % 2 == 0, [(-n, n); 3])));
    for part in Part::BOTH {
        assert!(refusal::<Reboot>(&input, part, 100).starts_with("the cuboids cross too often"));
    }
}

#[test]
fn the_working_of_a_short_list_has_every_step() {
    let mut out = Explanation::new(&[Part::Two]);
    parsed::<Reboot>(Reboot::EXAMPLES[0].input).working(&mut out);
    let working = out.finish();
    assert!(Reboot::EXAMPLES[0].input.lines().all(|step| working.contains(step)), "{working}");
}

fn step(on: bool, [(x0, x1), (y0, y1), (z0, z1)]: [(i64, i64); 3]) -> String {
    format!("{} x={x0}..{x1},y={y0}..{y1},z={z0}..{z1}", if on { "on" } else { "off" })
}

/// Steps with many shared faces, few or many, small or as large as can be.
fn any_steps(rng: &mut Rng) -> String {
    let reach = *rng.pick(&[3, 50, 50, 51, 80, 1_000_000, i64::from(i32::MAX)]);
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
    let input = unlines((0..5001).map(|n| step(true, [(2 * n, 2 * n + 2), (0, 0), (0, 0)])));
    assert_eq!(parsed::<Reboot>(&input).part_two().unwrap().to_string(), "10003");
}

#[test]
fn a_cuboid_may_span_every_coordinate() {
    let all = (i32::MIN.into(), i32::MAX.into());
    let input = unlines([step(true, [all; 3]), step(false, [(0, 0); 3])]);
    assert_eq!(
        solve::<Reboot>(&input),
        answers(Some(101 * 101 * 101 - 1), Some((1_u128 << 96) - 1))
    );
}

#[test]
fn inputs_above_official_size_keep_the_promises() {
    parsed::<Reboot>(&testkit::generate::<Reboot>(1, 10.0)).promises().unwrap();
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
        let broken = parsed::<Reboot>(&unlines(steps)).promises().unwrap_err();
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
        ("on x=1..2147483648", "line 1, column 9: expected a number from"),
    ] {
        assert!(error::<Reboot>(input).starts_with(message), "{}", error::<Reboot>(input));
    }
}

fn plain(input: &str) -> Answers {
    Part::BOTH.map(|part| {
        crate::plain::solve(input.trim_end_matches('\n'), part).ok().and_then(Answer::text)
    })
}
