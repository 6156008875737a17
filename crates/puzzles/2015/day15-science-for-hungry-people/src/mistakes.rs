//! The classic mistakes.

use common::prelude::*;

use crate::plain::best;
use crate::search::best_cookie;
use crate::{CALORIES, MEAL, Pantry, Properties, score};

const NEGATIVES: &str = "a negative total is not turned into 0, so that two of them score";

pub(crate) fn all() -> Vec<Mistake<Pantry>> {
    vec![
        Mistake::in_one(NEGATIVES, |pantry| best(pantry, |totals| Some(signed_score(totals)))),
        Mistake::in_two(NEGATIVES, |pantry| {
            best(pantry, |totals| (totals[CALORIES] == MEAL).then(|| signed_score(totals)))
        }),
        Mistake::in_one("the calories are multiplied into the score", |pantry| {
            best(pantry, |totals| Some(score(totals) * i128::from(totals[CALORIES].max(0))))
        }),
        Mistake::in_one("the ingredients' negative numbers lose their minus signs", |pantry| {
            let ingredients: Vec<_> =
                pantry.ingredients.iter().map(|it| it.map(i64::abs)).collect();
            Ok(best_cookie(&ingredients, None)?.score.into())
        }),
        Mistake::in_two("a cookie may have fewer than 500 calories", |pantry| {
            best(pantry, |totals| (totals[CALORIES] <= MEAL).then(|| score(totals)))
        }),
    ]
}

fn signed_score(totals: Properties) -> i128 {
    totals[..CALORIES].iter().map(|&total| i128::from(total)).product()
}
