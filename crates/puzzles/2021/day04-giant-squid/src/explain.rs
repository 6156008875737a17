//! The working: the order of the wins, and the first and the last winner with their marks.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Bingo, Schedule, Win};

pub(crate) fn explain(bingo: &Bingo, out: &mut Explanation) {
    let schedule = Schedule::new(&bingo.draws);
    let mut wins: Vec<Win> = bingo.wins(&schedule).collect();
    wins.sort_unstable();
    out.line(format_args!(
        "{} and {} of {side}×{side}, counted from 1. The boards win in this order:",
        counted(bingo.draws.len(), "draw"),
        counted(bingo.boards().len(), "board"),
        side = bingo.side,
    ));
    let rows = wins.iter().map(|&Win { turn, board }| {
        [board + 1, turn as usize + 1, bingo.draws[turn as usize] as usize]
    });
    out.table(["board", "on draw", "number"], rows, 5);

    out.part(Part::One, |out| {
        winner(bingo, &schedule, bingo.outcome()?.first, "first", out);
        Ok(())
    });
    out.part(Part::Two, |out| {
        winner(bingo, &schedule, bingo.outcome()?.last, "last", out);
        Ok(())
    });
}

fn winner(bingo: &Bingo, schedule: &Schedule, win: Win, place: &str, out: &mut Explanation) {
    let board = Grid::from_cells(bingo.side, bingo.side, bingo.board(win.board).to_vec());
    let is_marked = |number: &u32| schedule.turn(*number) <= win.turn;
    let rows = (0..bingo.side).filter(|&y| board.row(y).iter().all(is_marked));
    let columns = (0..bingo.side).filter(|&x| board.rows().all(|row| is_marked(&row[x])));
    let lines =
        rows.map(|y| format!("row {}", y + 1)).chain(columns.map(|x| format!("column {}", x + 1)));
    let draw = bingo.draws[win.turn as usize];
    out.line(format_args!(
        "Board {} wins {place}, on draw {} (the number {draw}), with {}. Marks are in brackets:",
        win.board + 1,
        win.turn + 1,
        join(lines, " and "),
    ));

    let width = board.cells().iter().max().map_or(1, |number| number.to_string().len());
    let cell = |number: &u32| {
        if is_marked(number) { format!("[{number:width$}]") } else { format!(" {number:width$} ") }
    };
    out.list(board.rows().map(|row| join(row.iter().map(cell), " ")), 10);
    let (sum, score) = (bingo.unmarked_sum(schedule, win), bingo.score(schedule, win));
    out.line(format_args!("unmarked sum {sum} × number {draw} = {score}"));
}
