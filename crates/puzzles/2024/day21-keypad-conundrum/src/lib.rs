//! # Keypad Conundrum
//!
//! A robot types codes on a door's keypad. It is steered from a keypad of arrows by another robot,
//! which is steered by another, and so on up to you. Each part adds up your fewest presses for a
//! code times the code's number: with 2 robots at arrow keypads in part one, and 25 in part two.
//!
//! The sequences grow far too long to write down. But whenever a robot presses a key, every robot
//! between it and you has just pressed `A`. So the cost of a move from one key to the next does not
//! depend on anything typed before it. The [`plain`] solution is a recursion with [memoisation]
//! over every shortest route between two keys.
//!
//! We do the same by [dynamic programming], with a table of costs for each keypad. For you, any
//! press costs 1. For the robot that you steer, a move and a press cost the distance plus 1:
//!
//! ```text
//! keypad          to ^   A   <   v   >
//!   ^ A      from ^  1   2   3   2   3
//! < v >           A  2   1   4   3   2
//!                 <  3   4   1   2   3
//!                 v  2   3   2   1   2
//!                 >  3   2   3   2   1
//! ```
//!
//! Each table gives the next. To take the second robot from `<` to `A` and press it, the first has
//! to type `>>^A`, starting from `A`. By the table, that costs 2 + 1 + 3 + 2 = 8.
//!
//! Only two routes need trying: all the sideways steps first, or all the vertical ones first.
//! Pressing an arrow again costs just 1, so a zigzag never saves anything; `>^>A` would cost 10. No
//! arm may pass over its keypad's gap, which here rules out `^>>A`.
//!
//! ## House rules
//!
//! A code is one to nine digits and an `A`. Every arm starts each code on `A`. An input is at most
//! 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/21), by Eric Wastl. The
//! puzzle gives no answer for its part two, on which the solver and the plain solution agree.
//!
//! [memoisation]: https://en.wikipedia.org/wiki/Memoization
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::array::from_fn;
use std::iter::repeat_n;

use common::parse::nom::multi::many1;
use common::parse::{self, Parsed, checked, digit, lines};
use common::prelude::*;

/// The codes for the door.
#[derive(Clone, Debug)]
pub struct Door {
    codes: Vec<Code>,
}

/// A code's digits, without its `A`.
#[derive(Clone, Debug)]
struct Code(Vec<u8>);

/// A key's place in reading order, on a keypad that is three keys wide.
type Key = usize;

// The door's keypad has the rows `789`, `456`, `123` and ` 0A`.
const DIGITS: [Key; 10] = [10, 6, 7, 8, 3, 4, 5, 0, 1, 2];
const DOOR_GAP: Key = 9;
const DOOR_A: Key = 11;

// An arrow keypad has the rows ` ^A` and `<v>`.
const GAP: Key = 0;
const UP: Key = 1;
const A: Key = 2;
const LEFT: Key = 3;
const DOWN: Key = 4;
const RIGHT: Key = 5;

/// The robots at arrow keypads in each part.
const ROBOTS: [usize; 2] = [2, 25];

/// For one arrow keypad, your presses that take its arm from one key to another and press that.
/// The gap has a row and a column too, which are never read.
struct Costs([[u64; 6]; 6]);

impl Puzzle for Door {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 21;
    const NAME: &str = "keypad-conundrum";
    const TITLE: &str = "Keypad Conundrum";
    const SUMMARY: &str = "Type door codes through a chain of robots in the fewest presses";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("126384")
        .part_two("154115708116294")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { codes: parse::all(input, lines(code))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.complexity(ROBOTS[0]).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.complexity(ROBOTS[1]).into())
    }
}

impl Door {
    fn complexity(&self, robots: usize) -> u128 {
        let costs = Costs::through(robots);
        self.codes.iter().map(|code| u128::from(code.presses(&costs)) * code.number()).sum()
    }
}

impl Code {
    fn presses(&self, costs: &Costs) -> u64 {
        self.moves().map(|(from, to)| costs.steer(from, to, DOOR_GAP)).sum()
    }

    /// Each key to press, after the key that the arm comes from.
    fn moves(&self) -> impl Iterator<Item = (Key, Key)> {
        let keys = self.0.iter().map(|&digit| DIGITS[usize::from(digit)]);
        [DOOR_A].into_iter().chain(keys.clone()).zip(keys.chain([DOOR_A]))
    }

    fn number(&self) -> u128 {
        self.0.iter().fold(0, |number, &digit| 10 * number + u128::from(digit))
    }
}

impl Costs {
    /// The costs on the keypad that is this many robots away from your own.
    fn through(robots: usize) -> Self {
        let next = |above: Self, _| Self(from_fn(|from| from_fn(|to| above.steer(from, to, GAP))));
        (0..robots).fold(Self([[1; 6]; 6]), next)
    }

    /// The least cost of a move and a press by the robot that this keypad steers.
    fn steer(&self, from: Key, to: Key, gap: Key) -> u64 {
        let [sideways_first, vertical_first] = self.routes(from, to);
        // A gap is in a corner of its keypad, so a route can meet it only where the route turns.
        let turns_at_gap = |row_of: Key, column_of: Key| row_of / 3 * 3 + column_of % 3 == gap;
        if turns_at_gap(from, to) {
            vertical_first
        } else if turns_at_gap(to, from) {
            sideways_first
        } else {
            sideways_first.min(vertical_first)
        }
    }

    /// The costs with the sideways steps first and with the vertical steps first, ignoring the gap.
    fn routes(&self, from: Key, to: Key) -> [u64; 2] {
        let [from, to] = [from, to].map(|key| Point::new(key % 3, key / 3));
        let across = || repeat_n(if to.x < from.x { LEFT } else { RIGHT }, from.x.abs_diff(to.x));
        let along = || repeat_n(if to.y < from.y { UP } else { DOWN }, from.y.abs_diff(to.y));
        [self.typing(across().chain(along())), self.typing(along().chain(across()))]
    }

    /// The cost of typing these arrows and then `A`, starting from `A`.
    fn typing(&self, arrows: impl Iterator<Item = Key>) -> u64 {
        let (last, cost) = arrows.fold((A, 0), |(from, cost), to| (to, cost + self.0[from][to]));
        cost + self.0[last][A]
    }
}

fn code(input: &[u8]) -> Parsed<'_, Code> {
    let digits = checked(many1(digit), "a code has at most nine digits", |it| it.len() <= 9);
    digits.before("A").map(Code).parse(input)
}
