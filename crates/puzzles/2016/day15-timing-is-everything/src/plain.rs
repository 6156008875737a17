//! One time after another, until a capsule gets through.

use common::math::lcm;
use common::prelude::*;

use crate::{Disc, Sculpture};

/// The first time at which the button can be pressed.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let sculpture = Sculpture::parse(input)?;
    let discs = match part {
        Part::One => sculpture.discs,
        Part::Two => sculpture.with_extra_disc(),
    };
    // After this long every disc is back at its start, so nothing new can happen.
    let period = discs.iter().map(|disc| disc.size).try_fold(1, lcm).or_overflow()?;
    let mut budget = Budget::for_plain(500_000_000);
    for time in 0..period {
        budget.spend(discs.len())?;
        if discs.iter().all(|disc| lets_through(disc, time)) {
            return Ok(time.into());
        }
    }
    bail!("no time suits all the discs")
}

/// Whether the disc is at position 0 when a capsule that was dropped at this time arrives.
fn lets_through(disc: &Disc, time: u64) -> bool {
    (disc.start + time + disc.depth).is_multiple_of(disc.size)
}
