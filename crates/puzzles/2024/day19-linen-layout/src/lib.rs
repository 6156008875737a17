//! # Linen Layout
//!
//! Towels have coloured stripes, and a design is made by laying towels end to end. Part one counts
//! the designs that can be made, and part two adds up the ways to make them.
//!
//! This is the **word break** problem, solved by **dynamic programming**: the ways to make the first
//! `n` stripes are the sum, over every towel that ends there, of the ways to make what comes before
//! that towel. The [`plain`] solution tries every towel at every stripe.
//!
//! An **Aho–Corasick automaton** finds all the towels that end at a stripe in one step. It is a
//! **trie** of the towels whose missing branches lead back into the trie, so that its state is always
//! the longest ending of the text so far that some towel starts with. Any towel that ends here is an
//! ending of that state, so each state can know the lengths of those towels in advance.
//!
//! ## House rules
//!
//! Stripes are `w`, `u`, `b`, `r` and `g`, and a towel has at most 64. A towel that is listed twice
//! is one towel. Part two refuses a design with 2⁶⁴ − 1 ways or more; part one has no such limit.
//! There may be 50,000 towels, and the stripes of all the designs times those of the longest towel
//! may come to a billion. An input is at most 8 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/19), by Eric Wastl.

mod automaton;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use automaton::Automaton;
use common::parse::{self, Parsed, blank_line, checked, lines, list, run, separated_pair};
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

impl Puzzle for Onsen {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 19;
    const NAME: &str = "linen-layout";
    const TITLE: &str = "Linen Layout";
    const SUMMARY: &str = "Count the ways to make striped designs out of towels";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("6").part_two("16")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let towel = checked(stripes, "a towel has at most 64 stripes", |towel| towel.len() <= 64);
        let is_few = |towels: &Vec<_>| towels.len() <= 50_000;
        let towels = checked(list(",", towel), "there are at most 50,000 towels", is_few);
        let (towels, designs) =
            parse::all(input, separated_pair(towels, blank_line, lines(stripes)))?;
        Ok(Self { towels, designs, ways: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.ways()?.iter().filter(|&&ways| ways > 0).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let ways = self.ways()?;
        ensure!(!ways.contains(&TOO_MANY), "the ways to make one design overflow 64 bits");
        Ok(ways.iter().copied().map(u128::from).sum::<u128>().into())
    }
}

impl Onsen {
    /// The ways to make each design.
    fn ways(&self) -> Result<&Vec<u64>> {
        self.ways.get(|| {
            let (towels, mut ways) = (Automaton::new(&self.towels), Vec::new());
            let stripes: usize = self.designs.iter().map(Vec::len).sum();
            Budget::new(1_000_000_000, || anyhow!("the designs are too long to count"))
                .spend(stripes.saturating_mul(towels.longest))?;
            let whole = |design: &Stripes| {
                count_prefixes(&towels, design, &mut ways);
                ways[design.len()]
            };
            Ok(self.designs.iter().map(whole).collect())
        })
    }
}

/// Sets `ways[n]` to the ways to make the first `n` stripes of a design.
fn count_prefixes(towels: &Automaton, design: &[u8], ways: &mut Vec<u64>) {
    ways.resize(design.len() + 1, 0);
    ways[0] = 1;
    for (end, mut lengths) in (1_usize..).zip(towels.lengths_along(design)) {
        // Multiplying by a bit, in place of testing it, leaves the processor nothing to guess.
        let mut sum = 0_u64;
        for &before in ways[end.saturating_sub(towels.longest)..end].iter().rev() {
            sum = sum.saturating_add(before * (lengths & 1));
            lengths >>= 1;
        }
        ways[end] = sum;
    }
}

fn stripes(input: &[u8]) -> Parsed<'_, Stripes> {
    let is_colour = |letter| automaton::branch(letter) < COLOURS.len();
    run("`w`, `u`, `b`, `r` or `g`", is_colour).map(<[u8]>::to_vec).parse(input)
}
