//! Inputs like the official ones, and what those promise.

use std::collections::BTreeSet;
use std::collections::btree_map::{BTreeMap, Entry};
use std::ops::Range;

use common::prelude::*;
use common::shrink::cuts;
use common::text::unlines;

use crate::{Disk, MAX_USED, ROOT};

/// What each directory holds, by name.
type Tree = Vec<BTreeMap<String, Item>>;

#[derive(Clone, Copy)]
enum Item {
    File(u64),
    /// A place in the [`Tree`].
    Directory(usize),
}

impl Generate for Disk {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(185, 4);
        // A few names are used over and over.
        let common: Vec<_> = (0..=count.min(180) / 20).map(|_| word(rng)).collect();
        let name =
            |rng: &mut Rng| if rng.percent(50) { rng.pick(&common).clone() } else { word(rng) };
        let mut tree: Tree = vec![BTreeMap::new()];
        while tree.len() < count {
            let (parent, name, new) = (rng.below(tree.len()), name(rng), tree.len());
            if let Entry::Vacant(place) = tree[parent].entry(name) {
                place.insert(Item::Directory(new));
                tree.push(BTreeMap::new());
            }
        }
        let largest = 300_000 * 185 / count.max(185) as u64;
        for items in &mut tree {
            let files = *rng.pick(&[0, 1, 1, 1, 2, 3]);
            for _ in 0..files.max(usize::from(items.is_empty())) {
                let ending =
                    if rng.percent(55) { format!(".{}", &word(rng)[..3]) } else { String::new() };
                items.entry(name(rng) + &ending).or_insert(Item::File(rng.range(1..=largest)));
            }
        }
        write(tree, rng.range(41_000_000..=49_000_000))
    }

    fn promises(&self) -> Result<()> {
        let used = self.directories()[ROOT].1;
        ensure!(
            used > MAX_USED && used <= 70_000_000,
            "the files fit the disk, but the update does not"
        );
        ensure!(
            write(self.without(0..0), 0).trim_end() == self.log,
            "the log is a depth-first tour, which lists each directory once, in order of name"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let fewer = cuts(self.entries.len()).map(|cut| write(self.without(cut), 41_000_000));
        let rounded = input.lines().filter_map(move |line| {
            let (size, name) = line.split_once(' ')?;
            let unit = 10_u64.pow(size.parse::<u64>().ok()?.checked_ilog10()?);
            let round = size.parse::<u64>().ok()? / unit * unit;
            Some(input.replacen(&format!("\n{line}"), &format!("\n{round} {name}"), 1) + "\n")
        });
        fewer.chain(self.lettered()).chain(rounded)
    }
}

impl Disk {
    /// The log with a letter for each name, in the same order, if there are enough letters.
    fn lettered(&self) -> Option<String> {
        let names: BTreeSet<_> = self.entries[1..].iter().map(|entry| &entry.name).collect();
        let letters: FastMap<_, _> = names.into_iter().zip('a'..='z').collect();
        let mut disk = self.clone();
        for entry in &mut disk.entries[1..] {
            entry.name = letters.get(&entry.name)?.to_string();
        }
        Some(write(disk.without(0..0), 0))
    }

    /// The tree, less some entries and whatever is below them.
    fn without(&self, cut: Range<usize>) -> Tree {
        let mut tree = vec![BTreeMap::new(); self.entries.len()];
        for (index, entry) in self.entries.iter().enumerate().skip(1) {
            if !cut.contains(&index) {
                let item = entry.file_size.map_or(Item::Directory(index), Item::File);
                tree[entry.parent].insert(entry.name.clone(), item);
            }
        }
        tree
    }
}

fn word(rng: &mut Rng) -> String {
    (0..rng.range(3..=8)).map(|_| char::from(*rng.pick(b"bcdfghjlmnpqrstvwz"))).collect()
}

/// The log of a tour, with a file in the root that brings the space in use up to `least`.
fn write(mut tree: Tree, least: u64) -> String {
    const PADDING: &str = "zzz.pad";
    if least > 0 {
        tree[ROOT].remove(PADDING);
        let used = tour(&tree).1;
        if used < least {
            tree[ROOT].insert(PADDING.into(), Item::File(least - used));
        }
    }
    unlines(tour(&tree).0)
}

/// The lines of a depth-first tour, and the size of the files that it lists.
fn tour(tree: &Tree) -> (Vec<String>, u64) {
    let (mut lines, mut used, mut last_depth) = (Vec::new(), 0_u64, 0);
    let mut waiting = vec![("/", ROOT, 1)];
    while let Some((name, directory, depth)) = waiting.pop() {
        lines.extend((depth..=last_depth).map(|_| "$ cd ..".into()));
        lines.extend([format!("$ cd {name}"), "$ ls".into()]);
        last_depth = depth;
        let first_child = waiting.len();
        for (name, &item) in &tree[directory] {
            match item {
                Item::File(size) => {
                    used = used.saturating_add(size);
                    lines.push(format!("{size} {name}"));
                }
                Item::Directory(child) => {
                    waiting.push((name, child, depth + 1));
                    lines.push(format!("dir {name}"));
                }
            }
        }
        waiting[first_child..].reverse();
    }
    (lines, used)
}
