//! # No Space Left On Device
//!
//! A log of `cd` and `ls` commands shows a file system. A directory's size is that of all the files
//! below it. Part one adds up the sizes that are at most 100,000. Part two finds the smallest
//! directory whose deletion leaves 30,000,000 free on a disk of 70,000,000.
//!
//! The [`plain`] solution keeps each file's full path, and adds its size to every directory on it.
//!
//! Here the **tree** lives in one vector (an **arena**), and each entry knows only its parent. A name
//! means something only together with its parent, since different directories share names. An entry
//! always comes after its parent, so one pass from the end adds every size to the parent's just
//! when it is complete, with no recursion.
//!
//! ## House rules
//!
//! The log starts in `/`, and `cd ..` stays there. A directory may be visited or listed more than
//! once, or entered without having been listed; one that is never listed is empty. Names are ASCII
//! without spaces or `/`, and a file's size fits 64 bits. If there is room already, part two's answer
//! is the smallest directory of all. An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/7), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::Range;

use common::parse::{
    self, Parsed, end_of_line, expected, gap, integer, keyword, lines, rejected, run,
};
use common::prelude::*;

/// A file system, as far as a log shows it.
#[derive(Clone, Debug)]
pub struct Disk {
    log: String,
    /// The [`ROOT`], and then the rest as they are first mentioned.
    entries: Vec<Entry>,
}

/// A file or a directory.
#[derive(Clone, Debug)]
struct Entry {
    parent: usize,
    /// Where its name is in the log.
    name: Range<usize>,
    /// `None` for a directory.
    file_size: Option<u64>,
}

const ROOT: usize = 0;

/// The largest directory that part one counts.
const SMALL: u128 = 100_000;

/// The most that may be in use, if the update is to fit.
const MOST_USED: u128 = 70_000_000 - 30_000_000;

impl Puzzle for Disk {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 7;
    const NAME: &str = "no-space-left-on-device";
    const TITLE: &str = "No Space Left On Device";
    const SUMMARY: &str = "Size the directories in a terminal log, and pick one to delete";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("95437").part_two("24933642")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut shell = Shell::new(input);
        parse::all(input, lines(|line| shell.line(line)))?;
        Ok(Self { log: input.to_owned(), entries: shell.entries })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self
            .directories()
            .iter()
            .map(|&(_, size)| size)
            .filter(|&size| size <= SMALL)
            .sum::<u128>()
            .into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(to_delete(&self.directories()).1.into())
    }
}

impl Disk {
    /// Each directory's place among the entries, and its size. The root is first.
    fn directories(&self) -> Vec<(usize, u128)> {
        let mut sizes: Vec<u128> =
            self.entries.iter().map(|it| it.file_size.unwrap_or(0).into()).collect();
        for (index, entry) in self.entries.iter().enumerate().skip(1).rev() {
            sizes[entry.parent] += sizes[index];
        }
        sizes
            .into_iter()
            .enumerate()
            .filter(|&(index, _)| self.entries[index].file_size.is_none())
            .collect()
    }

    fn name(&self, index: usize) -> &str {
        &self.log[self.entries[index].name.clone()]
    }
}

/// The smallest directory that frees enough. The root always does.
fn to_delete(directories: &[(usize, u128)]) -> (usize, u128) {
    let root = directories[ROOT];
    let enough = directories.iter().filter(|&&(_, size)| size + MOST_USED >= root.1);
    *enough.min_by_key(|&&(_, size)| size).unwrap_or(&root)
}

/// What is known while the log is being read.
struct Shell<'a> {
    log_length: usize,
    entries: Vec<Entry>,
    /// The entry with each parent and name.
    known: FastMap<(usize, &'a [u8]), usize>,
    current: usize,
}

#[derive(Clone, Copy)]
enum Line {
    List,
    ToRoot,
    Enter,
    Directory,
}

impl<'a> Shell<'a> {
    fn new(log: &str) -> Self {
        let entries = vec![Entry { parent: ROOT, name: 0..0, file_size: None }];
        let mut known = FastMap::default();
        known.reserve(log.len() / 20);
        Self { log_length: log.len(), entries, known, current: ROOT }
    }

    fn line(&mut self, line: &'a [u8]) -> Parsed<'a, ()> {
        if line.first().is_some_and(u8::is_ascii_digit) {
            let (input, size) = integer.before(gap)(line)?;
            return Ok((self.entry(input, Some(size))?.0, ()));
        }
        let starts = [
            ("$ ls", Line::List),
            ("$ cd /", Line::ToRoot),
            ("$ cd ", Line::Enter),
            ("dir ", Line::Directory),
        ];
        let (mut input, kind) = keyword("`$ cd`, `$ ls`, `dir` or a size", starts)(line)?;
        match (kind, input) {
            (Line::List, _) => {}
            (Line::ToRoot, _) => self.current = ROOT,
            (Line::Enter, [b'.', b'.', rest @ ..]) if end_of_line(rest).is_ok() => {
                (input, self.current) = (rest, self.entries[self.current].parent);
            }
            (Line::Enter, _) => (input, self.current) = self.entry(input, None)?,
            (Line::Directory, _) => (input, _) = self.entry(input, None)?,
        }
        Ok((input, ()))
    }

    /// Reads a name, and finds it in the current directory or else adds it.
    fn entry(&mut self, input: &'a [u8], file_size: Option<u64>) -> Parsed<'a, usize> {
        let (rest, name) = run("a name", |byte| byte.is_ascii_graphic() && byte != b'/')(input)?;
        end_of_line(rest)?;
        if name == b"." || name == b".." {
            return expected(input, "a name");
        }
        let index = *self.known.entry((self.current, name)).or_insert(self.entries.len());
        if index == self.entries.len() {
            let name = self.log_length - input.len()..self.log_length - rest.len();
            self.entries.push(Entry { parent: self.current, name, file_size });
        } else if self.entries[index].file_size != file_size {
            return rejected(input, "this name had another size before, or was of another kind");
        }
        Ok((rest, index))
    }
}
