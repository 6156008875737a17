//! # Reactor Reboot
//!
//! Each step turns a cuboid of cubes on or off. Part one counts the cubes that end up on within 50
//! of the origin on every axis, and part two counts them everywhere.
//!
//! The plain method cuts space along every face of every cuboid, and plays the steps on the blocks
//! that result. For the 420 steps of an official input, that is half a billion blocks.
//!
//! But a cube ends as the **last** step that covers it says, and that can be used in three ways.
//!
//! - A few steps in a small space, as in part one: keep the blocks, but give each slice of each
//!   axis a bit for every step that spans it. Three masks then tell a block's last step (`slices`).
//! - Steps that each meet only a few others, as in part two: an `on` step is the last word on
//!   whatever its later neighbours leave uncovered, which is a short sum of overlaps
//!   (`neighbours`).
//! - Anything else: halve space again and again. Once a step covers a whole piece, all the steps
//!   before it can be forgotten there (`halving`). This stays quick however deeply cuboids nest.
//!
//! The first two check that the steps suit them, and leave them to the third if not.
//!
//! ## House rules
//!
//! A cuboid that crosses the border of part one's region counts there with the part that is inside.
//! A range runs from low to high.
//!
//! ## Limits
//!
//! Coordinates fit 64 bits, and counts are exact to 128. Halving may take [`MAX_WORK`] units of
//! work: enough for 4,000 cuboids that nest or cross in a lattice, or 40,000 dense random ones. An
//! official input needs none.

mod cuboid;
mod explain;
mod generate;
mod halving;
mod neighbours;
mod read;
mod slices;

use std::fmt;
use std::sync::OnceLock;

use common::prelude::*;

use crate::cuboid::Cuboid;

/// The most work spent on halving space. A unit is about one look at one cuboid.
pub const MAX_WORK: usize = 300_000_000;

/// The region that part one is about.
const CORE: Cuboid = Cuboid::within(50);

/// The reboot steps, in order.
#[derive(Clone, Debug)]
pub struct Reboot {
    steps: Vec<Step>,
    lit_in_core: OnceLock<Result<u128, String>>,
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
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("116").part_two("8750000116")];
    const SPACES: Spaces = Spaces::Trimmed;

    fn parse(input: &str) -> Result<Self> {
        let steps = common::parse::all(input, read::steps)?;
        Ok(Self { steps, lit_in_core: OnceLock::new() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.lit_in_core()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let lit = match self.outer_steps() {
            Some(outer) => lit(outer)?.checked_add(self.lit_in_core()?).ok_or(Overflow)?,
            None => lit(&self.steps)?,
        };
        Ok(lit.into())
    }

    fn generate(rng: &mut Rng, scale: Scale) -> Option<String> {
        Some(generate::input(rng, scale))
    }

    fn keeps_promises(&self) -> Result<()> {
        generate::keeps_promises(self)
    }

    fn shrink(&self, input: &str) -> impl Iterator<Item = String> {
        common::shrink::lines(input).chain(generate::rounder(&self.steps))
    }

    fn explain(&self, out: &mut Explanation) {
        explain::explain(self, out);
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
        let count = || lit(&self.core_steps()).map_err(|error| error.to_string());
        self.lit_in_core.get_or_init(count).clone().map_err(|reason| anyhow!(reason))
    }
}

/// How many cubes the steps leave on, by the quickest method that suits them.
fn lit(steps: &[Step]) -> Result<u128> {
    match slices::lit(steps).or_else(|| neighbours::lit(steps)) {
        Some(count) => Ok(count.into()),
        None => halving::lit(steps),
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.on { "on" } else { "off" }, self.cuboid)
    }
}
