//! # Plutonian Pebbles
//!
//! At each blink every stone changes: 0 becomes 1, a number with an even count of digits splits in
//! two, and any other is multiplied by 2024. Part one counts the stones after 25 blinks, and part
//! two after 75, when there are far too many to list.
//!
//! No stone affects another, so their order does not matter, and only a few thousand different
//! numbers ever turn up. The [`plain`] solution keeps a count for each number in a hash map, and
//! makes a new map at every blink.
//!
//! That works out and hashes the same numbers over and over. We do so only once, in a
//! [breadth-first search] that gives each number an index and notes which numbers it turns into.
//! The rest is [dynamic programming] on arrays: the stones that a number makes in `n` blinks are
//! the sum of those that its successors make in `n − 1`. Here are four blinks of a single 0, worked
//! out column by column:
//!
//! ```text
//!                   stones after this many blinks
//! number  becomes     0   1   2   3   4
//!      0  1           1   1   1   2   4
//!      1  2024        1   1   2   4
//!   2024  20 24       1   2   4
//!     20  2 0         1   2
//!     24  2 4         1   2
//!      2              1
//!      4              1
//! ```
//!
//! A number that first appears late has few blinks left. The search lists such numbers last, so
//! each column is shorter than the one before.
//!
//! ## House rules
//!
//! The numbers in the input fit 64 bits. A number is multiplied at most twice before it splits, so
//! 128 bits hold all that follow. At most two million different numbers may turn up in a part.
//! Leading zeros in the input are dropped. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/11), by Eric Wastl. The
//! puzzle gives no answer for its part two, on which the solver and the plain solution agree.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, integer, list};
use common::prelude::*;

const FEW_BLINKS: usize = 25;
const MANY_BLINKS: usize = 75;

/// The limit on different numbers.
const MAX_NUMBERS: usize = 2_000_000;

/// The row of stones.
#[derive(Clone, Debug)]
pub struct Stones {
    numbers: Vec<u64>,
}

/// The different numbers that have turned up, in the order that they did.
struct Catalogue {
    numbers: Vec<u128>,
    indices: FastMap<u128, Index>,
    budget: Budget,
}

/// A number's place in the catalogue.
type Index = u32;

/// The second successor of a stone that does not split. It counts as no stones.
const NO_STONE: Index = 0;

impl Puzzle for Stones {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 11;
    const NAME: &str = "plutonian-pebbles";
    const TITLE: &str = "Plutonian Pebbles";
    const SUMMARY: &str = "Count stones that change and split at every blink";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("55312")
        .part_two("65601038650482")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { numbers: parse::all(input, list(" ", integer))? })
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
        let mut catalogue = Catalogue::new(blinks);
        let starts = self.numbers.iter().map(|&number| catalogue.index_of(number.into()));
        let starts = starts.collect::<Result<Vec<_>>>()?;
        let mut successors = Vec::with_capacity(catalogue.numbers.capacity());
        successors.push([NO_STONE; 2]);
        // How many numbers have turned up before each blink.
        let mut known = Vec::new();
        for _ in 0..blinks {
            known.push(catalogue.numbers.len());
            for index in successors.len()..catalogue.numbers.len() {
                let (left, right) = blink(catalogue.numbers[index]);
                let left = catalogue.index_of(left)?;
                successors.push([left, right.map_or(Ok(NO_STONE), |it| catalogue.index_of(it))?]);
            }
        }

        // The stones that each number makes in the blinks so far: a column of the table.
        let mut made = vec![1_u64; catalogue.numbers.len()];
        made[NO_STONE as usize] = 0;
        let mut next = made.clone();
        let mut totals = vec![starts.len() as u128];
        for &needed in known.iter().rev() {
            for (sum, &[left, right]) in next.iter_mut().zip(&successors[..needed]) {
                *sum = made[left as usize].checked_add(made[right as usize]).or_overflow()?;
            }
            std::mem::swap(&mut made, &mut next);
            totals.push(starts.iter().map(|&start| u128::from(made[start as usize])).sum());
        }
        Ok(totals)
    }
}

impl Catalogue {
    /// An empty catalogue, but for an unused first entry that stands for [`NO_STONE`].
    fn new(blinks: usize) -> Self {
        // Official inputs lead to up to 75 new numbers a blink.
        let mut numbers = Vec::with_capacity(75 * blinks);
        let mut indices = FastMap::default();
        indices.reserve(numbers.capacity());
        numbers.push(0);
        let budget = Budget::new(MAX_NUMBERS, || anyhow!("too many different numbers turn up"));
        Self { numbers, indices, budget }
    }

    /// The index of a number, which is added if it is new.
    #[inline(always)]
    fn index_of(&mut self, number: u128) -> Result<Index> {
        let fresh = self.numbers.len() as Index;
        let index = *self.indices.entry(number).or_insert(fresh);
        if index == fresh {
            self.budget.spend(1)?;
            self.numbers.push(number);
        }
        Ok(index)
    }
}

/// The one or two numbers that a number becomes.
#[inline(always)]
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
