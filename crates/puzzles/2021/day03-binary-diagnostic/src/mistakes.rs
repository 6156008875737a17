//! The classic mistakes.

use common::prelude::*;

use crate::{Rating, Report, Tally, product};

pub(crate) fn all() -> Vec<Mistake<Report>> {
    vec![
        Mistake::in_one(
            "the bits of gamma and epsilon are put together in reverse order",
            |report| {
                let gamma = report.gamma()?.reverse_bits() >> (128 - report.width);
                product(gamma, report.complement(gamma))
            },
        ),
        Mistake::in_one("only the first five columns are read, as in the example", |report| {
            let unread = report.width.saturating_sub(5);
            let gamma = report.gamma()?;
            product(gamma >> unread, report.complement(gamma) >> unread)
        }),
        Mistake::in_one("the line ending is read as one more column, all of zeros", |report| {
            let gamma = report.gamma()?;
            let [gamma, epsilon] = [gamma, report.complement(gamma)].map(|it| it.checked_mul(2));
            product(gamma.or_overflow()?, epsilon.or_overflow()? + 1)
        }),
        Mistake::in_two(
            "the bits are counted over the whole report, and not over the words that are left",
            |report| {
                life_support(report, |rating, column, _| {
                    rating.keeps(Tally::new(&report.words, column))
                })
            },
        ),
        Mistake::in_two(
            "the ones are compared with half of the words that are left, rounded down",
            |report| {
                life_support(report, |rating, _, Tally { zeros, ones }| {
                    rating.keeps(Tally { zeros: zeros.midpoint(ones), ones })
                })
            },
        ),
        Mistake::in_two("a tie keeps the ones for both ratings", |report| {
            ties(report, [true, true])
        }),
        Mistake::in_two("a tie keeps the zeros for both ratings", |report| {
            ties(report, [false, false])
        }),
        Mistake::in_two("a tie keeps the zeros for oxygen and the ones for CO2", |report| {
            ties(report, [false, true])
        }),
        Mistake::in_two("the most common bit is kept for both ratings", |report| {
            life_support(report, |_, _, tally| Rating::Oxygen.keeps(tally))
        }),
        Mistake::choice(Part::Two, "the oxygen rating is right, but the CO2 rating is not", |it| {
            Ok(times_each_word(it, Rating::Oxygen))
        }),
        Mistake::choice(Part::Two, "the CO2 rating is right, but the oxygen rating is not", |it| {
            Ok(times_each_word(it, Rating::Co2))
        }),
    ]
}

/// Part two, if `keeps` chooses a bit from the rating, the column and the tally of the words left.
fn life_support(report: &Report, keeps: impl Fn(Rating, u128, Tally) -> bool) -> Result<Answer> {
    let rate = |rating| report.sieve(|column, tally| keeps(rating, column, tally));
    product(rate(Rating::Oxygen), rate(Rating::Co2))
}

/// Part two, if a tie keeps these bits for oxygen and for CO2.
fn ties(report: &Report, bits: [bool; 2]) -> Result<Answer> {
    life_support(report, |rating, _, tally| {
        if tally.zeros == tally.ones { bits[rating as usize] } else { rating.keeps(tally) }
    })
}

fn times_each_word(report: &Report, rating: Rating) -> Vec<u128> {
    let right = report.sieve(|_, tally| rating.keeps(tally));
    report.words.iter().filter_map(|word| word.checked_mul(right)).collect()
}
