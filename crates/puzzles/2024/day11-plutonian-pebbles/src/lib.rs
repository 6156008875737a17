//! # Plutonian Pebbles
//!
//! At each blink every stone changes: 0 becomes 1, a number with an even count of digits splits in
//! two, and any other is multiplied by 2024. Part one counts the stones after 25 blinks, and part two
//! after 75, when there are far too many to list.
//!
//! No stone affects another, so their order does not matter, and only a few thousand different numbers
//! ever turn up. The [`plain`] solution keeps a count for each number in a hash map, and makes a new
//! map at every blink.
//!
//! That works out and hashes the same numbers over and over. Here a **breadth-first search** does so
//! once: it gives each number an index, and notes the indices that it turns into. The rest is **dynamic
//! programming** on arrays: the stones that a number makes in `n` blinks are the sum of those that its
//! successors make in `n − 1`. A number that first appears after 60 blinks has only 15 to go, and the
//! search finds the late ones last, so each round needs a shorter stretch of the arrays.
//!
//! ## House rules
//!
//! The numbers in the input fit 64 bits. One is multiplied at most twice before it splits, so 128
//! bits hold all that follow. At most two million different ones may turn up in a part. Leading
//! zeros in the input are dropped. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/11), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer, list};
use common::prelude::*;

const FEW_BLINKS: usize = 25;
const MANY_BLINKS: usize = 75;

/// The limit on different numbers.
const MOST_NUMBERS: usize = 2_000_000;

/// Official inputs lead to fewer different numbers than this.
const USUAL_NUMBERS: usize = 4500;

/// The row of stones.
#[derive(Clone, Debug)]
pub struct Stones {
    numbers: Vec<u64>,
    /// The totals for part two, which include part one's.
    all_totals: Shared<Vec<u128>>,
}

/// What turns into what, with each different number known by an index.
struct Graph {
    /// The stones at the start.
    starts: Vec<Index>,
    /// The two stones that each becomes.
    successors: Vec<[Index; 2]>,
    /// For each count of blinks, how many indices are in use by then.
    known: Vec<usize>,
}

type Index = u32;

/// The second successor of a stone that does not split. It counts as no stones.
const NO_STONE: Index = 0;

impl Puzzle for Stones {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 11;
    const NAME: &str = "plutonian-pebbles";
    const TITLE: &str = "Plutonian Pebbles";
    const SUMMARY: &str = "Count stones that change and split at every blink";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("55312")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { numbers: parse::all(input, list(" ", integer))?, all_totals: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.totals(FEW_BLINKS)?[FEW_BLINKS].into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.totals(MANY_BLINKS)?[MANY_BLINKS].into())
    }
}

impl Stones {
    /// How many stones there are after each count of blinks, from none up to this many.
    fn totals(&self, blinks: usize) -> Result<Vec<u128>> {
        let count = |blinks| Graph::explore(&self.numbers, blinks)?.totals();
        // Fewer blinks may stay within the limit on numbers where part two's do not.
        match self.all_totals.get(|| count(MANY_BLINKS)) {
            Ok(totals) if blinks <= MANY_BLINKS => Ok(totals[..=blinks].to_vec()),
            Err(error) if blinks >= MANY_BLINKS => Err(error),
            _ => count(blinks),
        }
    }
}

impl Graph {
    fn explore(stones: &[u64], blinks: usize) -> Result<Self> {
        let mut budget =
            Budget::new(MOST_NUMBERS, || anyhow!("over two million different numbers turn up"));
        let mut indices = FastMap::default();
        indices.reserve(USUAL_NUMBERS);
        // The numbers by index, which are also the search's queue. The first stands in for `NO_STONE`.
        let mut numbers = vec![0];
        let mut index_of = |number, numbers: &mut Vec<u128>| -> Result<Index> {
            let fresh = numbers.len() as Index;
            let index = *indices.entry(number).or_insert(fresh);
            if index == fresh {
                budget.spend(1)?;
                numbers.push(number);
            }
            Ok(index)
        };

        let starts = stones
            .iter()
            .map(|&stone| index_of(stone.into(), &mut numbers))
            .collect::<Result<_>>()?;
        let (mut successors, mut known) = (vec![[NO_STONE; 2]], vec![numbers.len()]);
        for _ in 0..blinks {
            for index in successors.len()..numbers.len() {
                let (left, right) = blink(numbers[index]);
                let left = index_of(left, &mut numbers)?;
                let right = right.map_or(Ok(NO_STONE), |right| index_of(right, &mut numbers))?;
                successors.push([left, right]);
            }
            known.push(numbers.len());
        }
        Ok(Self { starts, successors, known })
    }

    fn totals(&self) -> Result<Vec<u128>> {
        // The stones that each number makes in the blinks so far.
        let mut made = vec![1_u64; self.known[self.known.len() - 1]];
        made[NO_STONE as usize] = 0;
        let (mut next, mut totals) = (made.clone(), vec![self.starts.len() as u128]);
        for &needed in self.known.iter().rev().skip(1) {
            for (sum, &[left, right]) in next.iter_mut().zip(&self.successors[..needed]) {
                *sum = made[left as usize].checked_add(made[right as usize]).or_overflow()?;
            }
            std::mem::swap(&mut made, &mut next);
            totals.push(self.starts.iter().map(|&start| u128::from(made[start as usize])).sum());
        }
        Ok(totals)
    }
}

/// The one or two numbers that a number becomes.
#[inline]
fn blink(number: u128) -> (u128, Option<u128>) {
    match number.checked_ilog10().map(|log| log + 1) {
        None => (1, None),
        Some(digits) if digits.is_multiple_of(2) => {
            let half = 10_u128.pow(digits / 2);
            (number / half, Some(number % half))
        }
        Some(_) => (number * 2024, None),
    }
}
