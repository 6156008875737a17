//! The working: a cheapest win, round by round.

use common::prelude::*;

use crate::Duel;
use crate::fight::{Fight, Spell};

const HEADINGS: [&str; 8] =
    ["health", "mana", "boss", "shield", "poison", "recharge", "cast", "spent"];

/// The state in which a spell is picked, the spell, and the mana spent once it is cast.
type Round = (Fight, Spell, u64);

impl Explain for Duel {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| {
                let rounds = self.cheapest_win(part)?;
                out.line(
                    "A cheapest win. Each row is a turn of ours, after its effects have applied:",
                );
                out.table(HEADINGS, rounds.into_iter().map(row), 20);
                Ok(())
            });
        }
    }
}

impl Duel {
    /// The search reaches each state after the one that it came from, so we can trace the way back.
    fn cheapest_win(&self, part: Part) -> Result<Vec<Round>> {
        let mut states = Vec::new();
        self.least_mana(part, |fight, spent| states.push((fight, spent)))?;
        let (mut later, mut total) = states.pop().context("the search ends at a win")?;
        let mut rounds = Vec::new();
        for (fight, spent) in states.into_iter().rev() {
            let leads_there = |&spell: &Spell| {
                spent + u64::from(spell.cost()) == total
                    && fight.round(spell, self.rules(part)) == Some(later)
            };
            if let Some(spell) = Spell::ALL.into_iter().find(leads_there) {
                rounds.push((fight, spell, total));
                (later, total) = (fight, spent);
            }
        }
        rounds.reverse();
        Ok(rounds)
    }
}

fn row((fight, spell, spent): Round) -> [String; 8] {
    let name = match spell {
        Spell::MagicMissile => "Magic Missile",
        Spell::Drain => "Drain",
        Spell::Shield => "Shield",
        Spell::Poison => "Poison",
        Spell::Recharge => "Recharge",
    };
    [
        fight.health.to_string(),
        fight.mana.to_string(),
        fight.boss.to_string(),
        fight.shield.to_string(),
        fight.poison.to_string(),
        fight.recharge.to_string(),
        name.to_owned(),
        spent.to_string(),
    ]
}
