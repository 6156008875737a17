//! # Two Steps Forward
//!
//! We walk from the top left of four by four rooms to the vault at the bottom right. The first four
//! digits of the [MD5] hash of a passcode and the path so far say which doors are open: up, down, left
//! and right, each if its digit is `b` to `f`. Part one wants the shortest path, and part two the length
//! of the longest. A path ends as soon as it reaches the vault.
//!
//! A room is different every time that we enter it, so there are no visited rooms to skip. The paths
//! form a tree, and all of it has to be explored. For the passcode `hijkl` the tree is tiny:
//!
//! ```text
//! message    hash    open      not walls
//! hijkl      ced9…   U D L     D
//! hijklD     f2bc…   U   L R   U R
//! hijklDR    5745…
//! hijklDU    528e…         R   R
//! hijklDUR   818a…
//! ```
//!
//! A door is open 5 times in 16, and a room has about three. So a path has just under one
//! continuation on average, and the tree dies out, though it can take hundreds of steps. That is a
//! [branching process].
//!
//! The [`plain`] solution takes one path at a time from a queue. We do the same [breadth-first search] a
//! whole level at a time, so that the crate `aoc2015-md5` can hash the level's paths side by side. The
//! first path to reach the vault is the shortest, and the last is the longest.
//!
//! ## House rules
//!
//! A passcode has up to 40 letters and digits. Spaces round it and the newline are not hashed. Of
//! several shortest paths we give the first, with the steps in the order `U`, `D`, `L`, `R`. The search
//! gives up after hashing 500 MB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2016/day/17), by Eric Wastl.
//!
//! [MD5]: https://en.wikipedia.org/wiki/MD5
//! [branching process]: https://en.wikipedia.org/wiki/Branching_process
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse;
use common::prelude::*;
use md5::Hash;

/// The passcode, and the paths to the vault that it allows.
#[derive(Clone, Debug)]
pub struct Maze {
    passcode: String,
    paths: Shared<Vec<String>>,
}

/// A room's column and row.
type Room = (i8, i8);

/// The doors in the order of the hash's digits, with how each changes the column and the row.
const DOORS: [(u8, Room); 4] = [(b'U', (0, -1)), (b'D', (0, 1)), (b'L', (-1, 0)), (b'R', (1, 0))];

const START: Room = (0, 0);
const VAULT: Room = (3, 3);

/// The lowest digit that opens a door.
const OPEN: u8 = 0xb;

impl Puzzle for Maze {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 17;
    const NAME: &str = "two-steps-forward";
    const TITLE: &str = "Two Steps Forward";
    const SUMMARY: &str = "Cross rooms whose doors open by the MD5 hash of the path so far";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("DDRRRD").part_two("370"),
        Example::new(include_str!("../example2.txt")).part_one("DDUDRLRRUDRD").part_two("492"),
        Example::new(include_str!("../example3.txt"))
            .part_one("DRURDRUDDLLDLUURRDULRLDUUDDDRR")
            .part_two("830"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self::new(parse::all(input, md5::key)?.to_owned()))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.paths()?.first().context(NO_PATH)?.clone().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.paths()?.last().context(NO_PATH)?.len().into())
    }
}

const NO_PATH: &str = "every path ends at locked doors before it reaches the vault";

impl Maze {
    fn new(passcode: String) -> Self {
        Self { passcode, paths: Shared::default() }
    }

    fn paths(&self) -> Result<&Vec<String>> {
        self.paths.get(|| self.explore())
    }

    /// Every path to the vault, shortest first.
    fn explore(&self) -> Result<Vec<String>> {
        let mut budget = Budget::new(500_000_000, || anyhow!("there are too many paths to follow"));
        let mut paths = Vec::new();
        // One level of the tree: the passcode with each path after it, and where that path leads.
        let mut messages = vec![self.passcode.clone().into_bytes()];
        let mut rooms = vec![START];
        while let Some(first) = messages.first() {
            budget.spend(messages.len().saturating_mul(first.len()))?;
            let mut next_messages = Vec::new();
            let mut next_rooms = Vec::new();
            for (index, hash) in md5::hash_all(&messages).into_iter().enumerate() {
                for (letter, room) in exits(rooms[index], hash) {
                    let mut message = [&messages[index][..], &[letter]].concat();
                    if room == VAULT {
                        paths.push(String::from_utf8(message.split_off(self.passcode.len()))?);
                    } else {
                        next_messages.push(message);
                        next_rooms.push(room);
                    }
                }
            }
            messages = next_messages;
            rooms = next_rooms;
        }
        Ok(paths)
    }
}

/// The letter of each open door, and the room behind it.
fn exits((x, y): Room, hash: Hash) -> impl Iterator<Item = (u8, Room)> {
    DOORS.iter().enumerate().filter_map(move |(place, &(letter, (dx, dy)))| {
        let (x, y) = (x + dx, y + dy);
        let is_inside = (0..4).contains(&x) && (0..4).contains(&y);
        (is_inside && hash.digit(place) >= OPEN).then_some((letter, (x, y)))
    })
}
