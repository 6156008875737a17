//! # Not Enough Minerals
//!
//! Robots collect ore, clay, obsidian and geodes, and a factory turns the first three into one more
//! robot a minute, at the prices of a blueprint. Part one adds up each blueprint's ID times the most
//! geodes that it can open in 24 minutes. Part two multiplies the most that the first three can open
//! in 32.
//!
//! Waiting gains nothing once a robot can be paid for, so a plan is just an order of robots. Nor is
//! there any use in collecting more of a mineral each minute than the dearest robot costs. The
//! [`plain`] solution tries the remaining orders depth first, and drops one that could not win even
//! with a new geode robot every minute. That is **branch and bound**.
//!
//! A sharper bound drops nearly everything, and comes from a **relaxation**: an easier game whose best
//! score is never lower. In ours, ore is free, and each kind of robot has a factory to itself. With
//! nothing to compete for, it is best to build every robot as soon as it can be paid for, so one pass
//! over the minutes plays that game perfectly. Popular short cuts, such as always building a geode robot
//! that can be paid for, are not used in the real game: they lose on some blueprints.
//!
//! ## House rules
//!
//! Prices are 0 to 255. A blueprint may run over several lines, as in the puzzle's text. Part two uses
//! the first three blueprints in the file, or all if there are fewer. A part gives up after looking
//! 300 million minutes ahead in all, which is enough for many thousands of official blueprints.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/19), by Eric Wastl.

mod explain;
mod generate;
pub mod plain;
mod search;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, blocks, integer, lines};
use common::prelude::*;
use search::Plan;

/// The blueprints, in the order of the file.
#[derive(Clone, Debug)]
pub struct Blueprints {
    blueprints: Vec<Blueprint>,
    /// For each part, the best plan for each blueprint that it uses.
    plans: [Shared<Vec<Plan>>; 2],
}

#[derive(Clone, Copy, Debug)]
struct Blueprint {
    id: u32,
    /// What each kind of robot costs in ore.
    ore: [i32; 4],
    /// What an obsidian robot costs in clay.
    clay: i32,
    /// What a geode robot costs in obsidian.
    obsidian: i32,
}

/// The kinds of mineral, and of robot, as indices.
const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

impl Puzzle for Blueprints {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 19;
    const NAME: &str = "not-enough-minerals";
    const TITLE: &str = "Not Enough Minerals";
    const SUMMARY: &str = "Build robots in the order that opens the most geodes";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("33").part_two("3472")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        let blueprints = parse::all(input, blocks(lines(blueprint)))?.concat();
        Ok(Self { blueprints, plans: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let quality = |(blueprint, plan): (&Blueprint, &Plan)| {
            i128::from(blueprint.id) * i128::from(plan.geodes)
        };
        Ok(self.blueprints.iter().zip(self.plans(Part::One)?).map(quality).sum::<i128>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        // There is no time to open 500 geodes, so the product of three is small.
        Ok(self.plans(Part::Two)?.iter().map(|plan| plan.geodes).product::<i32>().into())
    }
}

impl Blueprints {
    fn plans(&self, part: Part) -> Result<&Vec<Plan>> {
        self.plans[part.index()].get(|| {
            let (minutes, count) = if part == Part::One { (24, usize::MAX) } else { (32, 3) };
            let mut budget =
                Budget::new(300_000_000, || anyhow!("there are too many plans to try"));
            self.blueprints
                .iter()
                .take(count)
                .map(|it| search::best(it, minutes, &mut budget))
                .collect()
        })
    }
}

fn blueprint(input: &[u8]) -> Parsed<'_, Blueprint> {
    let (input, id) = integer.after("Blueprint ").before(":")(input)?;
    let (input, for_ore) = price(input, "Each ore robot costs ", " ore.")?;
    let (input, for_clay) = price(input, "Each clay robot costs ", " ore.")?;
    let (input, for_obsidian) = price(input, "Each obsidian robot costs ", " ore")?;
    let (input, clay) = price(input, "and ", " clay.")?;
    let (input, for_geode) = price(input, "Each geode robot costs ", " ore")?;
    let (rest, obsidian) = price(input, "and ", " obsidian.")?;
    Ok((rest, Blueprint { id, ore: [for_ore, for_clay, for_obsidian, for_geode], clay, obsidian }))
}

/// A number between two pieces of text, which may start on a new line.
#[inline]
fn price<'a>(input: &'a [u8], label: &'static str, unit: &'static str) -> Parsed<'a, i32> {
    integer::<u8>.after(label).before(unit).map(i32::from).parse(input.trim_ascii_start())
}
