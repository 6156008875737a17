//! The classic mistakes.

use common::prelude::*;

use crate::{CORE, Cuboid, Reboot, Step, budget, clipped, lit};

const OPEN_ENDED: &str = "the upper end of each range is left out";

pub(crate) fn all() -> Vec<Mistake<Reboot>> {
    vec![
        Mistake::in_one(
            "every coordinate is clamped to -50..50, so that a cuboid outside the region lands on \
             its border",
            |reboot| changed(&reboot.steps, clamped),
        ),
        Mistake::in_one(OPEN_ENDED, |reboot| changed(&clipped(&reboot.steps, CORE), open_ended)),
        Mistake::in_two(OPEN_ENDED, |reboot| changed(&reboot.steps, open_ended)),
        Mistake::in_two("only the steps outside -50..50 are counted", |reboot| {
            changed(&reboot.steps, |step| (!CORE.contains(&step.cuboid)).then_some(step))
        }),
        Mistake::in_two("the `off` steps are ignored", |reboot| {
            changed(&reboot.steps, |step| step.on.then_some(step))
        }),
        Mistake::in_two(
            "each overlap with a later step is subtracted, so that cubes in two such overlaps are \
             subtracted twice",
            pairwise,
        ),
    ]
}

/// The cubes that are left on if each step is changed, or left out.
fn changed(steps: &[Step], change: fn(Step) -> Option<Step>) -> Result<Answer> {
    let steps: Vec<Step> = steps.iter().copied().filter_map(change).collect();
    Ok(lit(&steps, &mut budget())?.into())
}

#[allow(clippy::unnecessary_wraps, reason = "it is one of several changes of this type")]
fn clamped(step: Step) -> Option<Step> {
    let clamp = |corner: [i32; 3]| corner.map(|at| at.clamp(-50, 50));
    Some(Step {
        cuboid: Cuboid { low: clamp(step.cuboid.low), high: clamp(step.cuboid.high) },
        ..step
    })
}

fn open_ended(Step { on, cuboid: Cuboid { low, high } }: Step) -> Option<Step> {
    let is_thick = (0..3).all(|axis| low[axis] < high[axis]);
    is_thick.then(|| Step { on, cuboid: Cuboid { low, high: high.map(|at| at - 1) } })
}

/// Inclusion and exclusion that stops at the overlaps of two cuboids.
fn pairwise(reboot: &Reboot) -> Result<Answer> {
    let mut budget = Budget::for_plain(50_000_000);
    let mut total = 0_i128;
    for (index, step) in reboot.steps.iter().enumerate().filter(|(_, step)| step.on) {
        budget.spend(reboot.steps.len() - index)?;
        let overlaps = clipped(&reboot.steps[index + 1..], step.cuboid);
        total += step.cuboid.volume().cast_signed();
        total -= overlaps.iter().map(|it| it.cuboid.volume().cast_signed()).sum::<i128>();
    }
    Ok(total.into())
}
