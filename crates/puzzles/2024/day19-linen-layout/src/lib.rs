//! # Linen Layout
//!
//! Towels have coloured stripes, and a design is made by laying towels end to end. Part one counts
//! the designs that can be made, and part two adds up the ways to make them.
//!
//! We use [dynamic programming], and count the ways to make the first `n` stripes of a design, for
//! every `n`. There is one way to make no stripes. Going from left to right, each towel that fits
//! at a place adds the ways at its start to the ways at its end. Here is the design `rgb`, with the
//! towels `r`, `rg`, `g`, `gb` and `b`:
//!
//! ```text
//!                    ways for 0   1   2   3 stripes
//! at first                    1   0   0   0
//! r and rg fit at 0           1   1   1   0
//! g and gb fit at 1           1   1   2   1
//! b fits at 2                 1   1   2   3
//! ```
//!
//! The [`plain`] solution tries every towel at every stripe. We put the towels in a [trie], a tree
//! in which towels that begin alike share a path. Following the design down from its root meets all
//! the towels that fit at one place, and stops as soon as no other can.
//!
//! ## House rules
//!
//! Stripes are `w`, `u`, `b`, `r` and `g`, and a towel has at most 64. A towel that is listed twice
//! is one towel. Part two refuses a design with 2⁶⁴ − 1 ways or more; part one has no such limit.
//! There may be 50,000 towels. An input is at most 4 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/19), by Eric Wastl.
//!
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming
//! [trie]: https://en.wikipedia.org/wiki/Trie

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, among, blank_line, checked, lines, list, run};
use common::prelude::*;

/// The towels on offer, and the designs that are wanted.
#[derive(Clone, Debug)]
pub struct Onsen {
    towels: Vec<Stripes>,
    designs: Vec<Stripes>,
    ways: Shared<Vec<u64>>,
}

/// Letters from [`COLOURS`].
type Stripes = Vec<u8>;

const COLOURS: [u8; 5] = *b"wubrg";

/// Counts stop growing here, so that part one can still tell them from zero.
const TOO_MANY: u64 = u64::MAX;

/// The towels as a tree, whose root is node 0.
struct Trie(Vec<Node>);

/// The first few stripes of some towel.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The node after one more stripe on each [`branch`], or 0 if no towel goes on that way.
    next: [u32; 6],
    /// 1 if these stripes are a whole towel, and otherwise 0.
    towels: u64,
}

impl Puzzle for Onsen {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 19;
    const NAME: &str = "linen-layout";
    const TITLE: &str = "Linen Layout";
    const SUMMARY: &str = "Find which striped designs can be made out of towels";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("6").part_two("16")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let towel = checked(stripes, "a towel has at most 64 stripes", |towel| towel.len() <= 64);
        let is_few = |towels: &Vec<_>| towels.len() <= 50_000;
        let towels = checked(list(",", towel), "there are at most 50,000 towels", is_few);
        let (towels, designs) = parse::all(input, (towels.before(blank_line), lines(stripes)))?;
        Ok(Self { towels, designs, ways: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.ways().iter().filter(|&&ways| ways > 0).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let ways = self.ways();
        ensure!(!ways.contains(&TOO_MANY), "the ways to make one design overflow 64 bits");
        Ok(ways.iter().copied().map(u128::from).sum::<u128>().into())
    }
}

impl Onsen {
    /// The ways to make each design.
    fn ways(&self) -> &[u64] {
        self.ways.get_or_init(|| {
            let trie = Trie::new(&self.towels);
            self.designs.iter().map(|design| trie.count_prefixes(design)[design.len()]).collect()
        })
    }
}

impl Trie {
    fn new(towels: &[Stripes]) -> Self {
        let mut nodes = vec![Node::default()];
        for towel in towels {
            let mut node = 0;
            for &stripe in towel {
                if nodes[node].next[branch(stripe)] == 0 {
                    nodes[node].next[branch(stripe)] = nodes.len() as u32;
                    nodes.push(Node::default());
                }
                node = nodes[node].next[branch(stripe)] as usize;
            }
            nodes[node].towels = 1;
        }
        Self(nodes)
    }

    /// For every `n`, the ways to make the first `n` stripes of a design.
    fn count_prefixes(&self, design: &[u8]) -> Vec<u64> {
        let mut ways = vec![0_u64; design.len() + 1];
        ways[0] = 1;
        for start in 0..design.len() {
            let before = ways[start];
            if before == 0 {
                continue;
            }
            let mut node = &self.0[0];
            for (&stripe, after) in design[start..].iter().zip(&mut ways[start + 1..]) {
                let next @ 1.. = node.next[branch(stripe)] else { break };
                node = &self.0[next as usize];
                *after = after.saturating_add(before * node.towels);
            }
        }
        ways
    }
}

/// A small number for a colour. The five letters all leave different remainders.
fn branch(stripe: u8) -> usize {
    usize::from(stripe % 6)
}

fn stripes(input: &[u8]) -> Parsed<'_, Stripes> {
    run("`w`, `u`, `b`, `r` or `g`", among(&COLOURS)).map(<[u8]>::to_vec).parse(input)
}
