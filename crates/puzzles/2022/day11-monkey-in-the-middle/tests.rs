//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::join;

use aoc2022_day11::Troop;

const EXAMPLE: &str = include_str!("example.txt");

#[test]
fn any_troop_with_short_cycles_or_none() {
    testkit::agrees_with_plain::<Troop>(25, |rng| {
        let count = rng.range(2..=5);
        let monkeys = (0..count).map(|number| {
            let items = join((0..rng.below(3)).map(|_| rng.below(100)), ", ");
            let operation = rng.pick(&["+ 1", "+ 7", "* 0", "* 3", "+ old", "* old"]);
            let divisor = rng.pick(&[1, 2, 4, 6, 7, 10_007]);
            let [yes, no] = [(); 2].map(|()| (number + rng.range(1..=count - 1)) % count);
            format!(
                "Monkey {number}:\nStarting items: {items}\nOperation: new = old {operation}\n\
                 Test: divisible by {divisor}\nIf true: throw to monkey {yes}\n\
                 If false: throw to monkey {no}"
            )
        });
        join(monkeys, "\n\n")
    });
}

#[test]
fn impossible_notes_are_refused() {
    for (old, new, message) in [
        ("Monkey 1", "Monkey 2", "line 8, column 8: monkeys are numbered in order"),
        ("by 23", "by 0", "line 4, column 22: a divisor is at least 1"),
        ("monkey 2", "monkey 0", "line 5, column 30: a monkey cannot throw to itself"),
        ("monkey 2", "monkey 4", "line 5, column 14: there is no monkey 4"),
    ] {
        let error = testkit::error::<Troop>(&EXAMPLE.replacen(old, new, 1));
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn limits_are_stated() {
    let refusal = testkit::refusal::<Troop>;
    assert!(refusal(EXAMPLE, Part::Two, 100).contains("too long to repeat"));
    assert!(refusal(EXAMPLE, Part::One, 100).contains("too many items"));
    let huge = EXAMPLE.replace("by 23", "by 4294967291").replace("by 19", "by 4294967279");
    assert!(refusal(&huge, Part::Two, 100).contains("divisors overflows 64 bits"));
    assert!(refusal(&EXAMPLE.replace("* 19", "* old"), Part::One, 1000).contains("64 bits"));
}

#[test]
fn a_modulus_of_32_bits_is_squared_exactly() {
    testkit::agrees_with_plain::<Troop>(1, |_| EXAMPLE.replace("by 17", "by 756001"));
    let troop: Troop = testkit::parsed(&EXAMPLE.replace("by 17", "by 756001"));
    assert!(troop.part_two().is_ok());
    let larger = EXAMPLE.replace("by 17", "by 4294967291");
    assert_eq!(
        testkit::refusal::<Troop>(&larger, Part::Two, usize::MAX),
        "a worry level overflows 64 bits"
    );
}

#[test]
fn official_worry_levels_never_fall_to_zero() {
    let sample = testkit::sample::<Troop>();
    let calm = sample.replacen("Operation: new = old * old", "Operation: new = old * 0", 1);
    let promise = testkit::parsed::<Troop>(&calm).promises().unwrap_err();
    assert!(promise.to_string().starts_with("worry levels stay above 0"), "{promise}");
}
