//! The classic mistakes.

use std::collections::VecDeque;

use common::prelude::*;

use crate::{FACTOR, Game, SCORING_MULTIPLE, Turn, play};

const STOPS_EARLY: &str = "the game stops before the last marble, which is a multiple of 23";

pub(crate) fn all() -> Vec<Mistake<Game>> {
    vec![
        Mistake::in_one(STOPS_EARLY, |game| without_last_marble(*game)),
        Mistake::in_one("the marble that is removed is six places back, not seven", |game| {
            Ok(game.high_score(miscounted(game.last_marble, 6)?.into_iter()).into())
        }),
        Mistake::in_one("the marble that is removed is eight places back, not seven", |game| {
            Ok(game.high_score(miscounted(game.last_marble, 8)?.into_iter()).into())
        }),
        Mistake::in_one("the marble that is removed is not added to the score", |game| {
            let turns = play(game.last_marble)?.map(|turn| Turn { removed: 0, ..turn });
            Ok(game.high_score(turns).into())
        }),
        Mistake::in_two(STOPS_EARLY, |game| without_last_marble(game.longer())),
        Mistake::in_two("the first game's score is multiplied, and not its last marble", |game| {
            let score = game.high_score(play(game.last_marble)?);
            Ok((score * u64::from(game.factor)).into())
        }),
        Mistake::in_two("the scores overflow a signed 32-bit integer", overflowing),
    ]
}

fn without_last_marble(game: Game) -> Result<Answer> {
    Ok(game.high_score(play(game.last_marble.saturating_sub(1))?).into())
}

/// Only a game of the official length gets that far, so this one ignores the setting.
fn overflowing(game: &Game) -> Result<Answer> {
    let game = Game { factor: Settings::OFFICIAL.get(FACTOR)?, ..*game }.longer();
    let scores = game.scores(play(game.last_marble)?);
    Ok(scores.into_iter().map(|score| score as i32).max().unwrap_or(0).into())
}

/// The turns that score when the marble that is removed is so many places back. The current marble
/// is kept at the back of a queue, and rotating left goes clockwise.
fn miscounted(last_marble: u32, places_back: usize) -> Result<Vec<Turn>> {
    ensure!(last_marble <= 10_000_000, "the game is too long");
    let mut circle = VecDeque::from([0]);
    let mut turns = Vec::new();
    for marble in 1..=last_marble {
        if marble % SCORING_MULTIPLE == 0 {
            circle.rotate_right(places_back);
            let removed = circle.pop_back().context("the circle is empty")?;
            turns.push(Turn { kept: marble, removed });
            circle.rotate_left(1);
        } else {
            circle.rotate_left(1);
            circle.push_back(marble);
        }
    }
    Ok(turns)
}
