//! The working: the first and last practice turns, and the universes won on each Dirac turn.

use common::prelude::*;
use common::text::join;

use crate::{Game, PRACTICE_SIDES, play_alone, universes_won, wins_by_turn};

impl Explain for Game {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let [first, second] = self.0;
        out.line(format_args!("Player 1 starts on space {first}, and player 2 on space {second}."));
        out.part(Part::One, |out| {
            practice(self, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            dirac(self, out);
            Ok(())
        });
    }
}

fn practice(game: &Game, out: &mut Explanation) {
    let pawns = game.practise();
    let rows = pawns[2..].iter().enumerate().map(|(turn, pawn)| {
        let faces = (3 * turn..3 * turn + 3).map(|roll| roll % PRACTICE_SIDES + 1);
        let [turn, player, space, score] =
            [turn + 1, turn % 2 + 1, pawn.space, pawn.score].map(|n| n.to_string());
        [turn, player, join(faces, "+"), space, score]
    });
    let rows: Vec<_> = rows.collect();
    out.line("The first turns, the one on which the die starts again, and the last:");
    let (opening, ending) = (out.limit(6), rows.len() - 4);
    let shown = (0..rows.len()).filter(|&n| n < opening || n == PRACTICE_SIDES / 3 || n >= ending);
    out.table(["turn", "player", "rolls", "space", "score"], shown.map(|n| rows[n].clone()), 11);
    let (score, rolls) = (pawns[rows.len()].score, 3 * rows.len());
    out.line(format_args!("losing score {score} × {rolls} rolls = {}", score * rolls));
}

fn dirac(game: &Game, out: &mut Explanation) {
    let turns = game.0.map(play_alone);
    out.line("Universes won on each player's n-th turn, and those undecided after both:");
    let rows = wins_by_turn(&turns).zip(1..).map(|([first, second], turn): (_, usize)| {
        [turn as u64, first, second, turns[0][turn] * turns[1][turn]]
    });
    let rows = rows.filter(|row| row[1..] != [0; 3]);
    out.table(["n", "player 1 wins", "player 2 wins", "undecided"], rows, turns[0].len());
    let [first, second] = universes_won(&turns);
    out.line(format_args!("Player 1 wins in {first} universes, and player 2 in {second}."));
    out.line(format_args!("the larger = {}", first.max(second)));
}
