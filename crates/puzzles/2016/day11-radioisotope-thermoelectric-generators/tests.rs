//! What the checks of every day do not reach.

use aoc2016_day11::Facility;
use common::text::unlines;
use common::{Part, Puzzle};

/// The input in which each element has its generator and its chip on these floors.
fn facility(elements: &[[usize; 2]]) -> String {
    unlines(["first", "second", "third", "fourth"].iter().enumerate().map(|(floor, ordinal)| {
        let mut items = Vec::new();
        for (index, floors) in elements.iter().enumerate() {
            let name = "x".repeat(index + 1);
            let kinds = floors.iter().zip([" generator", "-compatible microchip"]);
            items.extend(kinds.filter(|it| *it.0 == floor).map(|it| format!("an {name}{}", it.1)));
        }
        let contents = if items.is_empty() { "nothing relevant".into() } else { items.join(", ") };
        format!("The {ordinal} floor contains {contents}.")
    }))
}

/// Some of these are fried at the start, some are stuck, and some need nothing at all.
#[test]
fn two_elements_on_any_floors() {
    let mut answered = 0;
    for code in 0..256 {
        let input = facility(&[[code % 4, code / 4 % 4], [code / 16 % 4, code / 64]]);
        let ours = testkit::parsed::<Facility>(&input).part_one().ok();
        assert_eq!(ours, aoc2016_day11::plain::solve(&input, Part::One).ok(), "{input}");
        answered += usize::from(ours.is_some());
    }
    assert!(answered > 50, "only {answered} have an answer");
}

#[test]
fn a_part_with_no_answer_says_why() {
    for (elements, message) in [
        ([[0, 1], [1, 1]], "a chip is fried before the first step"),
        ([[1, 1], [2, 2]], "there is no safe way to bring everything to the fourth floor"),
        ([[0, 0], [0, 0]], "there are too many states to search"),
    ] {
        assert_eq!(testkit::refusal::<Facility>(&facility(&elements), Part::One, 5), message);
    }
}

#[test]
fn elements_are_whole_and_not_too_many() {
    let unpaired = "line 1, column 29: an element needs one generator and one microchip";
    let two = facility(&[[0, 1], [0, 2]]);
    assert_eq!(testkit::error::<Facility>(&two.replace("an x-", "an y-")), unpaired);
    assert_eq!(testkit::error::<Facility>(&two.replace("xx", "x")), unpaired);
    let error = testkit::error::<Facility>(&facility(&[[0, 0]; 101]));
    assert!(error.ends_with("there are more than 100 elements"), "{error}");
}
