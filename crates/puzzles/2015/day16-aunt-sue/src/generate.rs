//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::{Aunt, Fact, Family, READINGS};

/// How many facts each aunt of an official input has, and the highest amount in one.
const FACTS: usize = 3;
const MAX_AMOUNT: u32 = 10;

impl Generate for Family {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut aunts = vec![aunt_who_fits(rng, [true, false]), aunt_who_fits(rng, [false, true])];
        aunts.resize_with(scale.count(500, 4), || aunt_who_fits(rng, [false, false]));
        rng.shuffle(&mut aunts);
        write(&aunts)
    }

    fn promises(&self) -> Result<()> {
        for (number, aunt) in (1..).zip(&self.0) {
            ensure!(aunt.number == number, "the aunts are numbered in order from 1");
            ensure!(aunt.facts.len() == FACTS, "each aunt has three facts");
            ensure!(aunt.facts.iter().all(|it| it.amount <= MAX_AMOUNT), "no amount is above 10");
        }
        let [one, two] = Part::BOTH.map(|part| self.sender(part).ok().map(|aunt| aunt.number));
        ensure!(
            one.is_some() && two.is_some() && one != two,
            "exactly one aunt fits in each part, and they are not the same"
        );
        Ok(())
    }

    /// Fewer aunts, numbered afresh.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        sublists(&self.0).map(write)
    }
}

/// An aunt who fits the readings in just the `wanted` parts. She gets her number when she is written.
fn aunt_who_fits(rng: &mut Rng, wanted: [bool; 2]) -> Aunt {
    loop {
        let mut readings = READINGS.each_ref();
        rng.shuffle(&mut readings);
        let fact = |&reading| Fact { reading, amount: rng.range(0..=MAX_AMOUNT) };
        let aunt = Aunt { number: 0, facts: readings[..FACTS].iter().map(fact).collect() };
        if Part::BOTH.map(|part| aunt.fits(part)) == wanted {
            return aunt;
        }
    }
}

fn write<'a>(aunts: impl IntoIterator<Item = &'a Aunt>) -> String {
    unlines((1..).zip(aunts).map(|(number, aunt): (usize, _)| {
        let facts = aunt.facts.iter().map(|it| format!("{}: {}", it.reading.thing, it.amount));
        format!("Sue {number}: {}", join(facts, ", "))
    }))
}
