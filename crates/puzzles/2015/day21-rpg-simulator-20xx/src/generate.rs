//! Inputs like the official ones, and what those promise.

use common::prelude::*;

use crate::{Fighter, WEAPONS};

impl Generate for Fighter {
    /// The work is the same for every boss, so the scale changes nothing.
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        let hit_points = rng.range(95..=115);
        let damage = rng.range(7..=9);
        let armor = rng.range(1..=3);
        format!("Hit Points: {hit_points}\nDamage: {damage}\nArmor: {armor}\n")
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.armor < WEAPONS[0].damage, "even the dagger gets through the boss's armor");
        ensure!(self.part_one().is_ok(), "some outfit wins");
        ensure!(self.part_two().is_ok(), "some outfit loses");
        Ok(())
    }

    /// Smaller numbers would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
