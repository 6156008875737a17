//! What the checks of every day do not reach.

use common::prelude::*;

use crate::Bridge;
use crate::mistakes::{into_row, pulled};

#[test]
fn the_steps_are_limited() {
    let refusal = testkit::refusal::<Bridge>("R 4000000000", Part::One, usize::MAX);
    assert_eq!(refusal, "the head takes too many steps");
}

#[test]
fn even_the_long_example_hides_the_classic_mistake() -> Result<()> {
    let bridge = testkit::parsed::<Bridge>(include_str!("../example2.txt"));
    assert_eq!(pulled(&bridge, 10, into_row)?, 36.into());
    Ok(())
}
