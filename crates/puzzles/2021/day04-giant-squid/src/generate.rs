//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::{Bingo, Board, Turn, first_full_line, turns};

/// Official games use the numbers below this.
const NUMBERS: u32 = 100;

/// The side of official boards.
const SIDE: usize = 5;

impl Generate for Bingo {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let draws = shuffled(rng);
        let turns = turns(&draws);
        let mut deal = |wanted: &dyn Fn(Turn) -> bool| loop {
            let board = Grid::from_cells(SIDE, SIDE, shuffled(rng)[..SIDE * SIDE].to_vec());
            let turn = first_full_line(&board.map(|number| turns[number]));
            if wanted(turn) && draws[turn] != 0 {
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
        // Neighbours that win on one draw catch programs that remove boards while looping over
        // them.
        if let [(tied, _), neighbour, ..] = &mut others[..] {
            *neighbour = deal(&|turn| turn == *tied);
        }
        for extreme in [first, last] {
            others.insert(rng.below(others.len() + 1), extreme);
        }
        write(&draws, others.iter().map(|(_, board)| board))
    }

    fn promises(&self) -> Result<()> {
        let is_distinct = |numbers: &[u32]| {
            let mut seen = FastSet::default();
            numbers.iter().all(|&number| number < NUMBERS && seen.insert(number))
        };
        ensure!(
            self.draws.len() == NUMBERS as usize && is_distinct(&self.draws),
            "the draws are 0 to 99, once each"
        );
        let is_official = |board: &Board| board.width() == SIDE && is_distinct(board.cells());
        ensure!(
            self.boards.len() >= 2 && self.boards.iter().all(is_official),
            "there are at least two 5×5 boards, each of distinct numbers below 100"
        );
        let turns: Vec<_> = self.wins().iter().map(|win| win.turn).collect();
        let last = turns.len() - 1;
        ensure!(
            turns[0] < turns[1] && turns[last - 1] < turns[last],
            "a single board wins first, and a single board last"
        );
        ensure!(
            self.draws[turns[0]] != 0 && self.draws[turns[last]] != 0,
            "neither the first nor the last board wins on the number 0"
        );
        Ok(())
    }

    /// Fewer boards, and then the same game renumbered so that the draws are 0, 1, 2 and so on.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let renumbered = std::iter::once_with(|| {
            let turns = turns(&self.draws);
            let turn = |number: &u32| turns.get(number).map_or(*number, |&turn| turn as u32);
            let boards: Vec<Board> = self.boards.iter().map(|board| board.map(turn)).collect();
            write(&self.draws.iter().map(turn).collect::<Vec<_>>(), &boards)
        });
        sublists(&self.boards).map(|boards| write(&self.draws, boards)).chain(renumbered)
    }
}

fn shuffled(rng: &mut Rng) -> Vec<u32> {
    let mut numbers: Vec<u32> = (0..NUMBERS).collect();
    rng.shuffle(&mut numbers);
    numbers
}

fn write<'a>(draws: &[u32], boards: impl IntoIterator<Item = &'a Board>) -> String {
    let row = |row: &[u32]| join(row.iter().map(|number| format!("{number:2}")), " ");
    let boards = boards.into_iter().map(|board| unlines(board.rows().map(row)));
    format!("{}\n\n{}", join(draws, ","), join(boards, "\n"))
}
