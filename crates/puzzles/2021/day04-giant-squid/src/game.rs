//! The game played draw by draw, as at a real table.

use common::parse::{self, peek};
use common::prelude::*;
use common::text::tidy;

use crate::{Bingo, read};

/// One board, and the marks on it.
///
/// ```
/// let mut card = aoc2021_day04::parse_card("1 2\n3 4")?;
/// assert!(!card.mark_number(2));
/// assert!(card.mark_number(4));
/// assert_eq!(card.sum_remaining(), 1 + 3);
/// # common::anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BingoCard {
    numbers: Grid<u32>,
    marked: Grid<bool>,
}

impl BingoCard {
    fn new(side: usize, numbers: Vec<u32>) -> Self {
        let numbers = Grid::from_cells(side, side, numbers);
        Self { numbers, marked: Grid::new(side, side, false) }
    }

    /// Marks every cell that holds `number`, and says whether the card [has won](Self::has_won).
    pub fn mark_number(&mut self, number: u32) -> bool {
        for (marked, &cell) in self.marked.cells_mut().iter_mut().zip(self.numbers.cells()) {
            *marked |= cell == number;
        }
        self.has_won()
    }

    /// Whether a whole row or column is marked. Diagonals do not count.
    pub fn has_won(&self) -> bool {
        let mut rows = self.marked.rows();
        (0..self.marked.width()).any(|x| self.marked.rows().all(|row| row[x]))
            || rows.any(|row| !row.contains(&false))
    }

    /// The sum of the numbers that are not marked.
    pub fn sum_remaining(&self) -> u64 {
        let cells = self.numbers.cells().iter().zip(self.marked.cells());
        cells.filter(|&(_, &marked)| !marked).map(|(&number, _)| u64::from(number)).sum()
    }
}

/// Reads one square board.
pub fn parse_card(text: &str) -> Result<BingoCard> {
    let text = tidy(text, Spaces::Trimmed);
    Ok(parse::all(text.as_str(), |input| {
        let (input, side) = peek(read::side).parse(input)?;
        let mut numbers = Vec::new();
        let (rest, ()) = read::board(input, side, &mut numbers)?;
        Ok((rest, BingoCard::new(side, numbers)))
    })?)
}

/// Reads a whole puzzle input: the draws, and the cards with nothing marked.
pub fn parse_input(text: &str) -> Result<(Vec<u32>, Vec<BingoCard>)> {
    let bingo = Bingo::parse(tidy(text, Spaces::Trimmed).as_str())?;
    let cards = bingo.boards().map(|board| BingoCard::new(bingo.side, board.to_vec())).collect();
    Ok((bingo.draws, cards))
}

/// The first card to win, as it stood then, and the draw that did it.
///
/// ```
/// use aoc2021_day04::{parse_input, play_bingo};
///
/// let (draws, cards) = parse_input("4,1,2\n\n1 2\n3 4\n\n4 1\n5 6")?;
/// let (winner, draw) = play_bingo(&draws, &cards).unwrap();
/// assert_eq!((winner.sum_remaining(), draw), (11, 1));
/// # common::anyhow::Ok(())
/// ```
pub fn play_bingo(draws: &[u32], cards: &[BingoCard]) -> Option<(BingoCard, u32)> {
    winners(draws, cards).next()
}

/// The last card to win, as it stood then, and the draw that did it.
pub fn play_bingo_until_last(draws: &[u32], cards: &[BingoCard]) -> Option<(BingoCard, u32)> {
    winners(draws, cards).last()
}

/// Each card with its winning draw, in the order in which they leave the game.
fn winners(draws: &[u32], cards: &[BingoCard]) -> impl Iterator<Item = (BingoCard, u32)> {
    let mut playing = cards.to_vec();
    draws.iter().flat_map(move |&draw| {
        let won = playing.extract_if(.., |card| card.mark_number(draw));
        won.map(|card| (card, draw)).collect::<Vec<_>>()
    })
}
