//! All the bots are looked at again and again, until none can act.

use common::prelude::*;

use crate::{Bot, Chip, Factory, Log, Place, sorted};

/// The bot that compares the two chips, or the product of the first three outputs.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let factory = Factory::parse_with(input, settings)?;
    let mut floor = Floor::default();
    for &(chip, place) in &factory.inputs {
        floor.give(chip, place)?;
    }

    let mut budget = Budget::for_plain(100_000_000);
    while let Some((bot, [low, high])) = floor.ready_bot() {
        budget.spend(floor.received.len())?;
        floor.finished.insert(bot);
        floor.log.comparisons.push((bot, [low, high]));
        let [low_place, high_place] = factory.rule(bot)?;
        floor.give(low, low_place)?;
        floor.give(high, high_place)?;
    }
    Ok(match part {
        Part::One => floor.log.bot_comparing(factory.wanted)?.into(),
        Part::Two => floor.log.product()?.into(),
    })
}

/// The factory at work.
#[derive(Default)]
struct Floor {
    received: FastMap<Bot, Vec<Chip>>,
    finished: FastSet<Bot>,
    log: Log,
}

impl Floor {
    /// Any bot that holds two chips, with the lower first.
    fn ready_bot(&self) -> Option<(Bot, [Chip; 2])> {
        let mut bots = self.received.iter();
        let (&bot, chips) = bots.find(|(bot, it)| it.len() == 2 && !self.finished.contains(bot))?;
        Some((bot, sorted(chips[0], chips[1])))
    }

    fn give(&mut self, chip: Chip, place: Place) -> Result<()> {
        match place {
            Place::Output(output) => self.log.outputs.push((output, chip)),
            Place::Bot(bot) => {
                let chips = self.received.entry(bot).or_default();
                ensure!(chips.len() < 2, "bot {bot} is given a third chip");
                chips.push(chip);
            }
        }
        Ok(())
    }
}
