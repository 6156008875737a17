//! The classic mistakes.

use common::prelude::*;

use crate::{Bingo, NEVER, Turn, Win, first_full_line};

const DIAGONALS: &str = "diagonals count";
const ROWS_ONLY: &str = "only rows count, and not columns";
const COLUMNS_ONLY: &str = "only columns count, and not rows";

pub(crate) fn all() -> Vec<Mistake<Bingo>> {
    vec![
        Mistake::in_one(DIAGONALS, |bingo| bingo.score(bingo.wins_by(with_diagonals).first())),
        Mistake::in_two(DIAGONALS, |bingo| bingo.score(bingo.wins_by(with_diagonals).last())),
        Mistake::in_one(ROWS_ONLY, |bingo| bingo.score(bingo.wins_by(rows_only).first())),
        Mistake::in_two(ROWS_ONLY, |bingo| bingo.score(bingo.wins_by(rows_only).last())),
        Mistake::in_one(COLUMNS_ONLY, |bingo| bingo.score(bingo.wins_by(columns_only).first())),
        Mistake::in_two(COLUMNS_ONLY, |bingo| bingo.score(bingo.wins_by(columns_only).last())),
        Mistake::in_one("the winning number is still counted as unmarked", |bingo| {
            let (sum, draw) = first_winner(bingo)?;
            Ok(((sum + draw) * draw).into())
        }),
        Mistake::in_one("the marked numbers are added up, and not the unmarked ones", |bingo| {
            let (sum, draw) = first_winner(bingo)?;
            let board = &bingo.boards[bingo.wins()[0].board];
            let total: u128 = board.cells().iter().copied().map(u128::from).sum();
            Ok(((total - sum) * draw).into())
        }),
        Mistake::in_two(
            "the last board is scored once it is the only one left, before it has won",
            scored_too_soon,
        ),
        Mistake::in_two(
            "boards are removed from a list during a loop over it, so that the board after each \
             winner misses that draw",
            |bingo| skipping(bingo, true),
        ),
        Mistake::in_two("only one winner is taken out of the game on each draw", |bingo| {
            skipping(bingo, false)
        }),
        Mistake::choice(Part::One, "a board is scored that wins, but not first", scores),
        Mistake::choice(Part::Two, "a board is scored that wins, but not last", scores),
    ]
}

fn with_diagonals(marks: &Grid<Turn>) -> Turn {
    let falling = marks.rows().enumerate().map(|(x, row)| row[x]).max();
    let rising = marks.rows().rev().enumerate().map(|(x, row)| row[x]).max();
    falling.min(rising).unwrap_or(NEVER).min(first_full_line(marks))
}

fn rows_only(marks: &Grid<Turn>) -> Turn {
    marks.rows().filter_map(|row| row.iter().copied().max()).min().unwrap_or(NEVER)
}

fn columns_only(marks: &Grid<Turn>) -> Turn {
    rows_only(&marks.transposed())
}

/// The first winner's unmarked sum, and the draw that won.
fn first_winner(bingo: &Bingo) -> Result<(u128, u128)> {
    let win = bingo.wins().first().context("no board ever wins")?;
    Ok((bingo.unmarked_sum(win), bingo.draws[win.turn].into()))
}

fn scored_too_soon(bingo: &Bingo) -> Result<Answer> {
    let [.., before, last] = bingo.wins() else { bail!("fewer than two boards win") };
    bingo.score(Some(&Win { turn: before.turn, ..last.clone() }))
}

/// Part two, if after a winner the next board misses the draw, or else no more boards are checked.
fn skipping(bingo: &Bingo, misses_draw: bool) -> Result<Answer> {
    let mut budget = Budget::for_plain(50_000_000);
    let mut playing = bingo.wins().to_vec();
    playing.sort_by_key(|win| win.board);
    let mut last = None;
    for turn in 0..bingo.draws.len() {
        budget.spend(playing.len())?;
        let mut from = 0;
        while let Some(index) = (from..playing.len()).find(|&index| playing[index].turn <= turn) {
            budget.spend(playing.len() / 8)?;
            last = Some(Win { turn, ..playing.remove(index) });
            let Some(next) = playing.get_mut(index).filter(|_| misses_draw) else { break };
            budget.spend(next.marks.cells().len())?;
            next.marks = next.marks.map(|&marked| if marked == turn { NEVER } else { marked });
            next.turn = first_full_line(&next.marks);
            from = index + 1;
        }
    }
    bingo.score(last.as_ref())
}

fn scores(bingo: &Bingo) -> Result<Vec<u128>> {
    ensure!(!bingo.wins().is_empty(), "no board ever wins");
    let score = |win: &Win| bingo.unmarked_sum(win) * u128::from(bingo.draws[win.turn]);
    Ok(bingo.wins().iter().map(score).collect())
}
