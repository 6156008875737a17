//! The game played draw by draw, as at a real table.

use common::prelude::*;

use crate::Bingo;

/// Plays until the first board has won, or the last.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let Bingo { draws, boards, .. } = Bingo::parse(input)?;
    let mut winners = winners(&draws, boards.into_iter().map(Card::new).collect());
    let winner = match part {
        Part::One => winners.next(),
        Part::Two => winners.last(),
    };
    let (card, draw) = winner.context("no board ever wins")?;
    Ok((u128::from(card.sum_remaining()) * u128::from(draw)).into())
}

/// Each card with its winning draw, in the order in which they leave the game.
fn winners(draws: &[u32], mut playing: Vec<Card>) -> impl Iterator<Item = (Card, u32)> {
    draws.iter().flat_map(move |&draw| {
        let won = playing.extract_if(.., |card| card.mark_number(draw));
        won.map(|card| (card, draw)).collect::<Vec<_>>()
    })
}

/// One board, and the marks on it.
struct Card {
    numbers: Grid<u32>,
    marked: Grid<bool>,
}

impl Card {
    fn new(numbers: Grid<u32>) -> Self {
        Self { marked: numbers.map(|_| false), numbers }
    }

    /// Marks every cell that holds `number`, and says whether the card [has won](Self::has_won).
    fn mark_number(&mut self, number: u32) -> bool {
        for cell in self.numbers.points_where(|&other| other == number) {
            self.marked[cell] = true;
        }
        self.has_won()
    }

    /// Whether a whole row or column is marked. Diagonals do not count.
    fn has_won(&self) -> bool {
        let has_full_row = |marked: &Grid<bool>| marked.rows().any(|row| !row.contains(&false));
        has_full_row(&self.marked) || has_full_row(&self.marked.transposed())
    }

    /// The sum of the numbers that are not marked.
    fn sum_remaining(&self) -> u64 {
        self.marked.points_where(|marked| !marked).map(|cell| u64::from(self.numbers[cell])).sum()
    }
}
