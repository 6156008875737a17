//! # Reactor Reboot
//!
//! Each step turns a cuboid of cubes on or off. Part one counts the cubes that end up on within 50
//! of the origin on every axis, and part two counts them everywhere.
//!
//! The [`plain`] solution keeps the lit cubes as separate blocks, and carves each step out of all
//! the blocks that it meets. They multiply as it goes.
//!
//! But a cube ends as the **last** step that covers it says, and that can be used in three ways.
//!
//! - A few steps in a small space, as in part one, suit **coordinate compression** (`slices`). Each
//!   slice of each axis gets a bit for every step that spans it, and three masks then tell the last
//!   step of a block.
//! - Steps that each meet only a few others, as in part two, suit **inclusion and exclusion**
//!   (`neighbours`). An `on` step decides whatever its later neighbours leave uncovered, which is a
//!   short sum of overlaps.
//! - Anything else is left to **divide and conquer**, as in a k-d tree (`halving`). Once a step
//!   covers a whole piece of space, all the steps before it can be forgotten there. This stays
//!   quick however deeply cuboids nest.
//!
//! The first two check that the steps suit them, and leave them to the third if not.
//!
//! ## House rules
//!
//! A cuboid that crosses the border of part one's region counts there with the part that is inside.
//! A range runs from low to high.
//!
//! Coordinates fit 64 bits, and counts are exact to 128. Each count may take [`MAX_WORK`] units of
//! work: enough for 4,000 cuboids that nest or cross in a lattice, or 25,000 dense random ones. If
//! part one is refused, so is part two. An input may be up to 8 MiB.
//!
//! [The puzzle](https://adventofcode.com/2021/day/22) is by Eric Wastl. Its example for part two is
//! long, so the one here is ours.

mod cuboid;
mod explain;
mod generate;
mod halving;
mod mistakes;
mod neighbours;
pub mod plain;
mod read;
mod slices;
#[cfg(test)]
mod tests;

use std::fmt;

use common::prelude::*;

use crate::cuboid::Cuboid;

/// The most work spent on one count. A unit is about one look at one cuboid.
pub const MAX_WORK: usize = 160_000_000;

/// The region that part one is about.
const CORE: Cuboid = Cuboid::within(50);

/// The reboot steps, in order.
#[derive(Clone, Debug)]
pub struct Reboot {
    steps: Vec<Step>,
    lit_in_core: Shared<u128>,
    lit_in_all: Shared<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    on: bool,
    cuboid: Cuboid,
}

impl Puzzle for Reboot {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 22;
    const NAME: &str = "reactor-reboot";
    const TITLE: &str = "Reactor Reboot";
    const SUMMARY: &str = "Count the cubes left on after switching cuboids on and off";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("116")
        .part_two("8750000116")
        .ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let steps = common::parse::all(input, read::steps)?;
        Ok(Self { steps, lit_in_core: Shared::default(), lit_in_all: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.lit_in_core()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let core = self.lit_in_core()?;
        let count = || match self.outer_steps() {
            Some(outer) => Ok(core.checked_add(lit(outer, &mut budget())?).ok_or(Overflow)?),
            None => lit(&self.steps, &mut budget()),
        };
        Ok((*self.lit_in_all.get(count)?).into())
    }
}

impl Reboot {
    /// What the steps do within the core.
    fn core_steps(&self) -> Vec<Step> {
        let clip = |step: &Step| Some(Step { cuboid: step.cuboid.overlap(&CORE)?, ..*step });
        self.steps.iter().filter_map(clip).collect()
    }

    /// The rest of the steps, if those inside the core come first and no other touches it. The two
    /// kinds can then be counted apart.
    fn outer_steps(&self) -> Option<&[Step]> {
        let inner = self.steps.iter().take_while(|step| CORE.contains(&step.cuboid)).count();
        let outer = &self.steps[inner..];
        outer.iter().all(|step| !step.cuboid.meets(&CORE)).then_some(outer)
    }

    fn lit_in_core(&self) -> Result<u128> {
        self.lit_in_core.get(|| lit(&self.core_steps(), &mut budget())).copied()
    }
}

/// How many cubes the steps leave on, by the quickest method that suits them.
fn lit(steps: &[Step], budget: &mut Budget) -> Result<u128> {
    match slices::lit(steps).or_else(|| neighbours::lit(steps, budget)) {
        Some(count) => Ok(count.into()),
        None => halving::lit(steps, budget),
    }
}

fn budget() -> Budget {
    Budget::new(MAX_WORK, || {
        anyhow!("the cuboids cross too often to count within the limit of {MAX_WORK} units of work")
    })
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.on { "on" } else { "off" }, self.cuboid)
    }
}
