//! # Reactor Reboot
//!
//! Each step turns a cuboid of cubes on or off. Part one counts the cubes that end up on within 50
//! of the origin on every axis, and part two counts them everywhere.
//!
//! The [`plain`] solution keeps the lit cubes as separate blocks, and carves each step out of all
//! the blocks that it meets. There are thousands by the end, and every step has to look at them
//! all.
//!
//! But a cube ends as the **last** step that covers it says. So the answer is the sum, over the
//! `on` steps, of what the later steps leave uncovered. It does not matter whether those are `on`
//! or `off`, and only a few of them touch it, so each `on` step is a small puzzle of its own.
//!
//! The parts that later steps cover are its *holes*. If it has few, [inclusion and exclusion] gives
//! what is left: take away each hole, add back what two holes share, and so on. That work doubles
//! with every hole, so while there are many we carve out the largest. This leaves at most six
//! cuboids, each with fewer holes. In two dimensions there are at most four:
//!
//! ```text
//! # # # # # #       a a c c b b      a and b are cut off along x,
//! # # . . # #       a a . . b b      then c and d along y:
//! # # # # # #       a a d d b b      6 + 6 + 2 + 2 = 16 are uncovered
//! ```
//!
//! Each `on` step is compared with every later step, so ten times the steps make a hundred times
//! the comparisons. In the same space, each also has ten times the holes.
//!
//! ## House rules
//!
//! A cuboid that crosses the border of part one's region counts there with the part that is inside.
//! A range runs from low to high.
//!
//! Coordinates fit 32 bits. Each count may take [`MAX_WORK`] units of work, which is enough for
//! 20,000 steps like the official ones. An input may be up to 8 MiB.
//!
//! [The puzzle](https://adventofcode.com/2021/day/22) is by Eric Wastl. Its example for part two is
//! long, so the one here is ours.
//!
//! [inclusion and exclusion]: https://en.wikipedia.org/wiki/Inclusion%E2%80%93exclusion_principle

mod cuboid;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use common::bits::ones;
use common::parse::{self, Parsed, integer, keyword, lines, literal, rejected};
use common::prelude::*;
use common::simd::{dispatch, i32x16, level, prelude::*};
use cuboid::Cuboid;

/// The most work spent on one count. A unit is about one cuboid compared within a batch.
pub const MAX_WORK: usize = 1_000_000_000;

/// The most holes for which inclusion and exclusion is used.
const FEW_HOLES: usize = 5;

/// The cuboids in a [`Batch`].
const LANES: usize = 16;

/// The region that part one is about.
const CORE: Cuboid = Cuboid { low: [-50; 3], high: [50; 3] };

/// The reboot steps, in order.
#[derive(Clone, Debug)]
pub struct Reboot {
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    on: bool,
    cuboid: Cuboid,
}

