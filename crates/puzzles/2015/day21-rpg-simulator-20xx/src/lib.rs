//! # RPG Simulator 20XX
//!
//! We buy one weapon, at most one armor and at most two rings, and then trade blows with the boss.
//! Part one asks for the least gold that wins the fight, and part two for the most that still loses.
//!
//! There are 5 choices of weapon, 6 of armor and 22 of rings, if we count going without. That makes
//! only 660 outfits, so [brute force] will do. The [`plain`] solution plays each fight blow by blow.
//!
//! But all of a fighter's blows are alike, so one division tells how many it needs. It has to round
//! up, because a last sliver of health still takes a whole blow. Here we face a boss with 103 hit
//! points, 7 damage and 1 armor:
//!
//! ```text
//! our damage   our armor   blows we need   blows the boss needs
//!     6            2       103 ÷ 5 → 21    100 ÷ 5 → 20           we lose
//!     7            2       103 ÷ 6 → 18    100 ÷ 5 → 20           we win
//! ```
//!
//! We strike first, so we also win when both need the same number of blows.
//!
//! ## House rules
//!
//! The boss's numbers fit 32 bits, and it has at least 1 hit point. If no outfit wins, part one has no
//! answer, and if none loses, part two has none.
//!
//! The shop and our 100 hit points are from [the puzzle](https://adventofcode.com/2015/day/21), by Eric
//! Wastl. The example is ours.
//!
//! [brute force]: https://en.wikipedia.org/wiki/Brute-force_search

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer, integer_in, newline};
use common::prelude::*;

/// The boss, whom the input describes, or the player.
#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    hit_points: u32,
    damage: u32,
    armor: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Item {
    name: &'static str,
    cost: u32,
    damage: u32,
    armor: u32,
}

/// A weapon, an armor and two rings. Any but the weapon may be [`NOTHING`].
#[derive(Clone, Copy, Debug)]
struct Outfit([Item; 4]);

const PLAYER_HIT_POINTS: u32 = 100;

const NOTHING: Item = Item { name: "nothing", cost: 0, damage: 0, armor: 0 };
const WEAPONS: [Item; 5] = [
    Item { name: "Dagger", cost: 8, damage: 4, armor: 0 },
    Item { name: "Shortsword", cost: 10, damage: 5, armor: 0 },
    Item { name: "Warhammer", cost: 25, damage: 6, armor: 0 },
    Item { name: "Longsword", cost: 40, damage: 7, armor: 0 },
    Item { name: "Greataxe", cost: 74, damage: 8, armor: 0 },
];
const ARMORS: [Item; 6] = [
    NOTHING,
    Item { name: "Leather", cost: 13, damage: 0, armor: 1 },
    Item { name: "Chainmail", cost: 31, damage: 0, armor: 2 },
    Item { name: "Splintmail", cost: 53, damage: 0, armor: 3 },
    Item { name: "Bandedmail", cost: 75, damage: 0, armor: 4 },
    Item { name: "Platemail", cost: 102, damage: 0, armor: 5 },
];
const RINGS: [Item; 6] = [
    Item { name: "Damage +1", cost: 25, damage: 1, armor: 0 },
    Item { name: "Damage +2", cost: 50, damage: 2, armor: 0 },
    Item { name: "Damage +3", cost: 100, damage: 3, armor: 0 },
    Item { name: "Defense +1", cost: 20, damage: 0, armor: 1 },
    Item { name: "Defense +2", cost: 40, damage: 0, armor: 2 },
    Item { name: "Defense +3", cost: 80, damage: 0, armor: 3 },
];

impl Puzzle for Fighter {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 21;
    const NAME: &str = "rpg-simulator-20xx";
    const TITLE: &str = "RPG Simulator 20XX";
    const SUMMARY: &str = "Buy the cheapest equipment that beats the boss";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("65").part_two("128").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let hit_points = integer_in(1.., "the boss has at least 1 hit point").after("Hit Points: ");
        let damage = integer.after("Damage: ").after(newline);
        let armor = integer.after("Armor: ").after(newline);
        let (hit_points, damage, armor) = parse::all(input, (hit_points, damage, armor))?;
        Ok(Self { hit_points, damage, armor })
    }

    fn part_one(&self) -> Result<Answer> {
        let winners = outfits().into_iter().filter(|outfit| outfit.player().beats(*self));
        Ok(winners.map(Outfit::cost).min().context("no outfit beats this boss")?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let losers = outfits().into_iter().filter(|outfit| !outfit.player().beats(*self));
        Ok(losers.map(Outfit::cost).max().context("every outfit beats this boss")?.into())
    }
}

impl Fighter {
    /// Whether this fighter wins by striking first.
    fn beats(self, enemy: Self) -> bool {
        self.blows_to_defeat(enemy) <= enemy.blows_to_defeat(self)
    }

    fn blows_to_defeat(self, enemy: Self) -> u32 {
        enemy.hit_points.div_ceil(self.blow(enemy))
    }

    /// The hit points that one blow takes from the enemy. No armor brings that below 1.
    fn blow(self, enemy: Self) -> u32 {
        self.damage.saturating_sub(enemy.armor).max(1)
    }
}

impl Outfit {
    fn cost(self) -> u32 {
        self.0.iter().map(|item| item.cost).sum()
    }

    fn player(self) -> Fighter {
        Fighter {
            hit_points: PLAYER_HIT_POINTS,
            damage: self.0.iter().map(|item| item.damage).sum(),
            armor: self.0.iter().map(|item| item.armor).sum(),
        }
    }
}

/// Every outfit that the shop can sell. It has only one of each ring.
fn outfits() -> Vec<Outfit> {
    let mut hands = vec![(NOTHING, NOTHING)];
    for (index, &left) in RINGS.iter().enumerate() {
        hands.push((left, NOTHING));
        hands.extend(RINGS[index + 1..].iter().map(|&right| (left, right)));
    }
    let mut outfits = Vec::new();
    for weapon in WEAPONS {
        for armor in ARMORS {
            outfits.extend(hands.iter().map(|&(left, right)| Outfit([weapon, armor, left, right])));
        }
    }
    outfits
}
