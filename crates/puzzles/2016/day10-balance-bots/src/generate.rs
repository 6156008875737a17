//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{Chip, Factory, Place, sorted};

/// Official chips are the first 21 primes.
const CHIPS: usize = 21;
const WANTED: [Chip; 2] = [17, 61];

impl Generate for Factory {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.side(CHIPS, 3);
        let is_prime = |&number: &Chip| (2..=number.isqrt()).all(|factor| number % factor != 0);
        let primes = (2..).filter(is_prime).take(count.max(CHIPS));
        let mut chips: Vec<Chip> = primes.filter(|chip| !WANTED.contains(chip)).collect();
        rng.shuffle(&mut chips);
        chips.truncate(count - 2);
        chips.extend(WANTED);
        loop {
            rng.shuffle(&mut chips);
            if meetings(&chips) == 1 {
                return network(rng, &chips);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let log = self.run(sorted)?;
        let chips: FastSet<_> = self.inputs.iter().map(|(chip, _)| chip).collect();
        ensure!(
            chips.len() == self.inputs.len() && !chips.contains(&0),
            "chips differ, and none is 0"
        );
        let to_bots = self.inputs.iter().all(|(_, place)| matches!(place, Place::Bot(_)));
        ensure!(to_bots, "every chip goes to a bot first");
        let bots = log.comparisons.iter().map(|&(bot, _)| bot).collect();
        ensure!(counts_up(bots, self.rules.len()), "bots are numbered from 0, and all of them act");
        let outputs = log.outputs.iter().map(|&(output, _)| output).collect();
        ensure!(
            chips.len() >= 3 && counts_up(outputs, chips.len()),
            "each chip ends in an output of its own, and those are numbered from 0 to at least 2"
        );
        log.bot_comparing(self.wanted).context("exactly one bot compares the two chips")?;
        Ok(())
    }

    /// Any cut leaves some bot waiting.
    fn simpler(&self, _: &str) -> impl Iterator<Item = String> {
        shrink::fresh::<Self>()
    }
}

/// Whether these are the numbers below `count`, once each.
fn counts_up(mut numbers: Vec<u32>, count: usize) -> bool {
    numbers.sort_unstable();
    numbers.into_iter().eq((0..).take(count))
}

/// How often the two wanted chips are compared when the [`network`] sorts these.
fn meetings(chips: &[Chip]) -> usize {
    let mut chips = chips.to_vec();
    let mut count = 0;
    for length in (2..=chips.len()).rev() {
        for at in 1..length {
            let [low, high] = sorted(chips[at - 1], chips[at]);
            count += usize::from([low, high] == WANTED);
            chips[at - 1..=at].copy_from_slice(&[high, low]);
        }
    }
    count
}

/// A bubble sort. Each row of bots passes the lowest chip along to an output, and the others down to
/// the next row, which is one bot shorter.
fn network(rng: &mut Rng, chips: &[Chip]) -> String {
    let mut shuffled = |count: usize| {
        let mut numbers: Vec<u32> = (0..).take(count).collect();
        rng.shuffle(&mut numbers);
        numbers.into_iter()
    };
    let outputs: Vec<Place> = shuffled(chips.len()).map(Place::Output).collect();
    let mut bots = shuffled(chips.len() * (chips.len() - 1) / 2).map(Place::Bot);
    let rows: Vec<Vec<Place>> =
        (1..chips.len()).rev().map(|length| bots.by_ref().take(length).collect()).collect();
    // The first bot of a row takes two chips from above, and the others take one each.
    let entrance = |row: usize, column: usize| match rows.get(row) {
        Some(bots) => bots[column.saturating_sub(1)],
        None => outputs[row],
    };

    let mut lines = Vec::new();
    for (column, chip) in chips.iter().enumerate() {
        lines.push(format!("value {chip} goes to {}", entrance(0, column)));
    }
    for (row, bots) in rows.iter().enumerate() {
        for (column, bot) in bots.iter().enumerate() {
            let low = bots.get(column + 1).unwrap_or(&outputs[row]);
            let high = entrance(row + 1, column);
            lines.push(format!("{bot} gives low to {low} and high to {high}"));
        }
    }
    rng.shuffle(&mut lines);
    unlines(lines)
}
