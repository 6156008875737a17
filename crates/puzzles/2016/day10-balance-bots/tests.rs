//! What the checks of every day do not reach.

use aoc2016_day10::Factory;
use common::Part;
use common::text::unlines;

/// Chips may be equal or wait for ever, and one place in ten is changed at random.
#[test]
fn factories_of_any_shape() {
    testkit::agrees_with_plain_under::<Factory>(&[("low", 2), ("high", 1)], 200, |rng| {
        let places = ["bot 0", "bot 0", "bot 1", "bot 1", "bot 2", "bot 2"];
        let places = [&places[..], &["output 0", "output 1", "output 2"]].concat();
        let to: Vec<_> =
            places.iter().map(|it| if rng.percent(10) { rng.pick(&places) } else { it }).collect();
        let mut lines: Vec<_> =
            (0..3).map(|at| format!("value {} goes to {}", rng.range(1..=3), to[at])).collect();
        for (bot, [low, high]) in [[3, 4], [6, 5], [7, 8]].into_iter().enumerate() {
            lines.push(format!("bot {bot} gives low to {} and high to {}", to[low], to[high]));
        }
        rng.shuffle(&mut lines);
        unlines(lines)
    });
}

#[test]
fn a_factory_with_no_single_answer_says_why() {
    let pair = "value 17 goes to bot 0\nvalue 61 goes to bot 0";
    let rule = |bot, place| format!("\nbot {bot} gives low to {place} and high to {place}");
    for (rules, part, message) in [
        (String::new(), Part::One, "bot 0 has two chips, but no instruction"),
        (rule(0, "bot 0"), Part::One, "bot 0 is given a third chip"),
        (
            rule(0, "bot 1") + &rule(1, "output 0"),
            Part::One,
            "more than one bot compares 17 and 61",
        ),
        (rule(0, "output 0"), Part::Two, "more than one chip reaches output 0"),
        (rule(0, "output 3"), Part::Two, "no chip reaches output 0"),
    ] {
        assert_eq!(testkit::refusal::<Factory>(&format!("{pair}{rules}"), part, 1000), message);
    }
}

#[test]
fn a_bot_has_one_instruction() {
    let error =
        testkit::error::<Factory>(&"bot 1 gives low to bot 2 and high to bot 3\n".repeat(2));
    assert_eq!(error, "line 2, column 1: this bot already has an instruction");
}
