//! # LAN Party
//!
//! The input lists the links between computers. Part one counts the triangles of linked computers
//! in which some name starts with `t`. Part two names the members of the largest party: a set in
//! which every two are linked.
//!
//! A party is a clique. The [`plain`] solution lists all the cliques of one computer, then of two,
//! and so on until none can grow.
//!
//! The [clique problem] is hard in general, but [branch and bound] makes short work of a sparse
//! network. We try each computer as the party's first member in the alphabet, and look for the rest
//! among the later computers that it is linked to, in the same way. A branch is given up as soon as
//! even all of its candidates could not beat the best so far. With the links `a-b`, `a-c`, `b-c`,
//! `b-d` and `c-d`:
//!
//! ```text
//! party     candidates
//! a         b c
//! a b       c
//! a b c                   the best so far, with 3
//! a         c             2 at most: given up
//! (none)    b c d         3 at most: given up
//! ```
//!
//! Unlike a greedy search, that cannot miss the answer. A set of computers is a [bit array], so
//! narrowing the candidates takes a few `&`s.
//!
//! ## House rules
//!
//! A name is two lower-case letters. A link may be listed again, either way round, but no computer
//! is linked to itself. Of equally large parties, the one whose password is first in the alphabet
//! wins. Part two gives up after trying 40 million parties, which only a dense network needs.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/23), by Eric Wastl.
//!
//! [clique problem]: https://en.wikipedia.org/wiki/Clique_problem
//! [branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound
//! [bit array]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use std::array::from_fn;
use std::ops::Range;

use common::bits::ones;
use common::parse::{self, array, byte, checked, lines};
use common::prelude::*;
use common::text::join;

/// Which computers are linked to which.
#[derive(Clone, Debug)]
pub struct Network {
    /// Each computer's neighbours. A name that is not in use has none.
    links: Vec<Set>,
}

/// A name read in base 26, so that numerical order is alphabetical order.
type Computer = usize;

const NAMES: usize = 26 * 26;

/// A set of computers, with a bit for each name.
type Set = [u64; NAMES.div_ceil(64)];

/// The members of a party in alphabetical order, if one was found.
type Party = Option<Vec<Computer>>;

/// The names that start with `t`.
const CHIEFS: Range<Computer> = named(*b"ta")..named(*b"ua");

impl Puzzle for Network {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 23;
    const NAME: &str = "lan-party";
    const TITLE: &str = "LAN Party";
    const SUMMARY: &str = "Find the triangles of linked computers in a network";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("7").part_two("co,de,ka,ta")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let letter = byte("a lower-case letter", |it| it.is_ascii_lowercase());
        let link = array("-", array("", letter).map(named));
        let link = checked(link, "a link joins two different computers", |[a, b]| a != b);
        let mut links = vec![Set::default(); NAMES];
        for [a, b] in parse::all(input, lines(link))? {
            links[a][b / 64] |= 1 << (b % 64);
            links[b][a / 64] |= 1 << (a % 64);
        }
        Ok(Self { links })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(CHIEFS.map(|chief| self.triangles(chief, CHIEFS.start..chief)).sum::<usize>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(join(self.largest_party()?.into_iter().map(name), ",").into())
    }
}

impl Network {
    /// How many triangles a computer is in, without those that have one of the `counted` ones.
    fn triangles(&self, chief: Computer, counted: Range<Computer>) -> usize {
        let others = || members(self.links[chief]).filter(|other| !counted.contains(other));
        let pairs = others().flat_map(|a| others().map(move |b| (a, b)));
        pairs.filter(|&(a, b)| a < b && self.links[a][b / 64] >> (b % 64) & 1 == 1).count()
    }

    fn largest_party(&self) -> Result<Vec<Computer>> {
        let mut budget = Budget::new(40_000_000, || anyhow!("the network is too dense to search"));
        let everyone =
            self.links.iter().fold(Set::default(), |all, it| from_fn(|w| all[w] | it[w]));
        Ok(self.party_among(everyone, 0, &mut budget)?.unwrap_or_default())
    }

    /// The largest party among some computers, if that has `least` members or more. The depth of
    /// the recursion is at most [`NAMES`].
    fn party_among(&self, mut guests: Set, mut least: usize, budget: &mut Budget) -> Result<Party> {
        budget.spend(1)?;
        let mut best = (least == 0).then(Vec::new);
        let count = guests.iter().map(|word| word.count_ones() as usize).sum();
        for (left, first) in (1..=count).rev().zip(members(guests)) {
            if left < least {
                break;
            }
            guests[first / 64] &= !(1 << (first % 64));
            let linked = from_fn(|word| guests[word] & self.links[first][word]);
            if let Some(mut party) = self.party_among(linked, least.saturating_sub(1), budget)? {
                party.insert(0, first);
                least = party.len() + 1;
                best = Some(party);
            }
        }
        Ok(best)
    }
}

/// The computers of a set, in alphabetical order.
fn members(set: Set) -> impl Iterator<Item = Computer> {
    (0..set.len()).flat_map(move |word| ones(set[word]).map(move |bit| 64 * word + bit))
}

const fn named([first, second]: [u8; 2]) -> Computer {
    26 * (first - b'a') as usize + (second - b'a') as usize
}

fn name(computer: Computer) -> String {
    [computer / 26, computer % 26].map(|letter| char::from(b'a' + letter as u8)).iter().collect()
}
