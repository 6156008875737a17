//! Every seating, with each person's happiness added up.

use common::prelude::*;
use tour::orders;

use crate::Party;

/// The greatest total change in happiness.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let Party { guests, feelings } = Party::parse(input)?;
    let you = guests.len();
    let seats = if part == Part::One { guests.len() } else { guests.len() + 1 };
    let feeling = |a, b| if a == you || b == you { 0 } else { feelings.leg(a, b) };
    let happiness = |seating: Vec<usize>| {
        let mut total = 0;
        for (seat, &person) in seating.iter().enumerate() {
            total += feeling(person, seating[(seat + 1) % seats]);
            total += feeling(person, seating[(seat + seats - 1) % seats]);
        }
        total
    };
    Ok(orders(seats)?.map(happiness).max().context("there is no seating")?.into())
}
