//! Inputs like the official ones, and what those promise.

use std::ops::Range;

use common::prelude::*;
use common::shrink::cuts;
use common::text::unlines;

use crate::{Rating, Report, Tally};

const OFFICIAL_WIDTH: usize = 12;

/// In a report shorter than this, an even number of words nearly always ties some column.
const FEW: usize = 64;

impl Generate for Report {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(1000, rng.range(5..=9));
        let count = if count < FEW { count | 1 } else { count };
        let width = width_for(count);
        // About every third report keeps the promises by chance.
        loop {
            let mut is_used = vec![false; 1 << width];
            let words = std::iter::repeat_with(|| rng.below(1 << width))
                .filter(|&word| !std::mem::replace(&mut is_used[word], true));
            let text = unlines(words.take(count).map(|word| format!("{word:0width$b}")));
            if Report::parse(&text).is_ok_and(|report| report.promises().is_ok()) {
                return text;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let width = self.width;
        ensure!(
            width == OFFICIAL_WIDTH || width == width_for(self.words.len()),
            "words have 12 bits"
        );
        let distinct: FastSet<_> = self.words.iter().collect();
        ensure!(distinct.len() == self.words.len(), "the words are distinct");
        let mut tallies = self.columns().map(|column| Tally::new(&self.words, column));
        ensure!(
            tallies.all(|Tally { zeros, ones }| zeros != ones && zeros.min(ones) > 0),
            "no column is tied or constant"
        );
        // The sieve passes over a shared bit, which leaves a gap among those that it asks about.
        let mut columns = self.columns();
        let mut is_unbroken = true;
        self.sieve(|column, tally| {
            is_unbroken &= columns.next() == Some(column);
            Rating::Co2.keeps(tally)
        });
        ensure!(is_unbroken, "the CO2 filter never meets a bit that all remaining words share");
        Ok(())
    }

    /// Fewer words. A short report is cut to an odd number of them, which cannot tie.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let count = self.words.len();
        let without = move |first: Range<usize>, second: Range<usize>| {
            let is_kept = |line: &usize| !first.contains(line) && !second.contains(line);
            unlines(
                input.lines().enumerate().filter(|(line, _)| is_kept(line)).map(|(_, word)| word),
            )
        };
        let stretches = cuts(count).map(move |cut| {
            let left = count - cut.len();
            let one_more = cut.end % count;
            let is_likely_tied = left < FEW && left.is_multiple_of(2);
            without(cut, one_more..one_more + usize::from(is_likely_tied))
        });
        let pairs =
            (0..count).flat_map(|second| (1..second).map(move |gap| (second - gap - 1, second)));
        let pairs = pairs.take_while(move |_| count < FEW);
        stretches
            .chain(pairs.map(move |(first, second)| without(first..first + 1, second..second + 1)))
    }
}

/// Words grow wider with their number, so that at most a quarter of those possible are used.
fn width_for(count: usize) -> usize {
    OFFICIAL_WIDTH.max((4 * count).next_power_of_two().ilog2() as usize)
}
