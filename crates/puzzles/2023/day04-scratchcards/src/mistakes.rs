//! The classic mistakes.

use common::prelude::*;

use crate::{Scratchcards, copies, points, total};

const BLANKS: &str = "splitting at every space leaves an empty string in both lists, which matches";

pub(crate) fn all() -> Vec<Mistake<Scratchcards>> {
    vec![
        Mistake::in_one(
            "a card's own number, before the colon, counts as a winning number",
            |cards| {
                let is_new = |card: usize| {
                    let label = card as u64 + 1;
                    cards.held[card].contains(&label) && !cards.winning[card].contains(&label)
                };
                total(&points(&one_more_if(cards, is_new))?)
            },
        ),
        Mistake::in_one(BLANKS, |cards| total(&points(&with_blanks(cards))?)),
        Mistake::in_one("a card with no matches scores a point", |cards| {
            total(&points(&one_more_if(cards, |card| cards.matches()[card] == 0))?)
        }),
        Mistake::in_one("each match scores one point, with no doubling", |cards| {
            Ok(cards.matches().iter().sum::<usize>().into())
        }),
        Mistake::in_two(BLANKS, |cards| total(&copies(&with_blanks(cards))?)),
        Mistake::in_two("only the copies are counted, and not the original cards", |cards| {
            total(&copies(cards.matches())?.iter().map(|count| count - 1).collect::<Vec<_>>())
        }),
        Mistake::in_two("cards with no matches are left out of the count", |cards| {
            let all = copies(cards.matches())?.into_iter().zip(cards.matches());
            total(&all.filter(|&(_, &matches)| matches > 0).map(|it| it.0).collect::<Vec<_>>())
        }),
        Mistake::in_two("only the original cards win, and their copies do not", |cards| {
            Ok(cards.matches().iter().map(|matches| matches + 1).sum::<usize>().into())
        }),
        Mistake::in_two("the last card is never won", |cards| {
            let mut counts = copies(cards.matches())?;
            counts.pop();
            counts.push(1);
            total(&counts)
        }),
    ]
}

/// The matches, with one more for each card whose index passes the test.
fn one_more_if(cards: &Scratchcards, test: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..).zip(cards.matches()).map(|(card, count)| count + usize::from(test(card))).collect()
}

/// A number below 10 has an extra space before it.
fn with_blanks(cards: &Scratchcards) -> Vec<usize> {
    let has_blank = |numbers: &[u64]| numbers.iter().any(|&number| number < 10);
    one_more_if(cards, |card| has_blank(&cards.winning[card]) && has_blank(&cards.held[card]))
}
