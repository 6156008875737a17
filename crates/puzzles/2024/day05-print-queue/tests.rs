//! What the checks of every day do not reach.

use common::prelude::*;

use aoc2024_day05::PrintQueue;

#[test]
fn an_update_needs_exactly_one_middle_page() {
    let refusal = |input| testkit::refusal::<PrintQueue>(input, Part::Two, 0);
    assert!(refusal("1|2\n2|3\n3|1\n\n1,2,3").ends_with("go round in a circle"));
    assert!(refusal("1|2\n\n2,1,3").ends_with("more than one middle page"));
    assert!(refusal("1|3\n2|3\n\n3,1,2").ends_with("more than one middle page"));
}

#[test]
fn bad_pages_are_refused() {
    for (input, message) in [
        ("1|128\n\n1", "line 1, column 3: a page is 0 to 127"),
        ("1|1\n\n1", "line 1, column 1: a rule names two different pages"),
        ("1|2\n\n1,2", "line 3, column 1: an update has an odd number"),
        ("1|2\n\n1,2,1", "line 3, column 1: an update has an odd number"),
    ] {
        let error = testkit::error::<PrintQueue>(input);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn official_pages_are_on_both_sides_of_the_rules() {
    let promises = |input: &str| testkit::parsed::<PrintQueue>(input).promises();
    let chain = "11|12\n12|13\n11|13\n\n11,12,13";
    assert!(promises(chain).is_err_and(|it| it.to_string().contains("comes first in some rule")));

    // The rules that are left for one update must not be a mere chain.
    let input = format!("13|14\n14|11\n14|15\n{chain}\n13,12,11");
    let smaller = testkit::parsed::<PrintQueue>(&input).simpler(&input).next().unwrap();
    assert_eq!(smaller, "11|12\n12|13\n11|13\n13|14\n14|11\n\n13,12,11\n");
    assert!(promises(&smaller).is_ok());
}
