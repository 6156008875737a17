//! # Disk Fragmenter
//!
//! A line of digits gives the lengths of a disk's files and of the gaps between them. Part one
//! fills the gaps block by block from the end of the disk. Part two moves whole files, the last
//! first, each to the leftmost gap that holds it. The answer is a checksum of where the blocks end
//! up.
//!
//! ```text
//! the map 12213    0..11.222
//! part one         022112...    checksum 23
//! part two         011...222    checksum 45
//! ```
//!
//! The [`plain`] solution lays out every block, and searches from the start of the disk for each
//! file.
//!
//! It is quicker to keep *runs* of blocks, each as a start and a length. The positions in a run are
//! an [arithmetic progression], so its checksum takes no loop: the `222` above adds 2 × (6 + 7 +
//! 8).
//!
//! Part one keeps two pointers, one to the first gap with any room and one to the last file, and
//! moves them towards each other.
//!
//! Part two keeps a pointer into the gaps for each length of file. Gaps only shrink, so a gap that
//! was too small once is too small for good, and no pointer ever goes back. Each search therefore
//! takes [amortised] constant time. The space that a file leaves can be forgotten, because all the
//! files still to move are left of it. Above, `222` would fit where `11` was, but it has already
//! had its turn.
//!
//! ## House rules
//!
//! The map is one line of digits, and may end with a gap. A file of no blocks uses up an ID, and
//! the gaps on either side of it are one gap. An input is at most 32 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/9), by Eric Wastl.
//!
//! [arithmetic progression]: https://en.wikipedia.org/wiki/Arithmetic_progression
//! [amortised]: https://en.wikipedia.org/wiki/Amortized_analysis

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, run};
use common::prelude::*;

/// The disk before anything moves.
#[derive(Clone, Debug)]
pub struct Disk {
    /// The length of each file, and of the gap after it. A file's ID is its index.
    lengths: Vec<[u8; 2]>,
}

/// Some blocks in a row.
#[derive(Clone, Copy, Debug)]
struct Run {
    start: u32,
    length: u32,
}

impl Puzzle for Disk {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 9;
    const NAME: &str = "disk-fragmenter";
    const TITLE: &str = "Disk Fragmenter";
    const SUMMARY: &str = "Compact the files on a disk, and work out its checksum";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1928").part_two("2858")];
    const SPACES: Spaces = Spaces::Trimmed;
    // This also keeps positions within 32 bits, and the checksum of a run within 64.
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let digits = run("a digit", |byte| byte.is_ascii_digit());
        Ok(Self::new(parse::all(input, digits)?))
    }

    fn part_one(&self) -> Result<Answer> {
        let mut checksum = 0;
        self.move_blocks(|id, run| checksum += run.checksum(id));
        Ok(checksum.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let mut checksum = 0;
        self.move_files(|id, run| checksum += run.checksum(id));
        Ok(checksum.into())
    }
}

impl Disk {
    fn new(digits: &[u8]) -> Self {
        let (pairs, last) = digits.as_chunks();
        let pairs = pairs.iter().copied().chain(last.iter().map(|&file| [file, b'0']));
        Self { lengths: pairs.map(|pair| pair.map(|digit| digit - b'0')).collect() }
    }

    /// Each file with its ID, from right to left.
    fn files(&self) -> impl Iterator<Item = (usize, Run)> {
        let mut start: u32 = self.lengths.as_flattened().iter().map(|&it| u32::from(it)).sum();
        self.lengths.iter().enumerate().rev().map(move |(id, &[file, gap])| {
            start -= u32::from(file + gap);
            (id, Run { start, length: file.into() })
        })
    }

    /// The gaps from left to right. Those on both sides of an empty file are one.
    fn gaps(&self) -> Vec<Run> {
        let mut gaps = Vec::<Run>::with_capacity(self.lengths.len());
        let mut start = 0;
        for [file, gap] in self.lengths.iter().map(|pair| pair.map(u32::from)) {
            match gaps.last_mut() {
                Some(last) if file == 0 => last.length += gap,
                _ => gaps.push(Run { start: start + file, length: gap }),
            }
            start += file + gap;
        }
        gaps
    }

    /// Compacts block by block, and tells `place` the ID and the final place of each piece of a file.
    fn move_blocks(&self, mut place: impl FnMut(usize, Run)) {
        let mut gaps = self.gaps();
        let mut next = 0;
        for (id, mut file) in self.files() {
            // The last gap is right of every file with any blocks, so the search stops by then.
            while file.length > 0 && gaps[next].start < file.start {
                let piece = gaps[next].take(file.length);
                place(id, piece);
                file.length -= piece.length;
                if gaps[next].length == 0 {
                    next += 1;
                }
            }
            place(id, file);
        }
    }

    /// Compacts file by file, and tells `place` the ID and the final place of each.
    fn move_files(&self, mut place: impl FnMut(usize, Run)) {
        let mut gaps = self.gaps();
        // For each length of file, the first gap that is not known to be too small.
        let mut first_fit = [0; 10];
        for (id, file) in self.files() {
            let next = &mut first_fit[file.length as usize];
            *next += gaps[*next..].iter().take_while(|gap| gap.length < file.length).count();
            match gaps.get_mut(*next) {
                Some(gap) if gap.start < file.start => place(id, gap.take(file.length)),
                _ => place(id, file),
            }
        }
    }
}

impl Run {
    /// Cuts this many blocks off the front, or all that there are.
    fn take(&mut self, wanted: u32) -> Self {
        let front = Self { start: self.start, length: self.length.min(wanted) };
        self.start += front.length;
        self.length -= front.length;
        front
    }

    /// The sum of the blocks' positions, times a file's ID.
    fn checksum(self, id: usize) -> u128 {
        let (start, length) = (u64::from(self.start), u64::from(self.length));
        (id as u64 * (length * start + (length * length - length) / 2)).into()
    }
}
