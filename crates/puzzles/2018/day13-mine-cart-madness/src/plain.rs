//! After each move, the cart is compared with all the others.

use common::prelude::*;

use crate::{Cart, Mine};

/// The place of the first crash, or of the last cart.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mine = Mine::parse(input)?;
    let mut budget = Budget::for_plain(100_000_000);
    let mut carts: Vec<_> = mine.carts().collect();
    while carts.len() > 1 {
        budget.spend(carts.len().saturating_mul(carts.len() + 10))?;
        carts.sort_by_key(Cart::order);
        let mut waiting = std::mem::take(&mut carts);
        while !waiting.is_empty() {
            let mut cart = waiting.remove(0);
            mine.advance(&mut cart)?;
            if !waiting.iter().chain(&carts).any(|other| other.place == cart.place) {
                carts.push(cart);
            } else if part == Part::One {
                return Ok(cart.place.to_string().into());
            } else {
                waiting.retain(|other| other.place != cart.place);
                carts.retain(|other| other.place != cart.place);
            }
        }
    }
    ensure!(part == Part::Two, "there is no crash");
    Ok(carts.first().context("no cart is left")?.place.to_string().into())
}
