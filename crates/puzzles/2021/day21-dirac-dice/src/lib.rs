//! # Dirac Dice
//!
//! Two players take turns to roll a die three times, move that far round a track of ten spaces, and
//! score the space that they land on. Part one plays to 1000 with a die that counts upwards, which
//! is quickly done. Part two plays to 21 with a die that splits the universe in three on every
//! roll, and asks in how many universes the more successful player wins.
//!
//! The [`plain`] solution counts the universes for each state of the game: two spaces, two scores,
//! and whose turn it is. That makes tens of thousands of states.
//!
//! But nothing that one player does changes the other's pawn. So each can play *alone*, with only
//! 10 × 21 states, noting for every turn in how many ways it finishes then, and in how many it is
//! still playing. A universe is one history for each player. Player 1 wins on turn *n* in every
//! pairing of a history that finishes on turn *n* with one of player 2's that is still playing
//! after turn *n* − 1. Player 2 wins likewise, except that player 1 has by then had turn *n* too.
//!
//! ## House rules
//!
//! There are two players, in order, and each starts on a space from 1 to 10. The two numbers may
//! also stand alone, with a newline, a comma or a space between them.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/21), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, alt, checked, integer, literal, newline, separated_pair};
use common::prelude::*;

/// The spaces on the track, which are numbered from 1.
const SPACES: usize = 10;
/// The sides of the practice die.
const PRACTICE_SIDES: usize = 100;
/// The score that wins with the practice die.
const PRACTICE_GOAL: usize = 1000;
/// The score that wins with the Dirac die.
const DIRAC_GOAL: usize = 21;
/// A Dirac turn moves 3 to 9 spaces, so two turns running score at least 3, and three at least 6.
/// No history outlasts this many.
const DIRAC_TURNS: usize = 11;

/// A game: the space on which each player starts.
#[derive(Clone, Debug)]
pub struct Game {
    starts: [usize; 2],
}

/// How a practice game stands after a turn.
#[derive(Clone, Copy, Debug)]
struct Practice {
    spaces: [usize; 2],
    scores: [usize; 2],
    rolls: usize,
}

/// What became of a lone player's histories on one turn with the Dirac die.
#[derive(Clone, Copy, Debug)]
struct Turn {
    finished: u64,
    playing: u64,
}

impl Puzzle for Game {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 21;
    const NAME: &str = "dirac-dice";
    const TITLE: &str = "Dirac Dice";
    const SUMMARY: &str = "Play a dice game once, then in every universe at the same time";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("739785")
        .part_two("444356092776315")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { starts: parse::all(input, starts)? })
    }

    fn part_one(&self) -> Result<Answer> {
        let end = self.practise(|_| ());
        Ok((end.losing_score() * end.rolls).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let [first, second] = universes_won(&self.starts.map(play_alone));
        Ok(first.max(second).into())
    }
}

impl Game {
    /// Plays with the practice die until somebody wins, showing every turn to `watch`.
    fn practise(&self, mut watch: impl FnMut(Practice)) -> Practice {
        let mut game = Practice { spaces: self.starts, scores: [0; 2], rolls: 0 };
        loop {
            for player in 0..2 {
                // The die starts again after a whole number of laps, so it may as well count on.
                const { assert!(PRACTICE_SIDES.is_multiple_of(SPACES)) };
                let steps = 3 * (game.rolls + 2) % SPACES;
                let space = game.spaces[player] + steps;
                game.spaces[player] = if space > SPACES { space - SPACES } else { space };
                game.scores[player] += game.spaces[player];
                game.rolls += 3;
                watch(game);
                if game.scores[player] >= PRACTICE_GOAL {
                    return game;
                }
            }
        }
    }
}

impl Practice {
    fn losing_score(self) -> usize {
        self.scores[0].min(self.scores[1])
    }
}

/// For each space, and each score short of the goal, the number of histories that end there. From
/// none of the ten starts does the total pass 32 bits.
type Histories = [[u32; DIRAC_GOAL]; SPACES];

/// Every turn of a player who has the Dirac die to themselves.
fn play_alone(start: usize) -> [Turn; DIRAC_TURNS] {
    let mut histories: Histories = [[0; DIRAC_GOAL]; SPACES];
    histories[start - 1][0] = 1;
    let mut playing = 1;
    std::array::from_fn(|_| {
        let landed = roll(&roll(&roll(&histories)));
        histories = [[0; DIRAC_GOAL]; SPACES];
        for (space, (scored, landed)) in (1..).zip(histories.iter_mut().zip(&landed)) {
            // Scoring slides the counts along. Those that fall off the end have finished.
            scored[space..].copy_from_slice(&landed[..DIRAC_GOAL - space]);
        }
        let split = 27 * playing;
        playing = u64::from(histories.as_flattened().iter().sum::<u32>());
        Turn { finished: split - playing, playing }
    })
}

/// One roll: a space is reached from each of the three before it.
fn roll(histories: &Histories) -> Histories {
    let mut rolled = [[0; DIRAC_GOAL]; SPACES];
    for (space, counts) in rolled.iter_mut().enumerate() {
        let [one, two, three] = [1, 2, 3].map(|back| &histories[(space + SPACES - back) % SPACES]);
        for (score, count) in counts.iter_mut().enumerate() {
            *count = one[score] + two[score] + three[score];
        }
    }
    rolled
}

/// The universes that each player wins, turn by turn.
fn wins_by_turn([first, second]: &[[Turn; DIRAC_TURNS]; 2]) -> impl Iterator<Item = [u64; 2]> {
    (0..DIRAC_TURNS).map(|turn| {
        let second_playing = turn.checked_sub(1).map_or(1, |before| second[before].playing);
        [first[turn].finished * second_playing, second[turn].finished * first[turn].playing]
    })
}

fn universes_won(turns: &[[Turn; DIRAC_TURNS]; 2]) -> [u64; 2] {
    wins_by_turn(turns).fold([0; 2], |total, wins| [total[0] + wins[0], total[1] + wins[1]])
}

fn starts(input: &[u8]) -> Parsed<'_, [usize; 2]> {
    if input.first().is_some_and(u8::is_ascii_digit) {
        let between = alt((literal(","), literal(" "), newline));
        return separated_pair(space, between, space).map(Into::into).parse(input);
    }
    let first = space.after("Player 1 starting position: ").before(newline);
    let second = space.after("Player 2 starting position: ");
    (first, second).map(Into::into).parse(input)
}

fn space(input: &[u8]) -> Parsed<'_, usize> {
    checked(integer, "the spaces are 1 to 10", |space| (1..=SPACES).contains(space))(input)
}
