//! # Not Enough Minerals
//!
//! Robots collect ore, clay, obsidian and geodes, and a factory turns the first three into one more
//! robot a minute, at the prices of a blueprint. Part one adds up each blueprint's ID times the
//! most geodes that it can open in 24 minutes. Part two multiplies the most that the first three
//! can open in 32.
//!
//! Waiting gains nothing once the next robot can be paid for, so a plan is just an order of robots.
//! Nor is there any use in collecting more of a mineral each minute than the dearest robot costs.
//! The [`plain`] solution tries the remaining orders depth first, and drops one that could not win
//! even with a new geode robot every minute. That is [branch and bound].
//!
//! A sharper bound drops nearly everything. It comes from a [relaxation]: an easier game whose best
//! score is never lower. In ours, ore is free, and each kind of robot has a factory to itself. With
//! nothing to compete for, it is best to build every robot as soon as it can be paid for, so one
//! pass over the minutes plays that game perfectly. Say that five minutes are left, a geode robot
//! costs 7 obsidian, and we have 4 obsidian and 3 robots that collect it, with no more to come:
//!
//! ```text
//! minutes left after this one    4   3   2   1
//! obsidian at its start          4   7   3   6
//! geode robot?                   no  yes no  no     at most 3 geodes
//! ```
//!
//! The plain bound would hope for 4 + 3 + 2 + 1 = 10. Popular short cuts, such as always building a
//! geode robot that can be paid for, are not used in the real game: they lose on some blueprints.
//!
//! ## House rules
//!
//! Prices are 0 to 255. A blueprint may run over several lines, as in the puzzle's text. Part two
//! uses the first three blueprints in the file, or all if there are fewer. A part gives up past a
//! work limit, which is enough for many thousands of official blueprints.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/19), by Eric Wastl.
//!
//! [branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound
//! [relaxation]: https://en.wikipedia.org/wiki/Relaxation_(approximation)

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use common::parse::{self, Parsed, blocks, integer, lines};
use common::prelude::*;

/// The blueprints, in the order of the file.
#[derive(Clone, Debug)]
pub struct Blueprints {
    blueprints: Vec<Blueprint>,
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

/// How things stand when a robot has just been finished.
#[derive(Clone, Copy, Debug)]
struct State {
    minutes_left: i32,
    robots: [i32; 3],
    stock: [i32; 3],
    /// All that the geode robots so far will have opened by the end.
    geodes: i32,
}

/// The kinds of mineral, and of robot, as indices.
const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

/// The fewest minutes in which a new robot of each kind can lead to a geode: one to collect, and
/// two more for each further robot that has to be built and then to collect.
const LEAD_TIME: [i32; 4] = [3, 5, 3, 1];

impl Puzzle for Blueprints {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 19;
    const NAME: &str = "not-enough-minerals";
    const TITLE: &str = "Not Enough Minerals";
    const SUMMARY: &str = "Build robots in the order that opens the most geodes";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("33").part_two("3472")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { blueprints: parse::all(input, blocks(lines(blueprint)))?.concat() })
    }

    fn part_one(&self) -> Result<Answer> {
        let results = self.blueprints.iter().zip(most_geodes(&self.blueprints, 24)?);
        Ok(results.map(|(it, geodes)| i128::from(it.id) * i128::from(geodes)).sum::<i128>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        // There is no time to open 500 geodes, so the product of three is small.
        Ok(most_geodes(self.blueprints.iter().take(3), 32)?.iter().product::<i32>().into())
    }
}

/// The most geodes that each blueprint can open.
fn most_geodes<'a>(
    list: impl IntoIterator<Item = &'a Blueprint>,
    minutes: i32,
) -> Result<Vec<i32>> {
    let mut budget = Budget::new(300_000_000, || anyhow!("there are too many plans to try"));
    let start = State { minutes_left: minutes, robots: [1, 0, 0], stock: [0; 3], geodes: 0 };
    list.into_iter().map(|blueprint| blueprint.search(&start, 0, &mut budget)).collect()
}

impl Blueprint {
    /// The most geodes that a plan can open from this state on, or `best` if that is more.
    fn search(&self, state: &State, mut best: i32, budget: &mut Budget) -> Result<i32> {
        budget.spend(state.minutes_left as usize)?;
        best = best.max(state.geodes);
        let bound = self.relaxed(state);
        // This order finds good plans early, and they rule the most out.
        for kind in [GEODE, OBSIDIAN, ORE, CLAY] {
            if bound > best
                && let Some(next) = self.build(state, kind)
            {
                best = self.search(&next, best, budget)?;
            }
        }
        Ok(best)
    }

    /// Saves up for a robot and builds it, unless it is not needed or would come too late.
    #[inline(always)]
    fn build(&self, state: &State, kind: usize) -> Option<State> {
        let price = match kind {
            ORE if self.ore.iter().any(|&ore| state.robots[ORE] < ore) => [self.ore[ORE], 0, 0],
            CLAY if state.robots[CLAY] < self.clay => [self.ore[CLAY], 0, 0],
            OBSIDIAN if state.robots[OBSIDIAN] < self.obsidian => {
                [self.ore[OBSIDIAN], self.clay, 0]
            }
            GEODE => [self.ore[GEODE], 0, self.obsidian],
            _ => return None,
        };
        let mut wait = 0;
        for mineral in [ORE, CLAY, OBSIDIAN] {
            let (lacking, robots) = (price[mineral] - state.stock[mineral], state.robots[mineral]);
            if lacking > 0 {
                wait = wait.max((lacking + robots - 1).checked_div(robots)?);
            }
        }

        let minutes_left = state.minutes_left - wait - 1;
        (minutes_left >= LEAD_TIME[kind]).then(|| State {
            minutes_left,
            robots: from_fn(|mineral| state.robots[mineral] + i32::from(mineral == kind)),
            stock: from_fn(|it| state.stock[it] + state.robots[it] * (wait + 1) - price[it]),
            geodes: state.geodes + if kind == GEODE { minutes_left } else { 0 },
        })
    }

    /// The geodes that could be opened if ore were free, and each kind of robot had its own
    /// factory.
    fn relaxed(&self, state: &State) -> i32 {
        let State { mut robots, mut stock, mut geodes, .. } = *state;
        for minutes_left in (1..state.minutes_left).rev() {
            // How many of each are built, 0 or 1.
            let geode_robots = i32::from(stock[OBSIDIAN] >= self.obsidian);
            let obsidian_robots = i32::from(stock[CLAY] >= self.clay);
            stock[OBSIDIAN] += robots[OBSIDIAN] - geode_robots * self.obsidian;
            stock[CLAY] += robots[CLAY] - obsidian_robots * self.clay;
            geodes += geode_robots * minutes_left;
            robots[OBSIDIAN] += obsidian_robots;
            robots[CLAY] += 1;
        }
        geodes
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
