//! Every recipe, one after another.

use common::prelude::*;

use crate::{CALORIES, MEAL, Pantry, Properties, TEASPOONS, add, score};

/// The best score of a cookie.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let pantry = Pantry::parse(input)?;
    match part {
        Part::One => best(&pantry, |totals| Some(score(totals))),
        Part::Two => best(&pantry, |totals| (totals[CALORIES] == MEAL).then(|| score(totals))),
    }
}

/// The highest rating of any recipe. `rate` is given its totals, and gives `None` to reject it.
pub(crate) fn best(pantry: &Pantry, rate: fn(Properties) -> Option<i128>) -> Result<Answer> {
    let mut budget = Budget::for_plain(1_000_000_000);
    let mut best = None;
    each_recipe(&pantry.ingredients, TEASPOONS, Properties::default(), &mut |totals| {
        best = best.max(rate(totals));
        budget.spend(totals.len() * pantry.ingredients.len())
    })?;
    Ok(best.context("no recipe will do")?.into())
}

/// Visits the totals of every way to share the teaspoons that are `left` among the ingredients.
fn each_recipe(
    ingredients: &[Properties],
    left: i64,
    totals: Properties,
    visit: &mut dyn FnMut(Properties) -> Result<()>,
) -> Result<()> {
    if let &[last] = ingredients {
        return visit(add(totals, left, last));
    }
    for amount in 0..=left {
        each_recipe(&ingredients[1..], left - amount, add(totals, amount, ingredients[0]), visit)?;
    }
    Ok(())
}
