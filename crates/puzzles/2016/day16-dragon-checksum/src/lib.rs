//! # Dragon Checksum
//!
//! Some binary digits grow until they fill a disk: each step adds a 0, and then all the earlier
//! digits, reversed and flipped. The checksum turns each equal pair into 1 and each unequal pair
//! into 0, again and again until its length is odd. The disk holds 272 digits in part one, and
//! 35,651,584 in part two.
//!
//! The [`plain`] solution builds the disk. Two observations let us do without it.
//!
//! **A digit of the checksum is a [parity bit].** A pair gives 1 if it has an even number of ones,
//! and after further halvings the same is true of a chunk of 4, 8 or 16 digits. The example's disk
//! of 20 is halved twice, so its chunks have 4 digits:
//!
//! ```text
//! chunk      1000   0011   1100   1000   0111
//! ones          1      2      2      1      3
//! checksum      0      1      1      0      0
//! ```
//!
//! **Ones can be counted by folding.** The digits after a joining 0 mirror those before it,
//! flipped. So each digit and its mirror image have exactly one 1 between them. Here are those 20
//! digits again, split round the last joining 0:
//!
//! ```text
//! 100   00011110   0   10000111
//! rest  8 digits       their mirror image
//! ```
//!
//! The mirrored digits hold 8 ones, whatever they are. The rest is a shorter start of the same
//! disk, so we fold that in its turn, until it lies within the input. About twenty folds are enough to
//! count the ones up to any place on the larger disk. The ones in a chunk are then the difference
//! of two such [prefix sums].
//!
//! ## House rules
//!
//! The input may have any length, and is cut short if the disk is smaller. The settings `disk` and
//! `disk2` are the lengths of the two disks. A disk of odd length cannot be split into pairs, and
//! so has no checksum. A checksum may have up to a million digits.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/16), by Eric Wastl.
//!
//! [parity bit]: https://en.wikipedia.org/wiki/Parity_bit
//! [prefix sums]: https://en.wikipedia.org/wiki/Prefix_sum

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, run};
use common::prelude::*;

/// The digits that the data grows from, and the length of the disk in each part.
#[derive(Clone, Debug)]
pub struct Dragon {
    initial: Vec<bool>,
    disks: [u64; 2],
}

const DISK: Setting = Setting::new("disk", 272, 2..=1 << 60, "the length of the disk in part one");
const DISK_TWO: Setting =
    Setting::new("disk2", 35_651_584, 2..=1 << 60, "a length that part one ignores")
        .tested_at(1088);

const MAX_CHUNKS: u64 = 1_000_000;

impl Puzzle for Dragon {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 16;
    const NAME: &str = "dragon-checksum";
    const TITLE: &str = "Dragon Checksum";
    const SUMMARY: &str = "Fill a disk with a dragon curve and work out its checksum";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .set(&[("disk", 20)])
        .part_one("01100")
        .part_two("10111110011110111")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[DISK, DISK_TWO];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let digits = parse::all(input, run("`0` or `1`", |byte| matches!(byte, b'0' | b'1')))?;
        Ok(Self {
            initial: digits.iter().map(|&digit| digit == b'1').collect(),
            disks: [settings.get(DISK)?, settings.get(DISK_TWO)?],
        })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.checksum(self.disks[0])?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.checksum(self.disks[1])?.into())
    }
}

impl Dragon {
    fn checksum(&self, disk: u64) -> Result<String> {
        Ok(self.ones_by_chunk(disk)?.into_iter().map(checksum_digit).collect())
    }

    /// How many ones there are in each of the chunks that become one digit of the checksum.
    fn ones_by_chunk(&self, disk: u64) -> Result<Vec<u64>> {
        ensure!(disk.is_multiple_of(2), "a disk of odd length cannot be split into pairs");
        let size = chunk_size(disk);
        let chunks = disk / size;
        ensure!(chunks <= MAX_CHUNKS, "the checksum would have more than a million digits");

        let sums = prefix_sums(&self.initial);
        let ones =
            |chunk| ones_before((chunk + 1) * size, &sums) - ones_before(chunk * size, &sums);
        Ok((0..chunks).map(ones).collect())
    }
}

/// The largest power of two that divides the disk's length.
fn chunk_size(disk: u64) -> u64 {
    1 << disk.trailing_zeros()
}

fn checksum_digit(ones: u64) -> char {
    if ones.is_multiple_of(2) { '1' } else { '0' }
}

/// The number of ones among the first 0, 1, 2 and so on of the digits.
fn prefix_sums(digits: &[bool]) -> Vec<u64> {
    let mut sums = vec![0];
    for (index, &digit) in digits.iter().enumerate() {
        sums.push(sums[index] + u64::from(digit));
    }
    sums
}

/// The number of ones among the first `end` digits of the disk, given the input's prefix sums.
fn ones_before(mut end: u64, sums: &[u64]) -> u64 {
    // The joining zeros that the data is folded at have the indices n, 2n + 1, 4n + 3 and so on,
    // where n is the input's length. We start beyond the end, and come back through them.
    let initial_length = sums.len() as u64 - 1;
    let mut fold = initial_length;
    while fold < end {
        fold = 2 * fold + 1;
    }
    let mut ones = 0;
    while end > initial_length {
        fold /= 2;
        if fold < end {
            let mirrored = end - fold - 1;
            ones += mirrored;
            end = fold - mirrored;
        }
    }
    ones + sums[end as usize]
}
