//! Playing sub-games, of which only the winner matters.
//!
//! Each deck lies in a ring buffer, and the buffers are used again from one sub-game to the next.

use common::prelude::*;

use crate::{Card, Game, MAX_CARDS, Player};

/// Room for all the cards, and two more. As a power of two, it makes wrapping round cheap.
const RING: usize = (2 * MAX_CARDS + 2).next_power_of_two();

/// Most sub-games are over within this many rounds, so no position is kept before that.
const FIRST_KEPT: usize = 32;

/// Decides sub-games, with one limit on the work for them all.
pub(crate) struct Referee {
    pub budget: Budget,
    spare: Vec<Box<Rings>>,
}

/// A ring buffer for each player.
type Rings = [[Card; RING]; 2];

/// The two decks of a sub-game.
struct Decks<'a> {
    rings: &'a mut Rings,
    /// Both players draw in every round, so this is also the place of both top cards.
    rounds: usize,
    sizes: [usize; 2],
}

/// Some cards, from the top down.
trait Cards: ExactSizeIterator<Item = Card> + Clone {}
impl<T: ExactSizeIterator<Item = Card> + Clone> Cards for T {}

impl Referee {
    pub fn new() -> Self {
        let budget = Budget::new(100_000_000, || anyhow!("the game goes on for too long"));
        Self { budget, spare: Vec::new() }
    }

    /// Who wins this as a sub-game.
    pub fn winner(&mut self, game: &Game) -> Result<Player> {
        self.decide([game.one.iter().copied(), game.two.iter().copied()])
    }

    fn decide(&mut self, cards: [impl Cards; 2]) -> Result<Player> {
        let sizes = [cards[0].len(), cards[1].len()];
        self.budget.spend(sizes[0] + sizes[1])?;
        if cards[0].clone().max() > cards[1].clone().max() {
            return Ok(Player::One);
        }
        let mut rings = self.spare.pop().unwrap_or_else(new_rings);
        for (ring, cards) in rings.iter_mut().zip(cards) {
            for (place, card) in ring.iter_mut().zip(cards) {
                *place = card;
            }
        }
        let winner = self.play(Decks { rings: &mut rings, rounds: 0, sizes });
        self.spare.push(rings);
        winner
    }

    fn play(&mut self, mut decks: Decks) -> Result<Player> {
        let mut kept = [Vec::new(), Vec::new()];
        // The top cards of the kept position tell most others from it quickly. No card is 0.
        let mut kept_top = [0, 0];
        let mut next_kept = FIRST_KEPT;
        loop {
            self.budget.spend(1)?;
            let [one, two] = decks.top();
            if [one, two] == kept_top
                && decks.cards(0).eq(kept[0].iter().copied())
                && decks.cards(1).eq(kept[1].iter().copied())
            {
                return Ok(Player::One);
            }
            if decks.rounds == next_kept {
                kept = [decks.cards(0).collect(), decks.cards(1).collect()];
                kept_top = [one, two];
                next_kept *= 2;
            }

            decks.draw();
            let wanted = [usize::from(one), usize::from(two)];
            let one_wins = if decks.have(wanted) {
                let copies = [decks.cards(0).take(wanted[0]), decks.cards(1).take(wanted[1])];
                self.decide(copies)? == Player::One
            } else {
                one > two
            };
            decks.award(one, two, one_wins);
            match decks.sizes {
                [0, _] => return Ok(Player::Two),
                [_, 0] => return Ok(Player::One),
                _ => {}
            }
        }
    }
}

impl Decks<'_> {
    fn top(&self) -> [Card; 2] {
        [self.rings[0][self.rounds % RING], self.rings[1][self.rounds % RING]]
    }

    fn cards(&self, player: usize) -> impl Cards {
        let ring = &self.rings[player];
        (self.rounds..self.rounds + self.sizes[player]).map(|place| ring[place % RING])
    }

    /// Whether both decks are this large. That is rare, so a single test is easy to predict.
    fn have(&self, wanted: [usize; 2]) -> bool {
        let margin = |player: usize| self.sizes[player] as isize - wanted[player] as isize;
        margin(0).min(margin(1)) >= 0
    }

    fn draw(&mut self) {
        self.rounds += 1;
        self.sizes[0] -= 1;
        self.sizes[1] -= 1;
    }

    /// The winner is hard to predict, so this has no branch. The cards are written under both
    /// decks, and only the winner's deck grows to take them in.
    fn award(&mut self, one: Card, two: Card, one_wins: bool) {
        self.write_under(0, [one, two]);
        self.write_under(1, [two, one]);
        self.sizes[0] += 2 * usize::from(one_wins);
        self.sizes[1] += 2 * usize::from(!one_wins);
    }

    fn write_under(&mut self, player: usize, [upper, lower]: [Card; 2]) {
        let end = self.rounds + self.sizes[player];
        self.rings[player][end % RING] = upper;
        self.rings[player][(end + 1) % RING] = lower;
    }
}

/// If this were inlined, the arrays could take up room on the stack in every nested sub-game.
#[inline(never)]
fn new_rings() -> Box<Rings> {
    Box::new([[0; RING]; 2])
}
