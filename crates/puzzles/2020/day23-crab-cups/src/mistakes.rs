//! The classic mistakes.

use common::prelude::*;
use common::text::join;

use crate::circle::{Circle, Cup};
use crate::{Game, SHORT_GAME, labels_after_one, product_after_one};

pub(crate) fn all() -> Vec<Mistake<Game>> {
    vec![
        Mistake::in_one("only 10 moves are made, as in the example", |game| stopped(game, 10)),
        Mistake::in_one("only 99 moves are made", |game| stopped(game, SHORT_GAME - 1)),
        Mistake::in_one("101 moves are made", |game| stopped(game, SHORT_GAME + 1)),
        Mistake::in_one("cup 1 itself is written down too", |game| {
            Ok(format!("1{}", game.part_one()?).into())
        }),
        Mistake::in_one("the labels are read from the current cup, and not from cup 1", |game| {
            let circle = game.small_circle().after(SHORT_GAME)?;
            Ok(join(circle.clockwise_from(circle.current).filter(|&cup| cup != 1), "").into())
        }),
        Mistake::in_two("below label 1, the destination still wraps round to 9", |game| {
            let mut circle = game.large_circle();
            circle.highest = Cup::labelled(9);
            Ok(product_after_one(&circle.after(game.moves)?).into())
        }),
        Mistake::in_two("the number of moves has lost a zero", |game| {
            Ok(product_after_one(&game.large_circle().after(game.moves / 10)?).into())
        }),
        Mistake::in_two("the game starts from the circle that part one left", |game| {
            let played = game.small_circle().after(SHORT_GAME)?;
            let labels: Vec<_> = played.clockwise_from(played.current).collect();
            Ok(product_after_one(&Circle::new(&labels, game.cups).after(game.moves)?).into())
        }),
    ]
}

fn stopped(game: &Game, moves: usize) -> Result<Answer> {
    Ok(labels_after_one(&game.small_circle().after(moves)?).into())
}
