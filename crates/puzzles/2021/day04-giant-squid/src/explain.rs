//! The working: the order of the wins, and the first and the last winner with their marks.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Bingo, Turn, Win};

impl Explain for Bingo {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let wins = self.wins();
        out.line(format_args!(
            "{} and {} of {side}×{side}, counted from 1. The boards win in this order:",
            counted(self.draws.len(), "draw"),
            counted(self.boards.len(), "board"),
            side = self.boards[0].width(),
        ));
        let row = |win: &Win| [win.board + 1, win.turn + 1, self.draws[win.turn] as usize];
        out.table(["board", "on draw", "number"], wins.iter().map(row), 5);

        out.part(Part::One, |out| winner(self, wins.first(), "first", out));
        out.part(Part::Two, |out| winner(self, wins.last(), "last", out));
    }
}

fn winner(bingo: &Bingo, win: Option<&Win>, place: &str, out: &mut Explanation) -> Result<()> {
    let win = win.context("no board ever wins")?;
    let (board, draw) = (&bingo.boards[win.board], bingo.draws[win.turn]);
    let full = |marks: &Grid<Turn>, kind: &str| -> Vec<String> {
        let full = (1..).zip(marks.rows()).filter(|(_, row)| row.iter().all(|&it| it <= win.turn));
        full.map(|(number, _)| format!("{kind} {number}")).collect()
    };
    out.line(format_args!(
        "Board {} wins {place}, on draw {} (the number {draw}), with {}. Marks are in brackets:",
        win.board + 1,
        win.turn + 1,
        [full(&win.marks, "row"), full(&win.marks.transposed(), "column")].concat().join(" and "),
    ));

    let width = board.cells().iter().max().map_or(1, |number| number.to_string().len());
    let cell = |(number, &marked): (&u32, &Turn)| {
        if marked <= win.turn { format!("[{number:width$}]") } else { format!(" {number:width$} ") }
    };
    let rows = board.rows().zip(win.marks.rows());
    out.list(rows.map(|(numbers, marks)| join(numbers.iter().zip(marks).map(cell), " ")), 10);
    let (sum, score) = (bingo.unmarked_sum(win), bingo.score(Some(win))?);
    out.line(format_args!("unmarked sum {sum} × number {draw} = {score}"));
    Ok(())
}
