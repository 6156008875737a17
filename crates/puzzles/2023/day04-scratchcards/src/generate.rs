//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::Scratchcards;

const WINNING: usize = 10;
const HELD: usize = 25;

impl Generate for Scratchcards {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Cards come in runs that win nothing outside themselves, which keeps the copies in bounds.
        let mut rest_of_run: usize = 0;
        write((0..scale.count(200, 4)).rev().map(|cards_after| {
            rest_of_run = rest_of_run.checked_sub(1).unwrap_or(rng.range(12..=25).min(cards_after));
            let most = WINNING.min(rest_of_run);
            let matches = if rng.percent(45) { most } else { rng.range(0..=most) };

            let mut numbers: Vec<u64> = (1..=99).collect();
            rng.shuffle(&mut numbers);
            let mut held = numbers[WINNING - matches..][..HELD].to_vec();
            rng.shuffle(&mut held);
            rng.shuffle(&mut numbers[..WINNING]);
            [numbers[..WINNING].to_vec(), held]
        }))
    }

    fn promises(&self) -> Result<()> {
        let is_official = |row: &[u64], length| {
            let distinct: FastSet<_> = row.iter().filter(|it| (1..=99).contains(*it)).collect();
            row.len() == length && distinct.len() == length
        };
        ensure!(
            self.winning.iter().all(|row| is_official(row, WINNING))
                && self.held.iter().all(|row| is_official(row, HELD)),
            "a card has 10 different winning numbers and holds 25 different ones, all from 1 to 99"
        );
        let mut from_the_end = self.matches().iter().rev().enumerate();
        ensure!(from_the_end.all(|(after, &count)| count <= after), "no card wins beyond the last");
        Ok(())
    }

    /// Fewer cards, and then a card whose numbers are in order, perhaps with fewer matches.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let cards = self.winning.iter().zip(self.held.iter());
        let cards: Vec<_> =
            cards.map(|(winning, held)| [winning.to_vec(), held.to_vec()]).collect();
        let fewer = sublists(cards.clone());
        let most = self.matches().iter().map(|&count| count.min(WINNING) as u64).enumerate();
        let choices = most.flat_map(|(index, most)| (0..=most).map(move |count| (index, count)));
        let tidier = choices.map(move |(index, matches)| {
            let mut cards = cards.clone();
            let held = (1..=matches).chain(11..).take(HELD);
            cards[index] = [(1..).take(WINNING).collect(), held.collect()];
            cards
        });
        fewer.chain(tidier).map(write)
    }
}

fn write(cards: impl IntoIterator<Item = [Vec<u64>; 2]>) -> String {
    let list = |numbers: Vec<u64>| join(numbers.iter().map(|number| format!("{number:2}")), " ");
    unlines(
        (1..)
            .zip(cards)
            .map(|(label, card)| format!("Card {label:3}: {}", join(card.map(list), " | "))),
    )
}
