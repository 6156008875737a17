//! # Code Chronicle
//!
//! The input is drawings of locks, whose pins hang from the top, and of keys, whose teeth rise from
//! the bottom. The task is to count the pairs of a lock and a key that overlap in no column.
//!
//! The [`plain`] solution measures the five columns of each drawing, and adds the heights pair by
//! pair.
//!
//! But the heights are not needed: a key fits a lock exactly when no cell is filled in both
//! drawings. With each drawing as a [bitmask], that is one `&`. Here are the five inner rows of a
//! pair that clash in one cell:
//!
//! ```text
//! lock      key       lock & key
//! ##.##     .....     00000
//! .#.#.     ..#..     00000
//! .#...     #.#..     00000
//! .#...     ###.#     01000
//! .....     ###.#     00000
//! ```
//!
//! Every lock is tried with every key, so ten times the drawings make a hundred times the pairs.
//!
//! ## House rules
//!
//! A drawing is 5 cells wide and 7 high. A lock's top row is full and its bottom row empty, a key's
//! are the reverse, and no column has a hole. A drawing that is repeated counts each time. There
//! may be up to four billion pairs to try.
//!
//! The example is our own, for [the puzzle](https://adventofcode.com/2024/day/25) by Eric Wastl.
//!
//! [bitmask]: https://en.wikipedia.org/wiki/Mask_(computing)

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, among, array, blocks, byte, newline, rejected};
use common::prelude::*;

/// The drawings, sorted into locks and keys.
#[derive(Clone, Debug)]
pub struct Schematics {
    locks: Vec<Shape>,
    keys: Vec<Shape>,
}

/// One bit for each cell of a drawing's five inner rows. The bottom right cell is the lowest bit.
type Shape = u32;

const WIDTH: usize = 5;
const INNER_ROWS: usize = 5;
const FULL_ROW: Shape = (1 << WIDTH) - 1;

#[derive(Clone, Copy)]
enum Kind {
    Lock,
    Key,
}

impl Puzzle for Schematics {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 25;
    const NAME: &str = "code-chronicle";
    const TITLE: &str = "Code Chronicle";
    const SUMMARY: &str = "Count the pairs of a lock and a key that fit";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("2").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let (mut locks, mut keys) = (Vec::new(), Vec::new());
        let sort = |(kind, shape)| match kind {
            Kind::Lock => locks.push(shape),
            Kind::Key => keys.push(shape),
        };
        parse::all(input, blocks(drawing.map(sort)))?;
        Ok(Self { locks, keys })
    }

    fn part_one(&self) -> Result<Answer> {
        // The budget also keeps the count within 32 bits.
        let mut budget = Budget::new(4_000_000_000, || anyhow!("there are too many pairs to try"));
        budget.spend(self.locks.len().saturating_mul(self.keys.len()))?;
        let fits = |&lock| self.keys.iter().map(|&key| u32::from(fit(lock, key))).sum::<u32>();
        Ok(self.locks.iter().map(fits).sum::<u32>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

fn fit(lock: Shape, key: Shape) -> bool {
    lock & key == 0
}

fn drawing(input: &[u8]) -> Parsed<'_, (Kind, Shape)> {
    let (mut rest, top) = row(input)?;
    let (mut shape, mut bottom) = (0, 0);
    for _ in 0..=INNER_ROWS {
        shape = shape << WIDTH | bottom;
        (rest, bottom) = row.after(newline)(rest)?;
    }
    // A column has no hole if moving it one row towards its base fills nothing new.
    let (kind, moved) = match (top, bottom) {
        (FULL_ROW, 0) => (Kind::Lock, shape << WIDTH & ((1 << (WIDTH * INNER_ROWS)) - 1)),
        (0, FULL_ROW) => (Kind::Key, shape >> WIDTH),
        _ => return rejected(input, "of the top and bottom rows, one must be full and one empty"),
    };
    if moved & !shape != 0 {
        return rejected(input, "this drawing has a column with a hole in it");
    }
    Ok((rest, (kind, shape)))
}

#[inline]
fn row(input: &[u8]) -> Parsed<'_, Shape> {
    let cell = byte("`#` or `.`", among(b"#."));
    let (rest, cells): (_, [u8; WIDTH]) = array("", cell)(input)?;
    Ok((rest, cells.iter().fold(0, |bits, &cell| bits << 1 | Shape::from(cell == b'#'))))
}
