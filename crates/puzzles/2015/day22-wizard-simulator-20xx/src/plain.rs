//! A depth-first search through every sequence of spells, one turn at a time.

use common::parse::integer_array;
use common::prelude::*;

use crate::{HEALTH, MANA};

/// The cost of each spell, and how many turns its effect lasts.
const SPELLS: [(i64, u8); 5] = [(53, 0), (73, 0), (113, 6), (173, 6), (229, 5)];
const MAGIC_MISSILE: usize = 0;
const DRAIN: usize = 1;
const SHIELD: usize = 2;
const POISON: usize = 3;
const RECHARGE: usize = 4;

/// A game, just before a turn begins.
#[derive(Clone, Copy, Default)]
struct Game {
    health: i64,
    mana: i64,
    boss: i64,
    spent: i64,
    timers: [u8; 5],
    is_boss_turn: bool,
}

/// The least mana that wins.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let [boss, damage] = integer_array::<i64, 2>(input)?;
    let (health, mana) = (settings.get(HEALTH)?, settings.get(MANA)?);
    let mut budget = Budget::for_plain(20_000_000);
    let mut games = vec![Game { health, mana, boss, ..Game::default() }];
    let mut best = None;
    while let Some(mut game) = games.pop() {
        budget.spend(1 + games.len() / 100)?;
        if part == Part::Two && !game.is_boss_turn {
            game.health -= 1;
        }
        if game.health <= 0 || best.is_some_and(|best| game.spent >= best) {
            continue;
        }
        let armor = if game.timers[SHIELD] > 0 { 7 } else { 0 };
        game.apply_effects();
        if game.boss <= 0 {
            best = Some(game.spent);
        } else if game.is_boss_turn {
            game.health -= (damage - armor).max(1);
            games.push(Game { is_boss_turn: false, ..game });
        } else {
            games.extend((0..SPELLS.len()).rev().filter_map(|spell| game.after(spell)));
        }
    }
    Ok(best.context("no spells beat this boss")?.into())
}

impl Game {
    fn apply_effects(&mut self) {
        if self.timers[POISON] > 0 {
            self.boss -= 3;
        }
        if self.timers[RECHARGE] > 0 {
            self.mana += 101;
        }
        self.timers = self.timers.map(|timer| timer.saturating_sub(1));
    }

    /// The game after a spell, if that may be cast.
    fn after(mut self, spell: usize) -> Option<Self> {
        let (cost, turns) = SPELLS[spell];
        if cost > self.mana || self.timers[spell] > 0 {
            return None;
        }
        self.mana -= cost;
        self.spent += cost;
        self.timers[spell] = turns;
        if spell == MAGIC_MISSILE {
            self.boss -= 4;
        }
        if spell == DRAIN {
            self.boss -= 2;
            self.health += 2;
        }
        Some(Self { is_boss_turn: true, ..self })
    }
}
