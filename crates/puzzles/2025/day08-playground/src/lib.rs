//! # Playground
//!
//! Junction boxes hang in space, and pairs of them are connected, closest first. Part one
//! multiplies the sizes of the three largest circuits after 1,000 connections. Part two goes on
//! until there is one circuit, and multiplies the x coordinates of the pair that completes it.
//!
//! This is [Kruskal's algorithm] for a minimum spanning tree, and [union-find] keeps track of the
//! circuits. Here are four boxes on a line, at x = 0, 2, 5 and 20:
//!
//! ```text
//! pair    distance   circuits afterwards
//! 0, 2        2      {0 2} {5} {20}
//! 2, 5        3      {0 2 5} {20}
//! 0, 5        5      the same, but it counts as a connection
//! 5, 20      15      {0 2 5 20}, so part two is 5 × 20
//! ```
//!
//! The [`plain`] solution sorts all half a million pairs first, although only the closest one in a
//! hundred is ever connected. We sort only the pairs that are within a small radius. To find them, we
//! cut space along x into slabs as thick as the radius, and sort each slab by y. A box is then
//! measured only against those in its own slab and the next whose y is within the radius of its
//! own. Every pair within the radius comes before every pair beyond it, so the order is exact.
//!
//! Those pairs usually leave a few remote boxes unconnected. [Prim's algorithm] finishes the job
//! without a list of pairs: it keeps adding whichever box is nearest to the circuit, and the
//! longest link that it makes is the one that Kruskal's would make last. If part one needs more
//! pairs than the radius holds, it looks again with no radius.
//!
//! ## House rules
//!
//! There are up to 20,000 boxes, and coordinates lie within a billion of zero. Of pairs that are
//! equally close, the one whose first box is earlier in the file goes first, and then the one whose
//! second is. Part one needs as many pairs as connections, and three circuits after them. An input
//! is at most 8 MiB.
//!
//! The setting `connections` is part one's 1,000; the example makes 10.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/8), by Eric Wastl.
//!
//! [Kruskal's algorithm]: https://en.wikipedia.org/wiki/Kruskal%27s_algorithm
//! [union-find]: https://en.wikipedia.org/wiki/Disjoint-set_data_structure
//! [Prim's algorithm]: https://en.wikipedia.org/wiki/Prim%27s_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::UnionFind;
use common::parse::{self, array, error_at, integer_in, lines};
use common::prelude::*;

const CONNECTIONS: Setting =
    Setting::new("connections", 1000, 0..=1_000_000, "the pairs that part one connects");

/// Pairs within this distance connect nearly all of the 1,000 boxes of an official input. It
/// affects only the speed.
const RADIUS: f64 = 12_000.0;

/// The junction boxes.
#[derive(Clone, Debug)]
pub struct Playground {
    boxes: Vec<Vec3>,
    connections: usize,
    near_pairs: Shared<Vec<Pair>>,
}

/// Two boxes. Pairs compare in the order in which they are connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Pair {
    /// The square of the distance, which sorts as the distance does and is exact.
    square: u64,
    /// The boxes' places in the file, the earlier one first.
    first: u16,
    second: u16,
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
        // The bound keeps a squared distance within 64 bits.
        let rule = "a coordinate lies within a billion of zero";
        let coordinate = integer_in(-1_000_000_000..=1_000_000_000, rule);
        let boxes = parse::all(input, lines(array::<_, 3>(",", coordinate).map(Vec3::from)))?;
        ensure!(boxes.len() <= 20_000, error_at(input, input, "there are more than 20,000 boxes"));
        Ok(Self { boxes, connections: settings.get(CONNECTIONS)?, near_pairs: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        product_of_largest(&self.circuit_sizes(&self.first_pairs(self.connections)?))
    }

    fn part_two(&self) -> Result<Answer> {
        let [a, b] = self.ends(self.last_pair()?);
        Ok((a.x * b.x).into())
    }
}

impl Playground {
    /// This many of the closest pairs, in order.
    fn first_pairs(&self, count: usize) -> Result<Vec<Pair>> {
        let near = self.near_pairs().get(..count);
        let pairs = near.map_or_else(|| self.closest(count, u64::MAX), <[Pair]>::to_vec);
        ensure!(
            pairs.len() == count,
            "there are fewer than {count} pairs to connect (see the setting `connections`)"
        );
        Ok(pairs)
    }

    /// The sizes of the circuits that these pairs make, largest first.
    fn circuit_sizes(&self, pairs: &[Pair]) -> Vec<usize> {
        let mut circuits = UnionFind::new(self.boxes.len());
        for pair in pairs {
            pair.connect(&mut circuits);
        }
        let mut sizes: Vec<_> = circuits.sizes().collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        sizes
    }

