//! # Passage Pathing
//!
//! Tunnels join big caves and small ones. Part one counts the paths from `start` to `end` that
//! enter no small cave twice. Part two has one *spare visit*: a single small cave may be entered
//! twice.
//!
//! The [`plain`] solution walks every path, by [depth-first search]. Two observations save that.
//!
//! A big cave may be entered any number of times, so it is only a way of getting from one small
//! cave to another, or back to the same one. We count the ways to make each such *hop*, and the big
//! caves disappear:
//!
//! ```text
//! tunnels               ways from   to b   to c   to end
//! start-A   start-b     start          2      1        1
//! A-b       A-c         b              1      1        2
//! A-end     b-end       c              1      1        1
//! ```
//!
//! There are two ways from `start` to `b`: directly, and through `A`. There are two from `b` to
//! `end` as well, so the hops `start`, `b`, `end` stand for 2 × 2 paths.
//!
//! And how a path may go on depends only on where it is, which small caves it has seen, and whether
//! it still has the spare visit. The order in which it saw them does not matter. So [memoisation]
//! counts the ways on from each such state only once. An official map has about seven small caves,
//! and its hundred thousand paths pass through under a thousand states.
//!
//! ## House rules
//!
//! A name is all capitals or all small letters, of any length. A path is its list of caves, so a
//! tunnel that is listed twice counts once. There is no answer if two big caves are side by side,
//! or if `start` or `end` is missing. If they are merely not connected, the answer is 0.
//!
//! A map has at most [`MAX_CAVES`] caves, and a count must fit 64 bits. No method counts paths
//! quickly on every map, so each part has a work limit. It allows 14 small caves, besides `start`
//! and `end`, that are all joined to each other, and more if they are thinly joined. An input may
//! be up to 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/12), by Eric Wastl.
//!
//! [depth-first search]: https://en.wikipedia.org/wiki/Depth-first_search
//! [memoisation]: https://en.wikipedia.org/wiki/Memoization

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, array, checked, lines, run};
use common::prelude::*;
use common::{Names, Rows};

/// The most caves on a map. Official ones have about 12.
pub const MAX_CAVES: usize = 256;

/// The most work for one part, where looking at one hop counts as 1.
const MAX_WORK: usize = 16_000_000;

/// The work that is charged for remembering a state, so that memory is bounded too.
const STATE_COST: usize = 8;

/// About how many states an official map has.
const USUAL_STATES: usize = 800;

/// A map of caves.
#[derive(Clone, Debug)]
pub struct Caves {
    names: Names,
    /// One for each line.
    tunnels: Vec<[Cave; 2]>,
}

/// The number of a cave's name.
type Cave = usize;

const START: Cave = 0;
const END: Cave = 1;

impl Puzzle for Caves {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 12;
    const NAME: &str = "passage-pathing";
    const TITLE: &str = "Passage Pathing";
    const SUMMARY: &str = "Count the paths through a system of big and small caves";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("10").part_two("36")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut names = Names::with_capacity(16);
        names.intern("start");
        names.intern("end");
        let cave = name.map(|name| names.intern(&String::from_utf8_lossy(name)));
        let tunnels = parse::all(input, lines(array("-", cave)))?;
        ensure!(names.len() <= MAX_CAVES, "a map has at most {MAX_CAVES} caves");
        Ok(Self { names, tunnels })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.paths(Part::One)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.paths(Part::Two)?.into())
    }
}

impl Caves {
    fn paths(&self, part: Part) -> Result<u64> {
        self.check()?;
        let budget = Budget::new(MAX_WORK, || anyhow!("counting the paths is past the work limit"));
        let mut search = Search { hops: &self.hops(), known: FastMap::default(), budget };
        search.known.reserve(USUAL_STATES);
        search.ways_to_end(State { cave: START, seen: [0; _], has_spare: part == Part::Two })
    }

    /// Refuses a map on which the question makes no sense.
    fn check(&self) -> Result<()> {
        for (&[a, b], line) in self.tunnels.iter().zip(1..) {
            let is_endless = self.is_big(a) && self.is_big(b);
            ensure!(!is_endless, "line {line} joins two big caves, so paths need never end");
        }
        for cave in [START, END] {
            let is_there = self.tunnels.as_flattened().contains(&cave);
            ensure!(is_there, "no cave is called `{}`", self.names.name(cave));
        }
        Ok(())
    }

    /// For each cave, the small caves that are one hop away, and the number of ways to each.
    fn hops(&self) -> Rows<(Cave, u64)> {
        let count = self.names.len();
        let mut joined = Grid::new(count, count, false);
        for &[a, b] in &self.tunnels {
            joined.row_mut(a)[b] = true;
            joined.row_mut(b)[a] = true;
        }
        let (big, small): (Vec<_>, Vec<_>) = (END..count).partition(|&cave| self.is_big(cave));
        let mut hops = Rows::default();
        for from in joined.rows() {
            for &to in &small {
                let through = big.iter().filter(|&&via| from[via] && joined.row(via)[to]).count();
                let ways = u64::from(from[to]) + through as u64;
                if ways > 0 {
                    hops.push((to, ways));
                }
            }
            hops.end_row();
        }
        hops
    }

    fn is_big(&self, cave: Cave) -> bool {
        self.names.name(cave).starts_with(char::is_uppercase)
    }
}

/// All that decides how a path may go on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cave: Cave,
    /// A bit for each small cave that has been entered.
    seen: [u64; MAX_CAVES / 64],
    has_spare: bool,
}

struct Search<'a> {
    hops: &'a Rows<(Cave, u64)>,
    known: FastMap<State, u64>,
    budget: Budget,
}

impl Search<'_> {
    /// Each call sees a new cave or uses the spare visit, which bounds the depth of the recursion.
    fn ways_to_end(&mut self, state: State) -> Result<u64> {
        let hops = &self.hops[state.cave];
        self.budget.spend(STATE_COST + hops.len())?;
        let mut paths = 0_u64;
        for &(cave, ways) in hops {
            let (word, bit) = (cave / 64, 1 << (cave % 64));
            let is_new = state.seen[word] & bit == 0;
            if is_new || state.has_spare {
                let seen =
                    std::array::from_fn(|it| state.seen[it] | if it == word { bit } else { 0 });
                let next = State { cave, seen, has_spare: state.has_spare && is_new };
                let known = if cave == END { Some(1) } else { self.known.get(&next).copied() };
                let onward = known.map_or_else(|| self.ways_to_end(next), Ok)?;
                paths =
                    ways.checked_mul(onward).and_then(|n| n.checked_add(paths)).or_overflow()?;
            }
        }
        self.known.insert(state, paths);
        Ok(paths)
    }
}

fn name(input: &[u8]) -> Parsed<'_, &[u8]> {
    let letters = run("a cave's name", |byte| byte.is_ascii_alphabetic());
    checked(letters, "a cave's name is all capitals or all small letters", |name| {
        name.iter().all(u8::is_ascii_uppercase) || name.iter().all(u8::is_ascii_lowercase)
    })(input)
}
