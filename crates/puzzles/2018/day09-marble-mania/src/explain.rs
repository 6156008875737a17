//! The working: the first and last turns that score, and the best players.

use std::cmp::Reverse;

use common::prelude::*;
use common::text::counted;

use crate::{Game, play};

impl Explain for Game {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line("Players are counted from 1, and player 1 plays marble 1.");
        out.part(Part::One, |out| show(self, out));
        out.part(Part::Two, |out| show(&self.longer(), out));
    }
}

fn show(game: &Game, out: &mut Explanation) -> Result<()> {
    let turns: Vec<_> = play(game.last_marble)?.collect();
    let count = counted(turns.len(), "scoring turn");
    out.line(format_args!("The game ends with marble {}, and has {count}.", game.last_marble));
    let Some(&last) = turns.last() else { return Ok(()) };

    let rows = turns.iter().map(|&turn| [game.player(turn), turn.kept, turn.removed]);
    out.table(["player", "keeps", "removes"], rows, 6);
    out.line(format_args!(
        "In the last of them, player {} keeps {} and removes {}.",
        game.player(last),
        last.kept,
        last.removed
    ));

    let scores = (1_u64..).zip(game.scores(turns.into_iter()));
    let mut scores: Vec<_> = scores.filter(|&(_, score)| score > 0).collect();
    scores.sort_unstable_by_key(|&(player, score)| (Reverse(score), player));
    let rows = scores.into_iter().map(|(player, score)| [player, score]);
    out.table(["player", "score"], rows, 3);
    Ok(())
}
