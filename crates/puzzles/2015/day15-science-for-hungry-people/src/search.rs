//! The branch and bound.

use std::array::from_fn;

use common::prelude::*;

use crate::{CALORIES, MEAL, Properties, TEASPOONS, add, score};

/// The most recipes, whole or in part, that one search may look at.
const MAX_WORK: usize = 120_000_000;

/// The teaspoons of each ingredient, and what they score.
#[derive(Clone, Debug)]
pub(crate) struct Cookie {
    pub amounts: Vec<i64>,
    pub score: i128,
}

struct Search<'a> {
    ingredients: &'a [Properties],
    /// For each ingredient, the lowest and the highest of each property from that one onwards.
    lowest: Vec<Properties>,
    highest: Vec<Properties>,
    calories: Option<i64>,
    amounts: Vec<i64>,
    best: Option<Cookie>,
    budget: Budget,
}

/// The cookie with the best score, among those with these calories if any are given.
pub(crate) fn best_cookie(ingredients: &[Properties], calories: Option<i64>) -> Result<Cookie> {
    let mut search = Search {
        ingredients,
        lowest: onwards(ingredients, i64::min),
        highest: onwards(ingredients, i64::max),
        calories,
        amounts: vec![0; ingredients.len()],
        best: None,
        budget: Budget::new(MAX_WORK, || anyhow!("there are too many recipes to search")),
    };
    search.choose(0, TEASPOONS, Properties::default())?;
    search.best.with_context(|| format!("no recipe has exactly {MEAL} calories"))
}

impl Search<'_> {
    /// Tries the ways to share the teaspoons that are `left` among the ingredients from `next` onwards.
    fn choose(&mut self, next: usize, left: i64, totals: Properties) -> Result<()> {
        self.budget.spend(1)?;
        let least = add(totals, left, self.lowest[next]);
        let most = add(totals, left, self.highest[next]);
        if self.calories.is_some_and(|wanted| wanted < least[CALORIES] || most[CALORIES] < wanted) {
            return Ok(());
        }
        let bound = score(most);
        if self.best.as_ref().is_some_and(|best| bound <= best.score) {
            return Ok(());
        }
        if next == self.ingredients.len() - 1 {
            self.amounts[next] = left;
            self.best = Some(Cookie { amounts: self.amounts.clone(), score: bound });
            return Ok(());
        }
        for amount in 0..=left {
            self.amounts[next] = amount;
            self.choose(next + 1, left - amount, add(totals, amount, self.ingredients[next]))?;
        }
        Ok(())
    }
}

/// Each ingredient, combined by `pick` with all that come after it.
fn onwards(ingredients: &[Properties], pick: fn(i64, i64) -> i64) -> Vec<Properties> {
    let mut picked = ingredients.to_vec();
    for index in (1..picked.len()).rev() {
        picked[index - 1] = from_fn(|it| pick(picked[index - 1][it], picked[index][it]));
    }
    picked
}
