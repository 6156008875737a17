//! # Dirac Dice
//!
//! Two players take turns to roll a die three times, move that far round a track of ten spaces, and
//! score the space that they land on. Part one plays to 1000 with a die that counts upwards, which
//! is quickly done. Part two plays to 21 with a die that splits the universe in three on every
//! roll, and asks in how many universes the more successful player wins.
//!
//! The [`plain`] solution counts the universes for each state of the game, with [memoisation]. A
//! state is two spaces, two scores, and whose turn it is, so there are tens of thousands.
//!
//! But nothing that one player does changes the other's pawn. So each can play *alone*, with only
//! 10 × 21 states. For every turn we note how many sequences of rolls finish then, and how many are
//! still playing. Here the players start on spaces 4 and 8:
//!
//! ```text
//!            player 1               player 2
//! turn   finished   playing     finished   playing
//!    1          0        27            0        27
//!    2          0       729            0       729
//!    3       4608     15075         1730     17953
//!    4     249542    157483       230681    254050
//! ```
//!
//! A universe is one sequence of rolls for each player, so by the [rule of product] the counts
//! multiply. Player 1 wins on turn 3 in 4608 × 729 universes, since player 2 has had only two turns
//! by then. Player 2 wins on turn 3 in 1730 × 15075. Adding up all the turns gives each player's
//! wins.
//!
//! ## House rules
//!
//! There are two players, in order, and each starts on a space from 1 to 10. The two numbers may
//! also stand alone, with a newline, a comma or a space between them.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/21), by Eric Wastl.
//!
//! [memoisation]: https://en.wikipedia.org/wiki/Memoization
//! [rule of product]: https://en.wikipedia.org/wiki/Rule_of_product

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, alt, integer_in, literal, newline, separated_pair};
use common::prelude::*;

/// The spaces on the track, which are numbered from 1.
const SPACES: usize = 10;
/// The sides of the practice die.
const PRACTICE_SIDES: usize = 100;
/// The score that wins with the practice die.
const PRACTICE_GOAL: usize = 1000;
/// The score that wins with the Dirac die.
const DIRAC_GOAL: usize = 21;
/// Each total of three Dirac rolls, and how many of the 27 outcomes have it.
const TOTALS: [(usize, u64); 7] = [(3, 1), (4, 3), (5, 6), (6, 7), (7, 6), (8, 3), (9, 1)];

/// A game: the space on which each player starts.
#[derive(Clone, Debug)]
pub struct Game([usize; 2]);

#[derive(Clone, Copy, Debug)]
struct Pawn {
    space: usize,
    score: usize,
}

impl Puzzle for Game {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 21;
    const NAME: &str = "dirac-dice";
    const TITLE: &str = "Dirac Dice";
    const SUMMARY: &str = "Race two pawns round a track, by the rolls of a die";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("739785")
        .part_two("444356092776315")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self(parse::all(input, starts)?))
    }

    fn part_one(&self) -> Result<Answer> {
        let pawns = self.practise();
        let turns = pawns.len() - 2;
        Ok((pawns[turns].score * 3 * turns).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let [first, second] = universes_won(&self.0.map(play_alone));
        Ok(first.max(second).into())
    }
}

impl Game {
    /// The two pawns at the start of the practice game, and then the pawn that moved after each
    /// turn. So the list ends with the loser and the winner.
    fn practise(&self) -> Vec<Pawn> {
        let mut pawns = self.0.map(|space| Pawn { space, score: 0 }).to_vec();
        while let [.., mover, other] = pawns[..]
            && other.score < PRACTICE_GOAL
        {
            let rolls = 3 * (pawns.len() - 2);
            pawns.push(mover.moved((rolls..rolls + 3).map(|roll| roll % PRACTICE_SIDES + 1).sum()));
        }
        pawns
    }
}

impl Pawn {
    fn moved(self, steps: usize) -> Self {
        let space = (self.space + steps - 1) % SPACES + 1;
        Self { space, score: self.score + space }
    }
}

/// For a player who has the Dirac die to themselves, how many sequences of rolls are still short of
/// the goal after 0 turns, after 1, and so on until none is.
fn play_alone(start: usize) -> Vec<u64> {
    // The sequences that lead to each space and each score.
    let mut counts = [[0; DIRAC_GOAL]; SPACES + 1];
    counts[start][0] = 1;
    let mut playing = vec![1];
    while playing.last() != Some(&0) {
        let before = std::mem::take(&mut counts);
        for (space, by_score) in before.iter().enumerate() {
            for (score, &count) in by_score.iter().enumerate().filter(|&(_, &count)| count > 0) {
                for (steps, outcomes) in TOTALS {
                    let pawn = Pawn { space, score }.moved(steps);
                    if pawn.score < DIRAC_GOAL {
                        counts[pawn.space][pawn.score] += count * outcomes;
                    }
                }
            }
        }
        playing.push(counts.as_flattened().iter().sum());
    }
    playing
}

/// The universes that each player wins, turn by turn, until one of them has surely finished.
fn wins_by_turn([first, second]: &[Vec<u64>; 2]) -> impl Iterator<Item = [u64; 2]> {
    let finished = |playing: &[u64], turn: usize| 27 * playing[turn - 1] - playing[turn];
    let turns = 1..first.len().min(second.len());
    turns.map(move |n| [finished(first, n) * second[n - 1], finished(second, n) * first[n]])
}

fn universes_won(playing: &[Vec<u64>; 2]) -> [u64; 2] {
    [0, 1].map(|player| wins_by_turn(playing).map(|wins| wins[player]).sum())
}

fn starts(input: &[u8]) -> Parsed<'_, [usize; 2]> {
    let space = |input| integer_in(1..=SPACES, "the spaces are 1 to 10")(input);
    if input.first().is_some_and(u8::is_ascii_digit) {
        let between = alt((literal(","), literal(" "), newline));
        return separated_pair(space, between, space).map(Into::into).parse(input);
    }
    let first = space.after("Player 1 starting position: ").before(newline);
    let second = space.after("Player 2 starting position: ");
    (first, second).map(Into::into).parse(input)
}
