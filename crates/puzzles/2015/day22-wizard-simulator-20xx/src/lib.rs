//! # Wizard Simulator 20XX
//!
//! We fight the boss with five spells, three of which go on working for several turns. Part one asks
//! for the least mana that wins. In part two we also lose a hit point as each of our turns begins.
//!
//! The [`plain`] solution tries every sequence of spells, and drops one when it costs more than the
//! best win so far.
//!
//! But many sequences lead to the same state: the same hit points, mana and timers. So this is a
//! shortest path problem. A node is a state in which we have to pick a spell. An edge is a whole round,
//! up to our next pick, and its length is the cost of the spell.
//!
//! [Dijkstra's algorithm] would look at every state that is cheaper than the answer. [A* search] looks
//! at far fewer, with the help of an estimate of the mana still to spend, which must never be too high.
//! No spell does damage for less than 9 mana a point, so we estimate 9 for each hit point that the boss
//! has left. The search then goes by how much mana has been *wasted* beyond that:
//!
//! ```text
//! spell           cost   damage   waste = cost − 9 × damage
//! Poison           173       18      11
//! Magic Missile     53        4      17
//! Drain             73        2      55
//! Shield           113        0     113
//! Recharge         229        0     229
//! ```
//!
//! Damage beyond the boss's last hit point is waste too. Every win does the same useful damage, so the
//! win with the least waste is also the cheapest. That is all that A* is: Dijkstra's algorithm, with
//! each edge's length corrected by the change in the estimate.
//!
//! ## House rules
//!
//! The boss has 1 to 1,000,000 hit points, and does up to that much damage. A part in which no spells
//! win has no answer. A fight of several hundred hit points against a weak boss goes past a work limit.
//! The settings `health` and `mana` are what we start with.
//!
//! The spells are from [the puzzle](https://adventofcode.com/2015/day/22), by Eric Wastl. The example
//! is ours.
//!
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm
//! [A* search]: https://en.wikipedia.org/wiki/A*_search_algorithm

mod explain;
mod fight;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer_in, newline};
use common::prelude::*;
use common::search::dijkstra;

use fight::{Fight, Rules, Spell};

/// How the fight begins, and how hard the boss hits.
#[derive(Clone, Copy, Debug)]
pub struct Duel {
    start: Fight,
    damage: u32,
}

const HEALTH: Setting = Setting::new("health", 50, 1..=1000, "the player's hit points");
const MANA: Setting = Setting::new("mana", 500, 0..=100_000, "the player's mana at the start");

/// The most hit points, and the most damage, that a boss may have.
const MAX_BOSS: u32 = 1_000_000;

/// How many states a search may look at. This also keeps the mana far within 32 bits.
const MAX_STATES: usize = 1_000_000;

impl Puzzle for Duel {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 22;
    const NAME: &str = "wizard-simulator-20xx";
    const TITLE: &str = "Wizard Simulator 20XX";
    const SUMMARY: &str = "Find the spells that beat the boss for the least mana";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("734").part_two("754").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[HEALTH, MANA];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let boss = integer_in(1..=MAX_BOSS, "the boss has 1 to 1000000 hit points");
        let damage = integer_in(0..=MAX_BOSS, "the boss does at most 1000000 damage");
        let stats = (boss.after("Hit Points: "), damage.after("Damage: ").after(newline));
        let (boss, damage) = parse::all(input, stats)?;
        let (health, mana) = (settings.get(HEALTH)?, settings.get(MANA)?);
        Ok(Self { start: Fight { boss, health, mana, ..Fight::default() }, damage })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.least_mana(Part::One, |_, _| {})?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.least_mana(Part::Two, |_, _| {})?.into())
    }
}

impl Duel {
    fn rules(&self, part: Part) -> Rules {
        Rules { damage: self.damage, toll: u32::from(part == Part::Two) }
    }

    /// The cost of the cheapest win. `watch` sees each state up to that win, with the mana spent.
    fn least_mana(&self, part: Part, mut watch: impl FnMut(Fight, u64)) -> Result<u64> {
        let mut budget = Budget::new(MAX_STATES, || anyhow!("the fight has too many states"));
        let rules = self.rules(part);
        let rounds = |&fight: &Fight| {
            Spell::ALL.into_iter().filter_map(move |spell| {
                let next = fight.round(spell, rules)?;
                Some((next, waste(fight, spell, next)))
            })
        };
        for (fight, wasted) in dijkstra(self.start.players_turn(rules), rounds) {
            budget.spend(1)?;
            let spent = wasted + u64::from(estimate(self.start) - estimate(fight));
            watch(fight, spent);
            if fight.boss == 0 {
                return Ok(spent);
            }
        }
        bail!("no spells beat this boss")
    }
}

/// The least mana that a win can still cost. The poison that is at work has been paid for.
fn estimate(fight: Fight) -> u32 {
    9 * fight.boss.saturating_sub(3 * u32::from(fight.poison))
}

/// How much more a round costs than it takes off the estimate.
fn waste(before: Fight, spell: Spell, after: Fight) -> u32 {
    spell.cost() + estimate(after) - estimate(before)
}
