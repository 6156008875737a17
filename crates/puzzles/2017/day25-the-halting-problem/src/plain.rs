//! One step at a time, on a tape that grows at both ends.

use common::prelude::*;

use crate::{MAX_STEPS, Machine, blueprint};

/// The number of 1s on the tape after the last step.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    if part == Part::Two {
        return Ok(Answer::NoSuchPart);
    }
    let blueprint = blueprint::parse(input)?;
    Budget::for_plain(MAX_STEPS).spend(blueprint.steps)?;
    Ok(blueprint.run(blueprint.steps, Machine::step)?.checksum().into())
}
