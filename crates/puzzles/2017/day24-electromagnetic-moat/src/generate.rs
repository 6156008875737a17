//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{Component, Moat, STRONGEST, Search};

const MAX_PINS: u16 = 50;
const MAX_COUNT: usize = 57;

impl Generate for Moat {
    /// As in official inputs, the strongest bridge is not a longest one. The search grows
    /// exponentially, so no input is larger than those.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(rng.range(54..=MAX_COUNT), 6).min(MAX_COUNT);
        loop {
            let moat = Self::new(components(rng, count));
            let differ = || moat.part_one().ok() != moat.part_two().ok();
            if has_usual_bridges(&moat.components) && differ() {
                return unlines(
                    moat.components.iter().map(|[one, other]| format!("{one}/{other}")),
                );
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let sorted = |&[one, other]: &Component| (one.min(other), one.max(other));
        let different: FastSet<_> = self.components.iter().map(sorted).collect();
        ensure!(different.len() == self.components.len(), "no component comes twice");
        ensure!(different.len() <= 64, "there are at most 64 components");
        ensure!(different.iter().any(|&(low, _)| low == 0), "some component has a port of 0");
        ensure!(
            different.iter().all(|(_, high)| (1..=MAX_PINS).contains(high)),
            "no port has more than 50 pins, and there is no 0/0"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input).chain(shrink::numbers(input, 1))
    }
}

/// Different components, about one in ten of them doubles, with nearly as many kinds of port.
fn components(rng: &mut Rng, count: usize) -> Vec<Component> {
    let most_pins = u16::try_from(count).unwrap_or(MAX_PINS).min(MAX_PINS);
    let mut components = Vec::new();
    while components.len() < count {
        let one = rng.range(0..=most_pins);
        let other = if rng.percent(9) { one } else { rng.range(0..=most_pins) };
        let is_new = |it| !components.contains(&it);
        if one + other > 0 && is_new([one, other]) && is_new([other, one]) {
            components.push([one, other]);
        }
    }
    components
}

/// Whether there is a real choice of bridges, and yet few enough for a simple program to try them.
fn has_usual_bridges(components: &[Component]) -> bool {
    let doubles = components.iter().filter(|[one, other]| one == other).count();
    let ends_within = |tries| {
        let mut search = Search::new(components);
        search.budget = Budget::new(tries, || anyhow!("there are too many bridges"));
        search.run(STRONGEST).is_ok()
    };
    (1..=8).contains(&doubles)
        && !ends_within(components.len().pow(3) / 10)
        && ends_within(1_000_000)
}
