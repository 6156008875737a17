//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};

use aoc2025_day11::Rack;

#[test]
fn devices_in_any_order_with_double_cables_and_dead_ends() {
    testkit::agrees_with_plain::<Rack>(300, |rng| {
        let mut names = ["svr", "fft", "dac", "you", "a", "b2", "out", "end"];
        rng.shuffle(&mut names[1..7]);
        unlines((0..7).map(|from| {
            let outputs = (0..rng.range(1..=4)).map(|_| rng.pick(&names[from + 1..]));
            format!("{}: {}", names[from], join(outputs, " "))
        }))
    });
}

#[test]
fn overflow_is_refused_only_where_it_reaches_the_answer() {
    let doublings = unlines((0..130).map(|n| format!("d{n}: d{next} d{next}", next = n + 1)));
    let input = format!("{doublings}you: d0 out");
    assert_eq!(testkit::solve::<Rack>(&input)[0].as_deref(), Some("1"));
    let refusal = testkit::refusal::<Rack>(&format!("{input}\nd130: out"), Part::One, 0);
    assert_eq!(refusal, Overflow.to_string());
}

#[test]
fn loops_and_second_lines_are_refused() {
    assert!(testkit::refusal::<Rack>("you: a\na: you out", Part::One, 0).contains("a loop"));
    let loop_after_svr = "you: out\nsvr: fft\nfft: dac svr\ndac: out";
    assert_eq!(testkit::solve::<Rack>(loop_after_svr), [Some("1".into()), None]);
    let error = testkit::error::<Rack>("you: a\nyou: out");
    assert_eq!(error, "line 2, column 1: this device already has a line");
}
