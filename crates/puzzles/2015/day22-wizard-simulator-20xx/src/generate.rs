//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::towards;

use crate::Duel;

impl Generate for Duel {
    /// The scale sets the boss's hit points. They do not grow above scale 1, or we could never win.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let official = rng.range(50..=71);
        let hit_points = scale.count(official, rng.range(10..=25)).min(official);
        written(hit_points as i64, rng.range(8..=10))
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.damage > 7, "the boss does more damage than Shield blocks");
        ensure!(self.part_two().is_ok(), "the boss can be beaten");
        Ok(())
    }

    /// A boss with fewer hit points, and so a shorter fight.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        towards(self.start.boss.into(), 1).map(|hit_points| written(hit_points, self.damage))
    }
}

fn written(hit_points: i64, damage: u32) -> String {
    format!("Hit Points: {hit_points}\nDamage: {damage}\n")
}
