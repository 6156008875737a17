//! The rules of the fight.

/// The state of a fight. The last three fields are the turns that each effect has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fight {
    /// The boss's hit points.
    pub(crate) boss: u32,
    /// The player's hit points.
    pub(crate) health: u32,
    pub(crate) mana: u32,
    pub(crate) shield: u8,
    pub(crate) poison: u8,
    pub(crate) recharge: u8,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// What the boss's attack does to a player with no shield.
    pub(crate) damage: u32,
    /// The hit points that the player loses as each of their turns begins.
    pub(crate) toll: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spell {
    MagicMissile,
    Drain,
    Shield,
    Poison,
    Recharge,
}

impl Spell {
    pub(crate) const ALL: [Self; 5] =
        [Self::MagicMissile, Self::Drain, Self::Shield, Self::Poison, Self::Recharge];

    pub(crate) fn cost(self) -> u32 {
        match self {
            Self::MagicMissile => 53,
            Self::Drain => 73,
            Self::Shield => 113,
            Self::Poison => 173,
            Self::Recharge => 229,
        }
    }
}

/// Each step gives `None` if it is not allowed, or if the player dies.
impl Fight {
    /// Plays from one pick of a spell to the next.
    pub(crate) fn round(self, spell: Spell, rules: Rules) -> Option<Self> {
        self.cast(spell)?.boss_turn(rules)?.players_turn(rules)
    }

    /// The start of the player's turn, up to the pick of a spell.
    pub(crate) fn players_turn(self, rules: Rules) -> Option<Self> {
        Some(self.hurt(rules.toll)?.apply_effects())
    }

    pub(crate) fn cast(mut self, spell: Spell) -> Option<Self> {
        self.mana = self.mana.checked_sub(spell.cost())?;
        match spell {
            Spell::MagicMissile => self.boss = self.boss.saturating_sub(4),
            Spell::Drain => {
                self.boss = self.boss.saturating_sub(2);
                self.health += 2;
            }
            Spell::Shield if self.shield == 0 => self.shield = 6,
            Spell::Poison if self.poison == 0 => self.poison = 6,
            Spell::Recharge if self.recharge == 0 => self.recharge = 5,
            Spell::Shield | Spell::Poison | Spell::Recharge => return None,
        }
        Some(self)
    }

    pub(crate) fn boss_turn(self, rules: Rules) -> Option<Self> {
        let armor = if self.shield > 0 { 7 } else { 0 };
        self.apply_effects().hurt(rules.damage.saturating_sub(armor).max(1))
    }

    fn apply_effects(mut self) -> Self {
        self.shield = self.shield.saturating_sub(1);
        if self.poison > 0 {
            self.poison -= 1;
            self.boss = self.boss.saturating_sub(3);
        }
        if self.recharge > 0 {
            self.recharge -= 1;
            self.mana += 101;
        }
        self
    }

    /// Once the boss is dead the fight is over, and nothing can hurt the player.
    pub(crate) fn hurt(mut self, damage: u32) -> Option<Self> {
        if self.boss > 0 {
            self.health = self.health.saturating_sub(damage);
        }
        (self.health > 0).then_some(self)
    }
}
