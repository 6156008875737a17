//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;

use crate::{NAMES, Network, name};

#[test]
fn any_network_with_ties_and_repeats() {
    testkit::agrees_with_plain::<Network>(100, |rng| {
        let mut names = ["aa", "at", "cl", "cm", "sz", "ta", "tt", "tz", "ua", "zz"];
        unlines((0..rng.range(1..=70)).map(|_| {
            rng.shuffle(&mut names);
            names[..2].join("-")
        }))
    });
}

#[test]
fn everybody_may_be_at_the_party() {
    let links = (0..NAMES).flat_map(|a| (0..a).map(move |b| [name(a), name(b)].join("-")));
    let network = testkit::parsed::<Network>(&unlines(links));
    assert_eq!(network.largest_party().map(|party| party.len()).ok(), Some(NAMES));
}

#[test]
fn a_dense_network_is_refused() {
    let links = (0..40).flat_map(|a| (0..a / 2 * 2).map(move |b| [name(a), name(b)].join("-")));
    assert!(testkit::refusal::<Network>(&unlines(links), Part::Two, 1000).contains("too dense"));
}

#[test]
fn no_computer_is_linked_to_itself() {
    assert!(
        testkit::error::<Network>("aa-ab\nab-ab").starts_with("line 2, column 1: a link joins")
    );
}
