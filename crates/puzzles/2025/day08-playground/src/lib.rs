//! # Playground
//!
//! Junction boxes hang in space, and pairs of them are connected, closest first. Part one multiplies
//! the sizes of the three largest circuits after 1,000 connections. Part two goes on until there is
//! one circuit, and multiplies the x coordinates of the pair that completes it.
//!
//! This is **Kruskal's algorithm** for a minimum spanning tree, and **union-find** keeps track of the
//! circuits. The [`plain`] solution sorts all half a million pairs first, although only the closest
//! one in a hundred is ever connected.
//!
//! A **fixed-radius near neighbour search** finds just those. Space is cut into cubes as wide as the
//! radius, so two boxes within it are in one cube or in cubes that touch. Every pair within the
//! radius comes before every pair beyond it, so the order is exact. If the pairs run out too soon,
//! the radius doubles and the search adds the next lot.
//!
//! That suits boxes that are spread evenly. With a crowd, or one box far from the rest, nearly every
//! pair comes before the last, and the search gives up. Then each part measures all the pairs and
//! keeps only a few. Part one keeps the closest so far. Part two wants the longest edge of the
//! spanning tree, which **Prim's algorithm** builds with no list of pairs.
//!
//! ## House rules
//!
//! Coordinates lie within a billion of zero. Of pairs that are equally close, the one whose first box
//! is earlier in the file goes first, and then the one whose second is. Part one needs as many pairs
//! as connections, and three circuits after them.
//!
//! There may be 25,000 boxes in any arrangement, and more if they are spread evenly. An input is at
//! most 8 MiB.
//!
//! The setting `connections` is part one's 1,000; the example makes 10.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/8), by Eric Wastl.

mod every_pair;
mod explain;
mod generate;
mod mistakes;
mod pairs;
pub mod plain;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use common::UnionFind;
use common::parse::{self, Parsed, array, integer_in, lines};
use common::prelude::*;
use pairs::Pair;

const CONNECTIONS: Setting =
    Setting::new("connections", 1000, 0..=1_000_000, "the pairs that part one connects");

/// The junction boxes.
#[derive(Clone, Debug)]
pub struct Playground {
    boxes: Vec<Vec3>,
    connections: usize,
    wiring: Shared<Wiring>,
}

/// The connections, as far as either part needs them.
#[derive(Clone, Debug)]
struct Wiring {
    /// The pairs, closest first.
    pairs: Vec<Pair>,
    /// How many of them it takes to make one circuit.
    needed: usize,
}

impl Puzzle for Playground {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 8;
    const NAME: &str = "playground";
    const TITLE: &str = "Playground";
    const SUMMARY: &str = "Connect junction boxes into circuits, closest pairs first";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("40")
        .part_two("25272")
        .set(&[("connections", 10)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const SETTINGS: &[Setting] = &[CONNECTIONS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let boxes = parse::all(input, lines(position))?;
        Ok(Self { boxes, connections: settings.get(CONNECTIONS)?, wiring: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        product_of_largest(&self.circuits_after(self.connections)?)
    }

    fn part_two(&self) -> Result<Answer> {
        let [a, b] = self.last_pair()?;
        Ok((a.x * b.x).into())
    }
}

impl Playground {
    /// The connections, unless the near neighbour search gives up.
    fn wiring(&self) -> Result<&Wiring> {
        self.wiring.get(|| {
            let mut circuits = UnionFind::new(self.boxes.len());
            let (mut made, mut needed) = (0, 0);
            let pairs = pairs::closest_first(&self.boxes, |pair| {
                let [a, b] = pair.boxes();
                made += 1;
                if circuits.join(a, b) {
                    needed = made;
                }
                circuits.count() == 1 && made >= self.connections
            })?;
            Ok(Wiring { pairs, needed })
        })
    }

    /// This many of the closest pairs, in order, or all that there are.
    fn closest(&self, count: usize) -> Result<Vec<Pair>> {
        match self.wiring().ok().and_then(|wiring| wiring.pairs.get(..count)) {
            Some(pairs) => Ok(pairs.to_vec()),
            None => every_pair::closest(&self.boxes, count),
        }
    }

    /// The sizes of the circuits after this many connections, largest first.
    fn circuits_after(&self, connections: usize) -> Result<Vec<usize>> {
        let pairs = self.closest(connections)?;
        ensure!(
            pairs.len() == connections,
            "there are fewer than {connections} pairs to connect (see the setting `connections`)"
        );
        let mut circuits = UnionFind::new(self.boxes.len());
        for [a, b] in pairs.iter().map(|pair| pair.boxes()) {
            circuits.join(a, b);
        }
        let mut sizes: Vec<_> = circuits.sizes().collect();
        sizes.sort_unstable_by_key(|&size| Reverse(size));
        Ok(sizes)
    }

    /// The two boxes whose connection leaves a single circuit.
    fn last_pair(&self) -> Result<[Vec3; 2]> {
        let last = match self.wiring() {
            Ok(Wiring { pairs, needed }) => pairs[..*needed].last().copied(),
            Err(_) => every_pair::longest_in_tree(&self.boxes)?,
        };
        let last = last.context("a single box has nothing to connect to")?;
        Ok(last.boxes().map(|index| self.boxes[index]))
    }
}

fn product_of_largest(sizes: &[usize]) -> Result<Answer> {
    let largest = sizes.get(..3).context("fewer than three circuits are left")?;
    Ok(largest.iter().map(|&size| size as u128).product::<u128>().into())
}

/// The bound on coordinates keeps a squared distance within 64 bits.
fn position(input: &[u8]) -> Parsed<'_, Vec3> {
    let rule = "a coordinate lies within a billion of zero";
    let coordinate = integer_in(-1_000_000_000..=1_000_000_000, rule);
    array::<_, 3>(",", coordinate).map(Vec3::from).parse(input)
}
