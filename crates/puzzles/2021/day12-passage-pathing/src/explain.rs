//! The working: where each cave leads, the first few paths, and the paths by their first tunnel.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Cave, Caves, END, START};

/// The most paths that are written out for each part.
const LISTED: usize = 10;

/// The most caves for which the paths are counted again by their first tunnel.
const SMALL_MAP: usize = 14;

impl Explain for Caves {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let exits = exits(self);
        let big = (0..exits.len()).filter(|&cave| self.is_big(cave)).count();
        out.line(format_args!(
            "{}, {} and {}. No path returns to start or goes on from end:",
            counted(self.tunnels.len(), "tunnel"),
            counted(big, "big cave"),
            counted(exits.len() - big - 2, "other small cave"),
        ));
        let leads_on = (0..exits.len()).filter(|&cave| !exits[cave].is_empty());
        let line =
            |cave| format!("{:>7} → {}", self.names.name(cave), names(self, &exits[cave], " "));
        out.list(leads_on.map(line), 13);

        for part in Part::BOTH {
            out.part(part, |out| {
                let total = self.paths(part)?;
                let listed = list_paths(self, &exits, part, out);
                if total > listed {
                    out.line(format_args!("… and {} more", total - listed));
                }
                if exits.len() <= out.limit(SMALL_MAP) && exits[START].len() > 1 {
                    let terms = exits[START].iter().map(|&first| {
                        let paths = starting_with(self, first).paths(part).unwrap_or(0);
                        format!("{paths} by {}", self.names.name(first))
                    });
                    out.line(format_args!("Leaving start: {}", join(terms, " + ")));
                }
                Ok(())
            });
        }
    }
}

/// For each cave, those that a path may go on to.
pub(crate) fn exits(caves: &Caves) -> Vec<Vec<Cave>> {
    let both_ways = caves.tunnels.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
    grouped(caves, both_ways.filter(|&[from, to]| from != END && to != START))
}

/// For each cave, where these one-way steps lead from it.
pub(crate) fn grouped(caves: &Caves, steps: impl Iterator<Item = [Cave; 2]>) -> Vec<Vec<Cave>> {
    let mut exits = vec![Vec::new(); caves.names.len()];
    for [from, to] in steps {
        if !exits[from].contains(&to) {
            exits[from].push(to);
        }
    }
    exits
}

fn names(caves: &Caves, list: &[Cave], separator: &str) -> String {
    join(list.iter().map(|&cave| caves.names.name(cave)), separator)
}

/// Writes out the first paths, and says how many. On a map with more paths or dead ends than could
/// ever be read, it stops early.
fn list_paths(caves: &Caves, exits: &[Vec<Cave>], part: Part, out: &mut Explanation) -> u64 {
    let mut budget = Budget::new(100_000_000, || anyhow!("too many paths"));
    let mut waiting = vec![(vec![START], part == Part::Two)];
    let mut listed = 0;
    while let Some((path, has_spare)) = waiting.pop() {
        let here = path[path.len() - 1];
        let work = (path.len() + 8) * exits[here].len();
        if listed == out.limit(LISTED) || budget.spend(work).is_err() {
            break;
        }
        if here == END {
            out.line(names(caves, &path, ","));
            listed += 1;
        }
        for &next in exits[here].iter().rev() {
            let is_free = caves.is_big(next) || !path.contains(&next);
            if is_free || has_spare {
                waiting.push(([&path[..], &[next]].concat(), has_spare && is_free));
            }
        }
    }
    listed as u64
}

/// The map with no tunnel from `start` but the one to `first`.
fn starting_with(caves: &Caves, first: Cave) -> Caves {
    let mut caves = caves.clone();
    caves.tunnels.retain(|tunnel| !tunnel.contains(&START) || tunnel.contains(&first));
    caves
}