    /// The pair whose connection leaves a single circuit.
    fn last_pair(&self) -> Result<Pair> {
        let mut circuits = UnionFind::new(self.boxes.len());
        let mut near = self.near_pairs().iter().copied();
        let last = near.find(|pair| pair.connect(&mut circuits) && circuits.count() == 1);
        let last = last.or_else(|| self.longest_link(circuits));
        last.context("a single box has nothing to connect to")
    }

    fn near_pairs(&self) -> &[Pair] {
        // Eight times as many boxes in the same space are half as far apart.
        let radius = RADIUS * (1000.0 / self.boxes.len() as f64).cbrt();
        self.near_pairs.get_or_init(|| self.closest(1_000_000, (radius * radius) as u64))
    }

    /// Up to `count` of the closest pairs, in order, from those whose square is below a limit.
    fn closest(&self, count: usize, limit: u64) -> Vec<Pair> {
        let mut boxes: Vec<_> = self.numbered().collect();
        // A slab is so thick that no pair which is wanted reaches across one.
        let thickness = limit.isqrt().cast_signed() + 1;
        let slab = |(_, position): &(u16, Vec3)| position.x.div_euclid(thickness);
        boxes.sort_by_cached_key(|it| (slab(it), it.1.y));
        let slabs: Vec<_> = boxes.chunk_by(|a, b| slab(a) == slab(b)).collect();

        let mut limit = Pair { square: limit, first: 0, second: 0 };
        let mut radius = thickness;
        let mut pairs = Vec::new();
        for (number, own) in slabs.iter().enumerate() {
            let mut next = slabs.get(number + 1).copied().unwrap_or_default();
            for (index, &here) in own.iter().enumerate() {
                next = &next[next.iter().take_while(|it| it.1.y < here.1.y - radius).count()..];
                for others in [&own[index + 1..], next] {
                    let near = others.iter().take_while(|it| it.1.y <= here.1.y + radius);
                    let near = near.filter(|it| square(here.1, it.1) <= limit.square);
                    pairs.extend(near.map(|&it| Pair::new(here, it)).filter(|&it| it < limit));
                }
                // Dropping the furthest pairs keeps a crowd of boxes from filling the memory.
                if pairs.len() > 2 * count {
                    limit = *pairs.select_nth_unstable(count).1;
                    radius = limit.square.isqrt().cast_signed();
                    pairs.truncate(count);
                }
            }
        }
        pairs.sort_unstable();
        pairs.truncate(count);
        pairs
    }

    /// Grows the first box's circuit by Prim's algorithm, and gives the longest link that it needs.
    fn longest_link(&self, mut circuits: UnionFind) -> Option<Pair> {
        let is_inside = |&(index, _): &(u16, Vec3)| circuits.root(index.into()) == circuits.root(0);
        let (inside, outside): (Vec<_>, Vec<_>) = self.numbered().partition(is_inside);
        // Each box outside goes with its shortest link to a box inside: the earliest, if several tie.
        let with_link = |it: (u16, Vec3)| {
            let nearest = inside.iter().min_by_key(|other| square(it.1, other.1))?;
            Some((Pair::new(it, *nearest), it))
        };
        let mut outside: Vec<_> = outside.into_iter().filter_map(with_link).collect();
        let mut longest = None;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
            let (link, newest) = outside.swap_remove(nearest);
            longest = longest.max(Some(link));
            for (link, other) in &mut outside {
                *link = Pair::new(newest, *other).min(*link);
            }
        }
        longest
    }

    /// Each box with its place in the file.
    fn numbered(&self) -> impl Iterator<Item = (u16, Vec3)> {
        (0..).zip(self.boxes.iter().copied())
    }

    fn ends(&self, pair: Pair) -> [Vec3; 2] {
        [pair.first, pair.second].map(|index| self.boxes[usize::from(index)])
    }
}

impl Pair {
    /// The pair of two boxes, each given by its place in the file and its position.
    fn new((a, here): (u16, Vec3), (b, there): (u16, Vec3)) -> Self {
        Self { square: square(here, there), first: a.min(b), second: a.max(b) }
    }

    /// Connects the boxes, and says whether they were in different circuits.
    fn connect(self, circuits: &mut UnionFind) -> bool {
        circuits.join(self.first.into(), self.second.into())
    }
}

/// The square of the distance between two positions.
fn square(here: Vec3, there: Vec3) -> u64 {
    (here - there).axes().iter().map(|gap| (gap * gap).cast_unsigned()).sum()
}

fn product_of_largest(sizes: &[usize]) -> Result<Answer> {
    let largest = sizes.get(..3).context("fewer than three circuits are left")?;
    Ok(largest.iter().map(|&size| size as u64).product::<u64>().into())
}