/// Some cuboids side by side, so that a vector instruction can compare them all with another.
struct Batch {
    lows: [[i32; LANES]; 3],
    highs: [[i32; LANES]; 3],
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
        Ok(Self { steps: parse::all(input, lines(step))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(lit(&clipped(&self.steps, CORE), &mut budget())?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(lit(&self.steps, &mut budget())?.into())
    }
}

/// What the steps do within a region.
fn clipped(steps: &[Step], region: Cuboid) -> Vec<Step> {
    let meeting = steps.iter().filter(|step| step.cuboid.meets(&region));
    meeting.map(|step| Step { cuboid: step.cuboid.overlap(&region), ..*step }).collect()
}

/// How many cubes the steps leave on.
fn lit(steps: &[Step], budget: &mut Budget) -> Result<u128> {
    let batches: Vec<Batch> = steps.chunks(LANES).map(Batch::new).collect();
    let mut holes = Vec::new();
    let mut total = 0;
    for (index, Step { cuboid, .. }) in steps.iter().enumerate().filter(|(_, step)| step.on) {
        budget.spend(steps.len() - index)?;
        holes.clear();
        dispatch!(level(), simd => for (number, batch) in batches.iter().enumerate().skip(index / LANES) {
            for other in ones(batch.meeting(simd, cuboid)).map(|lane| number * LANES + lane) {
                if index < other && other < steps.len() {
                    holes.push(steps[other].cuboid);
                }
            }
        });
        total += uncovered(*cuboid, &mut holes, budget)?;
    }
    Ok(total)
}

/// How much of a cuboid is in none of the `holes`. More are added to that list on the way.
fn uncovered(cuboid: Cuboid, holes: &mut Vec<Cuboid>, budget: &mut Budget) -> Result<u128> {
    if holes.len() <= FEW_HOLES {
        return Ok(outside(cuboid, holes));
    }
    let mut total = 0;
    // Each piece comes with the stretch of the list that has all the holes that may meet it.
    let mut pieces = Vec::with_capacity(16);
    pieces.push((cuboid, 0..holes.len()));
    while let Some((piece, nearby)) = pieces.pop() {
        budget.spend(100 + 50 * nearby.len())?;
        holes.truncate(nearby.end);
        for index in nearby.clone() {
            if holes[index].meets(&piece) {
                holes.push(holes[index].overlap(&piece));
            }
        }
        let own = nearby.end..holes.len();
        if own.len() <= FEW_HOLES {
            total += outside(piece, &holes[own]);
        } else if let Some(largest) = holes[own.clone()].iter().max_by_key(|hole| hole.volume()) {
            piece.carve(largest, |rest| pieces.push((rest, own.clone())));
        }
    }
    Ok(total)
}

/// What a few holes leave of a piece. Each takes away what the holes before it have not.
fn outside(piece: Cuboid, holes: &[Cuboid]) -> u128 {
    let mut volume = piece.volume();
    for (index, hole) in holes.iter().enumerate() {
        if hole.meets(&piece) {
            volume -= outside(hole.overlap(&piece), &holes[..index]);
        }
    }
    volume
}

fn budget() -> Budget {
    Budget::new(MAX_WORK, || anyhow!("the cuboids cross too often to count within the work limit"))
}

impl Batch {
    /// Spare lanes repeat the last step.
    fn new(steps: &[Step]) -> Self {
        let cuboid = |lane: usize| steps[lane.min(steps.len() - 1)].cuboid;
        let lows = from_fn(|axis| from_fn(|lane| cuboid(lane).low[axis]));
        Self { lows, highs: from_fn(|axis| from_fn(|lane| cuboid(lane).high[axis])) }
    }

    /// A bit for each lane that meets the cuboid.
    #[inline(always)]
    fn meeting<S: Simd>(&self, simd: S, cuboid: &Cuboid) -> u64 {
        let mut lanes = u64::MAX;
        for axis in 0..3 {
            lanes &=
                i32x16::load_array(simd, self.lows[axis]).simd_le(cuboid.high[axis]).to_bitmask();
            lanes &=
                i32x16::load_array(simd, self.highs[axis]).simd_ge(cuboid.low[axis]).to_bitmask();
        }
        lanes
    }
}

fn step(input: &[u8]) -> Parsed<'_, Step> {
    let (input, on) = keyword("`on` or `off`", [("on", true), ("off", false)])(input)?;
    let (input, x) = range(" x=", input)?;
    let (input, y) = range(",y=", input)?;
    let (rest, z) = range(",z=", input)?;
    Ok((rest, Step { on, cuboid: Cuboid { low: [x.0, y.0, z.0], high: [x.1, y.1, z.1] } }))
}

#[inline(always)]
fn range<'a>(name: &'static str, input: &'a [u8]) -> Parsed<'a, (i32, i32)> {
    let (start, ()) = literal(name)(input)?;
    let (input, low) = integer(start)?;
    let (rest, high) = integer.after("..")(input)?;
    if low <= high {
        Ok((rest, (low, high)))
    } else {
        rejected(start, "a range runs from low to high")
    }
}
