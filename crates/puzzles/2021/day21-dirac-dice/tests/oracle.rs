//! Day 21 against a plain solution on every possible input, and its errors.

use aoc2021_day21::Game;
use testkit::{Answers, answers, error, sample, solve};

/// A player's space and score.
type Pawn = (usize, usize);

fn advance((space, score): Pawn, steps: usize) -> Pawn {
    let space = (space + steps - 1) % 10 + 1;
    (space, score + space)
}

fn practice(mut mover: Pawn, mut other: Pawn) -> usize {
    let (mut die, mut rolls) = ((1..=100).cycle(), 0);
    while other.1 < 1000 {
        (mover, other) = (other, advance(mover, die.by_ref().take(3).sum()));
        rolls += 3;
    }
    mover.1 * rolls
}

/// Follows both pawns through all 27 outcomes of a turn, remembering each state's wins.
struct Plain(Vec<Option<[u128; 2]>>);

impl Plain {
    fn new() -> Self {
        Self(vec![None; 11 * 21 * 11 * 21])
    }

    fn solve(&mut self, input: &str) -> Answers {
        let start = |line: &str| (line.rsplit(' ').next().unwrap().parse().unwrap(), 0);
        let pawns: Vec<Pawn> = input.lines().map(start).collect();
        answers(Some(practice(pawns[0], pawns[1])), self.wins(pawns[0], pawns[1]).iter().max())
    }

    fn wins(&mut self, mover: Pawn, other: Pawn) -> [u128; 2] {
        if other.1 >= 21 {
            return [0, 1];
        }
        let state = ((mover.0 * 21 + mover.1) * 11 + other.0) * 21 + other.1;
        if let Some(known) = self.0[state] {
            return known;
        }
        let mut total = [0, 0];
        for dice in 0..27 {
            let steps = dice / 9 + dice / 3 % 3 + dice % 3 + 3;
            let [theirs, mine] = self.wins(other, advance(mover, steps));
            total = [total[0] + mine, total[1] + theirs];
        }
        self.0[state] = Some(total);
        total
    }
}

fn input(first: &str, second: &str) -> String {
    format!("Player 1 starting position: {first}\nPlayer 2 starting position: {second}")
}

#[test]
fn both_methods_agree_on_all_hundred_games_and_the_sample() {
    let mut plain = Plain::new();
    let games = (0..100).map(|n| input(&(n / 10 + 1).to_string(), &(n % 10 + 1).to_string()));
    for game in games.chain([sample::<Game>()]) {
        assert_eq!(solve::<Game>(&game), plain.solve(&game), "{game}");
    }
}

#[test]
fn anything_but_two_players_on_the_track_is_refused() {
    let one_player = "Player 1 starting position: 4";
    for (input, message) in [
        (input("0", "1"), "line 1, column 29: the spaces are 1 to 10"),
        (input("1", "11"), "line 2, column 29: the spaces are 1 to 10"),
        (input("-1", "1"), "line 1, column 29: expected a number, found `-`"),
        (one_player.to_owned(), "line 1, column 30: expected another line"),
        (format!("{one_player}\n{one_player}"), "line 2, column 8: expected `Player 2"),
        (input("1", "2\nPlayer 3"), "line 3, column 1: expected the end of the input"),
    ] {
        assert!(error::<Game>(&input).starts_with(message), "{}", error::<Game>(&input));
    }
}
