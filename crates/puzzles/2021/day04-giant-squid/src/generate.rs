//! Making inputs like official ones, telling whether an input is one, and making one smaller.

use common::prelude::*;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::{Bingo, Schedule, Turn, USUAL_SIDE};

/// Official games use the numbers below this.
const NUMBERS: u32 = 100;

pub(crate) fn input(rng: &mut Rng, scale: Scale) -> String {
    let draws = shuffled(rng);
    let schedule = Schedule::new(&draws);
    let mut deal = |wanted: &dyn Fn(Turn) -> bool| loop {
        let board = shuffled(rng)[..USUAL_SIDE * USUAL_SIDE].to_vec();
        let turn = schedule.winning_turn(&board, &mut [0; USUAL_SIDE]);
        if wanted(turn) && draws[turn as usize] != 0 {
            return (turn, board);
        }
    };

    // The first and the last winner are dealt first, and the others fall strictly between them.
    // A larger game has its extremes further apart, as it would by chance.
    let count = scale.count(100, 2);
    let (early, late) = if count < 20 { (55, 65) } else { (32, 82) };
    let (first, last) = (deal(&|turn| turn < early), deal(&|turn| turn > late));
    let middle = first.0 + 1..last.0;
    let mut others: Vec<_> = (2..count).map(|_| deal(&|turn| middle.contains(&turn))).collect();
    // Neighbours that win on one draw catch programs that remove boards while looping over them.
    if let [(tied, _), neighbour, ..] = &mut others[..] {
        *neighbour = deal(&|turn| turn == *tied);
    }
    for extreme in [first, last] {
        others.insert(rng.below(others.len() + 1), extreme);
    }
    write(&draws, others.iter().map(|(_, board)| &board[..]))
}

fn shuffled(rng: &mut Rng) -> Vec<u32> {
    let mut numbers: Vec<u32> = (0..NUMBERS).collect();
    rng.shuffle(&mut numbers);
    numbers
}

fn write<'a>(draws: &[u32], boards: impl IntoIterator<Item = &'a [u32]>) -> String {
    let row = |row: &[u32]| join(row.iter().map(|number| format!("{number:2}")), " ");
    let boards = boards.into_iter().map(|board| unlines(board.chunks(USUAL_SIDE).map(row)));
    format!("{}\n\n{}", join(draws, ","), join(boards, "\n"))
}

pub(crate) fn keeps_promises(bingo: &Bingo) -> Result<()> {
    let is_distinct = |numbers: &[u32]| {
        let mut seen = FastSet::default();
        numbers.iter().all(|&number| number < NUMBERS && seen.insert(number))
    };
    ensure!(
        bingo.draws.len() == NUMBERS as usize && is_distinct(&bingo.draws),
        "the draws are 0 to 99, once each"
    );
    ensure!(
        bingo.side == USUAL_SIDE && bingo.boards().len() >= 2 && bingo.boards().all(is_distinct),
        "there are at least two 5×5 boards, each of distinct numbers below 100"
    );
    let outcome = bingo.outcome()?;
    let extremes = [outcome.first.turn, outcome.last.turn];
    let at_extremes = bingo.wins(&outcome.schedule).filter(|win| extremes.contains(&win.turn));
    ensure!(
        extremes[0] != extremes[1] && at_extremes.count() == 2,
        "a single board wins first, and a single board last"
    );
    ensure!(
        extremes.iter().all(|&turn| bingo.draws[turn as usize] != 0),
        "neither the first nor the last board wins on the number 0"
    );
    Ok(())
}

pub(crate) fn shrink(bingo: &Bingo) -> impl Iterator<Item = String> {
    sublists(bingo.boards()).map(|boards| write(&bingo.draws, boards))
}
