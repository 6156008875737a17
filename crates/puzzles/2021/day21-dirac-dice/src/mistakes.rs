//! The classic mistakes.

use common::prelude::*;

use crate::{
    DIRAC_GOAL, Game, PRACTICE_GOAL, PRACTICE_SIDES, Pawn, SPACES, TOTALS, play_alone,
    universes_won,
};

pub(crate) fn all() -> Vec<Mistake<Game>> {
    vec![
        Mistake::in_one("player 2 is taken to be the loser, as in the example", |game| {
            let (scores, turns) = practise(game, PRACTICE_GOAL, Pawn::moved);
            Ok((scores[1] * 3 * turns).into())
        }),
        Mistake::in_one("the winner's score is used, and not the loser's", |game| {
            let ([first, second], turns) = practise(game, PRACTICE_GOAL, Pawn::moved);
            Ok((first.max(second) * 3 * turns).into())
        }),
        Mistake::in_one("the turns are counted, and not the three rolls in each", |game| {
            let ([first, second], turns) = practise(game, PRACTICE_GOAL, Pawn::moved);
            Ok((first.min(second) * turns).into())
        }),
        Mistake::in_one("player 2 still takes a turn after player 1 has won", |game| {
            let ([first, _], turns) = practise(game, PRACTICE_GOAL, Pawn::moved);
            let pawns = game.practise();
            let second = pawns[turns].moved(throw(turns)).score;
            ensure!(turns % 2 == 1, "player 2 wins");
            Ok((first.min(second) * 3 * (turns + 1)).into())
        }),
        Mistake::in_one("a score of exactly 1000 does not win", |game| {
            Ok(answer(practise(game, PRACTICE_GOAL + 1, Pawn::moved)))
        }),
        Mistake::in_one("space 10 becomes space 0, and scores nothing", |game| {
            Ok(answer(practise(game, PRACTICE_GOAL, |pawn, steps| {
                let space = pawn.moved(steps).space;
                Pawn { space, score: pawn.score + space % SPACES }
            })))
        }),
        Mistake::in_one(
            "the spaces are counted from 0, but the starting spaces are not lowered",
            |game| Game(game.0.map(|space| space % SPACES + 1)).part_one(),
        ),
        Mistake::in_one(
            "the players' own numbers, 1 and 2, are read as their starting spaces",
            |_| Game([1, 2]).part_one(),
        ),
        Mistake::in_two("player 1 is taken to win in more universes, as in the example", |game| {
            Ok(wins(game)[0].into())
        }),
        Mistake::in_two("the wins of the player who wins less often are given", |game| {
            Ok(wins(game).into_iter().min().into())
        }),
        Mistake::in_two("the wins of both players are added up", |game| {
            Ok(wins(game).into_iter().sum::<u64>().into())
        }),
        Mistake::in_two(
            "each total of three rolls counts once, however many ways it comes up",
            |game| Ok(dirac(game, DIRAC_GOAL, &TOTALS.map(|(steps, _)| (steps, 1)))),
        ),
        Mistake::in_two("the die is rolled once in a turn, and not three times", |game| {
            Ok(dirac(game, DIRAC_GOAL, &[(1, 1), (2, 1), (3, 1)]))
        }),
        Mistake::in_two(
            "a win is counted again for each of the 27 outcomes of the next turn",
            |game| Ok(wins(game).into_iter().map(|wins| 27 * wins).max().into()),
        ),
        Mistake::in_two("a score of exactly 21 does not win", |game| {
            Ok(dirac(game, DIRAC_GOAL + 1, &TOTALS))
        }),
        Mistake::in_two("the pawns start where part one left them", |game| {
            let pawns = game.practise();
            let mut starts = [2, 1].map(|back| pawns[pawns.len() - back].space);
            starts.rotate_left(pawns.len() % 2);
            Game(starts).part_two()
        }),
    ]
}

/// The sum of the practice die's three rolls on a turn, counting turns from 0.
fn throw(turn: usize) -> usize {
    (3 * turn..3 * turn + 3).map(|roll| roll % PRACTICE_SIDES + 1).sum()
}

/// The scores and the turns of a practice game with another goal, or another way to move.
fn practise(game: &Game, goal: usize, moved: fn(Pawn, usize) -> Pawn) -> ([usize; 2], usize) {
    let mut pawns = game.0.map(|space| Pawn { space, score: 0 });
    let mut turns = 0;
    while pawns.iter().all(|pawn| pawn.score < goal) {
        pawns[turns % 2] = moved(pawns[turns % 2], throw(turns));
        turns += 1;
    }
    (pawns.map(|pawn| pawn.score), turns)
}

fn answer(([first, second], turns): ([usize; 2], usize)) -> Answer {
    (first.min(second) * 3 * turns).into()
}

fn wins(game: &Game) -> [u64; 2] {
    universes_won(&game.0.map(play_alone))
}

/// Part two with another goal, or other totals for a turn.
fn dirac(game: &Game, goal: usize, totals: &[(usize, u64)]) -> Answer {
    // For each player and each turn, the sequences that finish and those that go on.
    let [first, second] = game.0.map(|start| {
        let mut counts = FastMap::from_iter([((start, 0), 1)]);
        let mut turns = vec![(0, 1)];
        while !counts.is_empty() {
            let mut finished = 0;
            for ((space, score), count) in std::mem::take(&mut counts) {
                for &(steps, outcomes) in totals {
                    let Pawn { space, score } = Pawn { space, score }.moved(steps);
                    if score < goal {
                        *counts.entry((space, score)).or_insert(0) += count * outcomes;
                    } else {
                        finished += count * outcomes;
                    }
                }
            }
            turns.push((finished, counts.values().sum::<u64>()));
        }
        turns
    });
    let wins = |own: &[(u64, u64)], other: &[(u64, u64)]| -> u64 {
        own.iter().zip(other).map(|(own, other)| own.0 * other.1).sum()
    };
    wins(&first[1..], &second).max(wins(&second, &first)).into()
}
