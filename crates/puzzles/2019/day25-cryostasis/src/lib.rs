//! # Cryostasis
//!
//! The input is a text adventure for the [Intcode machine](intcode). A droid explores a ship and picks up
//! items, some of which end the game. One floor lets it pass only if it has just the right weight, and
//! the answer is the password that it hears then.
//!
//! You can play by hand: draw a map, learn which five items are fatal, carry the other eight to the
//! checkpoint, and try their 256 subsets on the floor. The [`plain`] solution ends in the same way.
//!
//! Our droid plays by itself, and knows no room or item in advance. A copy of the machine is a saved game,
//! so whatever is risky is tried on a copy. A [breadth-first search] sends a copy through each door. In
//! each room, a copy takes each item and tries to leave. If the game ends, never answers, or keeps the
//! droid where it is, then that item is fatal.
//!
//! The real droid then fetches the safe items, and settles them one at a time. An item is needed if the
//! droid is too light without it, even with everything else that it may still want. An item is ruled out
//! if it makes the droid too heavy, even with nothing else but the needed ones. Say that `a`, `b`, `c` and
//! `d` weigh 2, 8, 4 and 1, and that the floor wants 5:
//!
//! ```text
//! item   without it             with it             so
//! a      b+c+d = 13, too heavy  a = 2, too light    ask again later
//! b      a+c+d = 7, too heavy   b = 8, too heavy    b is ruled out
//! c      a+d = 3, too light                         c is needed
//! d      a+c = 6, too heavy     c+d = 5, right
//! ```
//!
//! Official weights are different powers of two, so the heaviest item that is left outweighs all the lighter
//! ones together, and can always be settled. That takes about 25 tries. If other weights leave no item that
//! can be settled, we guess about one, and use [backtracking].
//!
//! ## House rules
//!
//! The game must use the official wording. Rooms are known by name, since two of them can lie at one
//! place on a grid. The opposite door leads back, one door leads to the floor, and no item has a negative
//! weight. The first password that the droid hears is the answer.
//!
//! There may be 1,000 rooms and 64 items. A reply that takes over 100,000 steps counts as endless, where
//! the longest official ones take about 10,000. The other limits are the [machine's](intcode). The
//! example is our own.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [backtracking]: https://en.wikipedia.org/wiki/Backtracking

mod droid;
mod explain;
mod generate;
mod map;
pub mod plain;
mod reply;
mod search;
mod ship;
#[cfg(test)]
mod tests;

use common::prelude::*;
use intcode::Program;

use crate::map::Map;
use crate::search::Search;

/// The program that runs the game.
#[derive(Clone, Debug)]
pub struct Adventure {
    program: Program,
}

impl Puzzle for Adventure {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 25;
    const NAME: &str = "cryostasis";
    const TITLE: &str = "Cryostasis";
    const SUMMARY: &str = "Play a text adventure, and get past a floor that weighs you";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("70145").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { program: Program::parse(input)? })
    }

    fn part_one(&self) -> Result<Answer> {
        let budget = &mut intcode::budget();
        let map = Map::survey(&self.program, budget)?;
        let password = Search::new(&map).run(&self.program, budget)?;
        Ok(Answer::from_text(password))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}
