//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::{join, unlines};

use aoc2015_day07::Circuit;

#[test]
fn random_circuits_with_loops_and_numbers_anywhere() {
    testkit::agrees_with_plain::<Circuit>(300, |rng| {
        let wires = ["a", "b", "c", "d", "e"];
        unlines(wires.map(|wire| {
            let sources = ["0", "3", "16", "65535", "40000", "a", "b", "c", "d", "e"];
            let [left, right] = [(); 2].map(|()| *rng.pick(&sources));
            match *rng.pick(&["", "NOT", "AND", "OR", "LSHIFT", "RSHIFT"]) {
                "" => format!("{left} -> {wire}"),
                "NOT" => format!("NOT {left} -> {wire}"),
                operator => format!("{left} {operator} {right} -> {wire}"),
            }
        }))
    });
}

/// A different name for each number.
fn wire(number: u32) -> String {
    number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'c')).collect()
}

/// Each gate reads the wire before it twice, so this also needs the signals to be remembered.
#[test]
fn a_long_chain_does_not_overflow_the_stack() {
    let chain = (0..20_000).map(|it| format!("{0} OR {0} -> {1}", wire(it), wire(it + 1)));
    let input = format!("7 -> b\nb -> c\n{}\nNOT {} -> a", join(chain, "\n"), wire(20_000));
    assert_eq!(testkit::solve::<Circuit>(&input), testkit::answers(Some(65_528), Some(7)));
}

#[test]
fn a_loop_is_named() {
    let refusal = |input: &str| testkit::refusal::<Circuit>(input, Part::One, usize::MAX);
    assert_eq!(refusal("a -> a"), "the wires form a loop: a -> a");
    assert_eq!(
        refusal("x -> a\nNOT x -> y\ny -> z\n1 AND z -> x"),
        "the wires form a loop: x -> y -> z -> x"
    );
    let ring = (0..10).map(|it| format!("{} -> {}", wire(it), wire((it + 1) % 10)));
    assert_eq!(
        refusal(&format!("c -> a\n{}", join(ring, "\n"))),
        "the wires form a loop: c -> d -> e -> f -> g -> h -> i -> j -> k -> … -> c"
    );
}

#[test]
fn bad_wiring_is_refused_where_it_goes_wrong() {
    for (input, message) in [
        ("1 -> b\nb AND x -> a", "line 2, column 7: nothing feeds wire `x`"),
        ("1 -> a\n2 -> a", "line 2, column 6: wire `a` is fed twice"),
        ("65536 -> a", "line 1, column 1: expected a number up to 65535"),
        ("1 XOR 2 -> a", "line 1, column 3: expected `->`, `AND`, `OR`, `LSHIFT` or `RSHIFT`"),
        ("1 -> 2", "line 1, column 6: a wire's name is made of small letters"),
    ] {
        let error = testkit::error::<Circuit>(input);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_circuit_with_no_wire_a_is_still_explained() {
    let mut out = Explanation::new(&[Part::One]);
    testkit::parsed::<Circuit>("123 -> x\nNOT x -> h").working(&mut out);
    assert!(out.finish().contains("65412"));
}
