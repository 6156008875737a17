//! The working: the first rounds of the main game, and how it ends.

use common::prelude::*;
use common::text::{counted, join};

use crate::sub_game::Referee;
use crate::{Game, Player};

impl Explain for Game {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| {
                let (end, rounds) = self.played(part)?;
                let mut game = self.clone();
                let mut referee = Referee::new();
                let mut rows = Vec::new();
                for round in 1..=rounds.min(out.limit(20)) {
                    rows.push(next_row(&mut game, round, part, &mut referee)?);
                }
                out.table(["round", "cards held", "cards drawn", "winner"], rows, 20);

                let winner = if end.one.is_empty() { 2 } else { 1 };
                let how = if end.is_over() { "" } else { " by a repeat" };
                let rounds = counted(rounds, "round");
                out.line(format_args!("After {rounds}, player {winner} wins{how}. From the top:"));
                let deck: Vec<_> = end.winning_deck().iter().collect();
                out.list(deck.chunks(25).map(|cards| join(cards, " ")), 4);
                Ok(())
            });
        }
    }
}

/// Plays a round, and describes it.
fn next_row(
    game: &mut Game,
    round: usize,
    part: Part,
    referee: &mut Referee,
) -> Result<[String; 4]> {
    let held = format!("{} and {}", game.one.len(), game.two.len());
    let mut ahead = game.clone();
    let (one, two) = ahead.draw().context("a deck is empty")?;
    let is_deferred = part == Part::Two && ahead.sub_game(one, two).is_some();
    let how = if is_deferred { ", by a sub-game" } else { "" };
    let winner = if game.play_round(part, referee)? == Player::One { 1 } else { 2 };
    Ok([round.to_string(), held, format!("{one} and {two}"), format!("player {winner}{how}")])
}
