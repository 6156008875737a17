//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{numbers, sublists};
use common::text::unlines;

use crate::{Blueprint, Blueprints};

impl Generate for Blueprints {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        write((0..scale.count(30, 3)).map(|_| Blueprint {
            id: 0,
            ore: [(); 4].map(|()| *rng.pick(&[2, 3, 3, 4, 4])),
            clay: rng.range(5..=20),
            obsidian: rng.range(7..=20),
        }))
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.blueprints.len() >= 3, "there are at least three blueprints");
        for (id, blueprint) in (1..).zip(&self.blueprints) {
            ensure!(blueprint.id == id, "the IDs count up from 1");
            ensure!(
                blueprint.ore.iter().all(|it| (2..=4).contains(it)),
                "a robot costs 2 to 4 ore"
            );
            ensure!(
                [blueprint.clay, blueprint.obsidian].iter().all(|it| (5..=20).contains(it)),
                "a price in clay or obsidian is 5 to 20"
            );
        }
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        sublists(self.blueprints.iter().copied()).map(write).chain(numbers(input, 2))
    }
}

/// Writes the blueprints with new IDs, from 1.
pub(crate) fn write(blueprints: impl IntoIterator<Item = Blueprint>) -> String {
    unlines((1..).zip(blueprints).map(|(id, Blueprint { ore, clay, obsidian, .. })| {
        format!(
            "Blueprint {id}: Each ore robot costs {} ore. Each clay robot costs {} ore. \
             Each obsidian robot costs {} ore and {clay} clay. \
             Each geode robot costs {} ore and {obsidian} obsidian.",
            ore[0], ore[1], ore[2], ore[3],
        )
    }))
}
