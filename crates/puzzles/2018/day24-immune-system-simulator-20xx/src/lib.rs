//! # Immune System Simulator 20XX
//!
//! Two armies, the immune system and an infection, are made of groups of identical units. In each
//! fight every group chooses a target, and then they all attack. Part one counts the units of the
//! winner. Part two counts them when the immune system has the least boost to its damage that lets it
//! win.
//!
//! The battle has to be [simulated]. A fight has two phases, each with its own order. Groups *choose*
//! in order of effective power, which is units × damage, and *attack* in order of initiative. Here is
//! the example's first fight, in the order of attack:
//!
//! ```text
//! group         chooses   target        attacks with   kills
//! infection 2   third     immune 2      4485 × 12 × 2     84
//! immune 2      fourth    infection 1    905 × 25          4
//! immune 1      second    infection 2     17 × 4507 × 2   51
//! infection 1   first     immune 1       797 × 116 × 2    17
//! ```
//!
//! The `× 2` is for a weakness. Immune group 2 began with 989 units, but attacks with only the 905
//! that are left by then.
//!
//! Damage that does not kill a whole unit is lost, so two weak armies may never hurt each other. A
//! fight in which nobody dies would repeat for ever, and we call it a stalemate. On official inputs
//! that is just what happens with a little too small a boost.
//!
//! Part two tries each boost in turn. A [binary search] would assume that more boost never hurts, but a
//! boost also changes who attacks whom, and so can turn a win into a loss.
//!
//! That makes some 40,000 fights, and in each the [`plain`] solution compares every group with every
//! enemy. With up to 32 groups, `masks.rs` lines them up by effective power, and keeps sets of them as
//! [bit masks]. A group takes the strongest free enemy that is weak to it, or failing that, the
//! strongest that it can hurt. If the line-up is the same as in the last fight, so are the targets.
//!
//! ```text
//! strongest first     A B C D E F
//! free enemies        0 1 0 1 1 1
//! weak to fire        1 0 0 1 0 1
//! both                0 0 0 1 0 1     so a group with fire chooses D
//! ```
//!
//! Larger armies are left to the comparing of pairs, so ten times the groups make a fight up to a
//! hundred times the work.
//!
//! ## House rules
//!
//! Each army has at least one group, and no two groups have the same initiative. The kinds of damage
//! are bludgeoning, cold, fire, radiation and slashing, and a group's brackets name each at most once.
//! Numbers are at most a billion, and units and hit points at least 1. A long line may be wrapped, as
//! it is on the puzzle's page.
//!
//! A stalemate has no winner. The least boost may be 0. A part gives up past a work limit, which is
//! enough for a thousand or more boosts of an official input.
//!
//! The example is from [the puzzle](https://adventofcode.com/2018/day/24), by Eric Wastl.
//!
//! [simulated]: https://en.wikipedia.org/wiki/Computer_simulation
//! [binary search]: https://en.wikipedia.org/wiki/Binary_search
//! [bit masks]: https://en.wikipedia.org/wiki/Mask_(computing)

mod battle;
mod explain;
mod generate;
mod masks;
mod mistakes;
pub mod plain;
mod read;

use battle::Battle;
use common::parse;
use common::prelude::*;

/// The groups of both armies, in the order of the input.
#[derive(Clone, Debug)]
pub struct Reindeer {
    groups: Vec<Group>,
    least_boost: Shared<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Army {
    ImmuneSystem,
    Infection,
}

#[derive(Clone, Debug)]
struct Group {
    army: Army,
    units: u64,
    hit_points: u64,
    /// What its brackets say, in their order.
    reactions: Vec<(Kind, Reaction)>,
    damage: u64,
    kind: Kind,
    initiative: u64,
}

/// A kind of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Bludgeoning,
    Cold,
    Fire,
    Radiation,
    Slashing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reaction {
    Immune,
    Weak,
}

impl Puzzle for Reindeer {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 24;
    const NAME: &str = "immune-system-simulator-20xx";
    const TITLE: &str = "Immune System Simulator 20XX";
    const SUMMARY: &str = "Play out a battle between an immune system and an infection";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5216").part_two("51")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { groups: parse::all(input, read::armies)?, least_boost: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let end = self.battle(0, &mut budget())?;
        ensure!(end.winner().is_some(), "the battle ends in a stalemate, so no army wins");
        Ok(end.units().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.battle(self.least_boost()?, &mut budget())?.units().into())
    }
}

impl Reindeer {
    /// The end of the battle with this boost, which is the first fight in which nobody dies.
    fn battle(&self, boost: u64, budget: &mut Budget) -> Result<Battle> {
        let mut battle = Battle::new(&self.groups, boost);
        if self.groups.len() <= masks::MAX_GROUPS {
            masks::finish(&mut battle, budget)?;
        } else {
            while battle.fight(budget)?.iter().any(|attack| attack.kills > 0) {}
        }
        Ok(battle)
    }

    fn least_boost(&self) -> Result<u64> {
        let search = || {
            let mut budget = budget();
            for boost in 0..=self.overwhelming_boost() {
                if self.battle(boost, &mut budget)?.winner() == Some(Army::ImmuneSystem) {
                    return Ok(boost);
                }
            }
            bail!("no boost lets the immune system win")
        };
        self.least_boost.get(search).copied()
    }

    /// From this boost on, every battle is the same. Any boosted attack kills a whole group, and of two
    /// boosted groups the one with more units always has more effective power.
    fn overwhelming_boost(&self) -> u64 {
        let needs = self.groups.iter().map(|it| it.units * it.hit_points.max(it.damage));
        needs.max().unwrap_or(0) + 1
    }
}

fn budget() -> Budget {
    Budget::new(500_000_000, || anyhow!("there are too many fights to play out"))
}
