//! # Disk Defragmentation
//!
//! A disk has 128 rows of 128 squares. Each row is the knot hash of a key, a dash and the row's
//! number, and its 1 bits are the used squares. Part one counts those. Part two counts the regions
//! of used squares that are joined by their sides.
//!
//! The [`plain`] solution writes each hash out in binary, and erases one region at a time with a
//! flood fill.
//!
//! The hash is that of day 10, from the crate `aoc2017-knot`, and nearly all the time goes into it.
//! It is a number of 128 bits, whose highest bit is the leftmost square.
//!
//! A twist moves marks about, which is slow. So `places.rs` turns the list inside out, and keeps the
//! place of each mark: the [inverse permutation]. Reversing the first four places is then the same sum
//! for every mark, and vector instructions do it for up to 64 marks at once:
//!
//! ```text
//! mark          0  1  2  3  4
//! its place     2  4  0  1  3
//! afterwards    1  4  3  2  0     a place below 4 becomes 3 - place
//! ```
//!
//! Finding the regions is [connected-component labeling], which the toolbox does a row at a time. It
//! cuts each row into runs of used squares, and joins a run to those that it touches in the row above:
//!
//! ```text
//! hash   bits       runs
//! d4…    11010100   aa.b.c..
//! 55…    01010101   .d.e.f.g    d joins a, e joins b, and f joins c
//! 70…    01110000   .hhh....    h joins both d and e
//! ```
//!
//! That leaves three regions: one of `a`, `b`, `d`, `e` and `h`, one of `c` and `f`, and `g` alone.
//!
//! ## House rules
//!
//! A key has up to 1,000 letters and digits. Spaces round it and the newline are not hashed. The
//! setting `rows` keeps only the top of the disk.
//!
//! The example is from [the puzzle](https://adventofcode.com/2017/day/14), by Eric Wastl.
//!
//! [inverse permutation]: https://en.wikipedia.org/wiki/Permutation#Composition_of_permutations
//! [connected-component labeling]: https://en.wikipedia.org/wiki/Connected-component_labeling

mod explain;
mod generate;
mod mistakes;
mod places;
pub mod plain;

use common::grid::Touch;
use common::parse::{self, checked, name};
use common::prelude::*;

/// The disk that a key describes.
#[derive(Clone, Debug)]
pub struct Disk {
    key: String,
    rows: usize,
    hashes: Shared<Vec<u128>>,
}

const ROWS: Setting = Setting::new("rows", 128, 1..=128, "the height of the disk").tested_at(2);

/// A row has a square for each bit of a hash.
const WIDTH: usize = 128;

impl Puzzle for Disk {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 14;
    const NAME: &str = "disk-defragmentation";
    const TITLE: &str = "Disk Defragmentation";
    const SUMMARY: &str = "Count the used squares of a disk that is made of knot hashes";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("8108").part_two("1242")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[ROWS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let key = checked(name, "a key has at most 1000 characters", |key| key.len() <= 1000);
        let key = parse::all(input, key)?.to_owned();
        Ok(Self { key, rows: settings.get(ROWS)?, hashes: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(count_used(self.hashes()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(count_regions(self.hashes()).into())
    }
}

impl Disk {
    /// The hash of each row, from the top.
    fn hashes(&self) -> &[u128] {
        let hash = |row| places::hash(&format!("{}-{row}", self.key));
        self.hashes.get_or_init(|| (0..self.rows).map(hash).collect())
    }
}

fn count_used(hashes: &[u128]) -> u32 {
    hashes.iter().map(|hash| hash.count_ones()).sum()
}

fn count_regions(hashes: &[u128]) -> usize {
    squares(hashes).regions(Touch::Sides, |&is_used| is_used).count()
}

/// Whether each square is used.
fn squares(hashes: &[u128]) -> Grid<bool> {
    Grid::from_fn(WIDTH, hashes.len(), |Point { x, y }| (hashes[y] >> (WIDTH - 1 - x)) & 1 == 1)
}
