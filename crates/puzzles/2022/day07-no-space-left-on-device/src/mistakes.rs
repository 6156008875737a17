//! The classic mistakes.

use std::iter::successors;

use common::prelude::*;

use crate::{Disk, MAX_USED, ROOT, SMALL};

const MERGED: &str =
    "directories that share a name, in different places, are added together as one";
const REPLACED: &str = "a directory replaces any earlier one with the same name";
const SHALLOW: &str = "a directory's size leaves out the directories inside it";

/// A directory's index among the entries, and its size.
type Directory = (usize, u128);

pub(crate) fn all() -> Vec<Mistake<Disk>> {
    vec![
        Mistake::in_one(MERGED, |disk| Ok(small(by_name(disk, disk.directories(), |a, b| a + b)))),
        Mistake::in_one(REPLACED, |disk| {
            Ok(small(by_name(disk, disk.directories(), |_, new| new)))
        }),
        Mistake::in_one(REPLACED, |disk| Ok(small(by_name(disk, visits(disk), |_, new| new)))),
        Mistake::in_one(SHALLOW, |disk| {
            let mut sizes = vec![0; disk.entries.len()];
            for entry in &disk.entries {
                sizes[entry.parent] += u128::from(entry.file_size.unwrap_or(0));
            }
            Ok(small(sizes))
        }),
        Mistake::in_one(
            "a small directory inside another small one is not counted again",
            |disk| {
                let sizes = disk.sizes();
                let is_outermost = |it: &Directory| sizes[disk.entries[it.0].parent] > Some(SMALL);
                Ok(small(disk.directories().into_iter().filter(is_outermost).map(|it| it.1)))
            },
        ),
        Mistake::in_one(
            "a directory is counted only at its `cd ..`, so the last ones are lost",
            |disk| {
                let last = visits(disk).last().map(|it| it.0);
                let parent = |&it: &usize| (it != ROOT).then(|| disk.entries[it].parent);
                let mut sizes = disk.sizes();
                successors(last, parent).for_each(|open| sizes[open] = None);
                Ok(small(sizes.into_iter().flatten()))
            },
        ),
        Mistake::in_one("the files that the very last `ls` lists are never added", |disk| {
            let last = visits(disk).last().map(|it| it.0);
            let mut disk = disk.clone();
            for entry in disk.entries.iter_mut().filter(|it| Some(it.parent) == last) {
                entry.file_size = entry.file_size.and(Some(0));
            }
            disk.part_one()
        }),
        Mistake::in_two(MERGED, |disk| {
            let sizes = by_name(disk, disk.directories(), |a, b| a + b);
            smallest(sizes, used(disk).saturating_sub(MAX_USED))
        }),
        Mistake::in_two("the directory has to be as large as the whole update", |disk| {
            smallest(disk.sizes().into_iter().flatten(), 30_000_000)
        }),
        Mistake::in_two(
            "the directory has to be as large as the space that is free already",
            |disk| {
                smallest(
                    disk.sizes().into_iter().flatten(),
                    70_000_000_u128.saturating_sub(used(disk)),
                )
            },
        ),
        Mistake::in_two("only the directories directly inside `/` are considered", |disk| {
            let outer =
                disk.directories().into_iter().filter(|it| disk.entries[it.0].parent == ROOT);
            smallest(outer.map(|it| it.1), used(disk).saturating_sub(MAX_USED))
        }),
        Mistake::in_two("the space in use is given, which is the size of `/`", |disk| {
            Ok(used(disk).into())
        }),
        Mistake::in_two("the space to be freed is given, and not a directory's size", |disk| {
            Ok(used(disk).saturating_sub(MAX_USED).into())
        }),
        Mistake::choice(
            Part::Two,
            "a directory's size is right, but it frees too little, or a smaller one would do",
            |disk| Ok(disk.sizes().into_iter().flatten().collect()),
        ),
    ]
}

fn small(sizes: impl IntoIterator<Item = u128>) -> Answer {
    sizes.into_iter().filter(|&size| size <= SMALL).sum::<u128>().into()
}

fn smallest(sizes: impl IntoIterator<Item = u128>, needed: u128) -> Result<Answer> {
    let enough = sizes.into_iter().filter(|&size| size >= needed);
    Ok(enough.min().context("no directory is large enough")?.into())
}

fn used(disk: &Disk) -> u128 {
    disk.directories()[ROOT].1
}

/// The sizes, when they are kept under bare names.
fn by_name(disk: &Disk, directories: Vec<Directory>, combine: fn(u128, u128) -> u128) -> Vec<u128> {
    let mut sizes = FastMap::default();
    for (index, size) in directories {
        let kept = sizes.entry(&disk.entries[index].name).or_insert(0);
        *kept = combine(*kept, size);
    }
    sizes.into_values().collect()
}

/// The directories in the order of a depth-first tour, which is how an official log enters them.
fn visits(disk: &Disk) -> Vec<Directory> {
    let directories = disk.directories();
    let mut children = vec![Vec::new(); disk.entries.len()];
    for &directory in &directories[1..] {
        children[disk.entries[directory.0].parent].push(directory);
    }
    let mut visits = Vec::new();
    let mut waiting = vec![directories[ROOT]];
    while let Some(directory) = waiting.pop() {
        visits.push(directory);
        waiting.extend(children[directory.0].iter().rev());
    }
    visits
}
