//! # Keypad Conundrum
//!
//! A robot types codes on a door's keypad. It is steered from a keypad of arrows by another robot,
//! which is steered by another, and so on up to you. Each part adds up your fewest presses for a code
//! times the code's number: with 2 robots at arrow keypads in part one, and 25 in part two.
//!
//! The sequences grow far too long to write down. But whenever a robot presses a key, every robot
//! above it has just pressed `A`. So the cost of a move from one key to the next does not depend on
//! anything typed before it. The [`plain`] solution is a recursion with **memoisation** over every
//! shortest route between two keys.
//!
//! The solver does the same by bottom-up **dynamic programming**. For you, any press costs 1; from the
//! table of costs for one keypad comes the table for the next. Only two routes need trying, across
//! then along or the reverse: pressing an arrow again costs just 1, so a zigzag never saves anything.
//! No arm may pass over its keypad's gap, which can rule out one of the two.
//!
//! ## House rules
//!
//! A code is one to nine digits and an `A`. Every arm starts each code on `A`. An input is at most
//! 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/21), by Eric Wastl. The puzzle
//! gives no answer for its part two, on which the solver and the plain solution agree.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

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
const ARROW_KEYS: [Key; 5] = [UP, A, LEFT, DOWN, RIGHT];

/// The robots at arrow keypads in each part.
const ROBOTS: [usize; 2] = [2, 25];

/// For one arrow keypad, your presses that take its arm from one key to another and press that.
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
        (0..robots).fold(Self([[1; 6]; 6]), |above, _| {
            let mut costs = [[0; 6]; 6];
            for from in ARROW_KEYS {
                for to in ARROW_KEYS {
                    costs[from][to] = above.steer(from, to, GAP);
                }
            }
            Self(costs)
        })
    }

    /// The least cost of a move and a press by the robot that this keypad steers.
    fn steer(&self, from: Key, to: Key, gap: Key) -> u64 {
        let [(from_x, from_y), (to_x, to_y)] = [(from % 3, from / 3), (to % 3, to / 3)];
        let across = repeat_n(if to_x < from_x { LEFT } else { RIGHT }, from_x.abs_diff(to_x));
        let along = repeat_n(if to_y < from_y { UP } else { DOWN }, from_y.abs_diff(to_y));
        let across_first = self.typing(across.clone().chain(along.clone()));
        let along_first = self.typing(along.chain(across));
        // A gap is in a corner of its keypad, so a route can meet it only where the route turns.
        if 3 * from_y + to_x == gap {
            along_first
        } else if 3 * to_y + from_x == gap {
            across_first
        } else {
            across_first.min(along_first)
        }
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
