//! # No Space Left On Device
//!
//! A log of `cd` and `ls` commands shows a file system. A directory's size is that of all the files
//! below it. Part one adds up the sizes that are at most 100,000. Part two finds the smallest
//! directory whose deletion leaves 30,000,000 free on a disk of 70,000,000.
//!
//! The [`plain`] solution keeps each file's full path, and adds its size to every directory on that
//! path.
//!
//! Here the [tree] is one list of entries, each of which knows the index of its [parent]. Different
//! directories share names, so an entry is looked up by its parent and its name together. An entry
//! always comes after its parent in the list. So we go through the list backwards and add each size
//! to the parent's: by the time we reach a directory, its size is complete.
//!
//! ```text
//! index  name  parent  file  size
//!   0    /                   25 + 100 = 125
//!   1    a       0           20 + 5 = 25
//!   2    f       0     100
//!   3    a       1           20
//!   4    g       1       5
//!   5    h       3      20
//! ```
//!
//! ## House rules
//!
//! The log starts in `/`, and `cd ..` stays there. A directory may be visited or listed more than
//! once, or entered without having been listed; one that is never listed is empty. Names are ASCII
//! without spaces or `/`, and a file's size fits 64 bits. If there is room already, part two's
//! answer is the smallest directory of all. An input may be up to 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/7), by Eric Wastl.
//!
//! [tree]: https://en.wikipedia.org/wiki/Tree_(data_structure)
//! [parent]: https://en.wikipedia.org/wiki/Parent_pointer_tree

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, alt, error_at, gap, integer, keyword, lines, run};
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
    name: String,
    /// `None` for a directory.
    file_size: Option<u64>,
}

#[derive(Clone, Copy)]
enum Line<'a> {
    Cd(&'a str),
    Ls,
    /// A name in a listing, with its size if it is a file.
    Listed(&'a str, Option<u64>),
}

const ROOT: usize = 0;

/// The largest directory that part one counts.
const SMALL: u128 = 100_000;

/// The most that may be in use, if the update is to fit.
const MAX_USED: u128 = 70_000_000 - 30_000_000;

impl Puzzle for Disk {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 7;
    const NAME: &str = "no-space-left-on-device";
    const TITLE: &str = "No Space Left On Device";
    const SUMMARY: &str = "Work out the sizes of the directories in a terminal log";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("95437").part_two("24933642")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut entries = vec![Entry { parent: ROOT, name: String::new(), file_size: None }];
        let mut known = FastMap::default();
        known.reserve(input.len() / 20);
        // The index of the entry with this parent and name, which is added if it is new.
        let mut find = |parent, name, file_size| {
            ensure!(
                is_name(name),
                error_at(input, name, "a name is not `.` or `..`, and has no `/`")
            );
            let index = *known.entry((parent, name)).or_insert(entries.len());
            if index == entries.len() {
                entries.push(Entry { parent, name: name.to_owned(), file_size });
            }
            let clash = "this name had another size before, or was of another kind";
            ensure!(entries[index].file_size == file_size, error_at(input, name, clash));
            Ok(index)
        };

        let mut path = Vec::new();
        for line in parse::all(input, lines(line))? {
            let current = path.last().copied().unwrap_or(ROOT);
            match line {
                Line::Cd("/") => path.clear(),
                Line::Cd("..") => _ = path.pop(),
                Line::Cd(name) => path.push(find(current, name, None)?),
                Line::Ls => {}
                Line::Listed(name, file_size) => _ = find(current, name, file_size)?,
            }
        }
        Ok(Self { log: input.to_owned(), entries })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.sizes().into_iter().flatten().filter(|&size| size <= SMALL).sum::<u128>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let sizes: Vec<_> = self.sizes().into_iter().flatten().collect();
        // Deleting the root always frees enough, so there is an answer.
        Ok(sizes.iter().copied().filter(|size| sizes[ROOT] - size <= MAX_USED).min().into())
    }
}

impl Disk {
    /// The size of each entry that is a directory.
    fn sizes(&self) -> Vec<Option<u128>> {
        let mut sizes = vec![0; self.entries.len()];
        for (index, entry) in self.entries.iter().enumerate().skip(1).rev() {
            sizes[entry.parent] += entry.file_size.map_or(sizes[index], u128::from);
        }
        let entries = self.entries.iter().zip(sizes);
        entries.map(|(entry, size)| entry.file_size.is_none().then_some(size)).collect()
    }
}

fn is_name(name: &str) -> bool {
    name != "." && name != ".." && !name.contains('/')
}

fn line(input: &[u8]) -> Parsed<'_, Line<'_>> {
    let cd = word.after("$ cd ").map(Line::Cd);
    let ls = keyword("`$ cd`, `$ ls`, `dir` or a size", [("$ ls", Line::Ls)]);
    let directory = word.after("dir ").map(|name| Line::Listed(name, None));
    let file = (integer, word.after(gap)).map(|(size, name)| Line::Listed(name, Some(size)));
    alt((cd, directory, file, ls)).parse(input)
}

fn word(input: &[u8]) -> Parsed<'_, &str> {
    run("a name", |byte| byte.is_ascii_graphic()).map_opt(|it| str::from_utf8(it).ok()).parse(input)
}
