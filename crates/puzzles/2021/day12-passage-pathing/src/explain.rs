//! The working: where each cave leads, the first few paths, and the paths by their first tunnel.

use std::ops::ControlFlow;

use common::prelude::*;
use common::text::{counted, join};

use crate::walk::Tunnels;
use crate::{Cave, Caves, END, START, budget};

/// The most paths that are written out for each part.
const LISTED: usize = 10;

/// The most small caves for which the paths are counted again by their first tunnel.
const SMALL_MAP: usize = 12;

impl Explain for Caves {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let tunnels = Tunnels::new(self);
        out.line(format_args!(
            "{}, {} and {}. No path returns to start or goes on from end:",
            counted(self.tunnels.len(), "tunnel"),
            counted(self.names.len() - self.small, "big cave"),
            counted(self.small - 2, "other small cave"),
        ));
        let leads_on = (0..self.names.len() as Cave).filter(|&cave| !tunnels.from(cave).is_empty());
        let lines = leads_on.map(|cave| {
            let tunnels = &tunnels;
            std::fmt::from_fn(move |f| {
                let targets = names(self, tunnels.from(cave).iter().copied(), " ");
                write!(f, "{:>7.20} → {targets}", self.name(cave))
            })
        });
        out.list(lines, 13);

        for part in Part::BOTH {
            out.part(part, |out| {
                let total = self.paths(part)?;
                list_paths(self, &tunnels, part, total, out);
                if self.small <= SMALL_MAP && (2..=8).contains(&tunnels.from(START).len()) {
                    let terms = tunnels.from(START).iter().map(|&first| {
                        let paths = starting_with(self, first).paths(part)?;
                        Ok(format!("{paths} by {:.20}", self.name(first)))
                    });
                    let terms: Vec<String> = terms.collect::<Result<_>>()?;
                    out.line(format_args!("Leaving start: {}", join(terms, " + ")));
                }
                Ok(())
            });
        }
    }
}

fn names(caves: &Caves, list: impl Iterator<Item = Cave>, separator: &str) -> String {
    join(list.map(|cave| format!("{:.20}", caves.name(cave))), separator)
}

fn list_paths(caves: &Caves, tunnels: &Tunnels, part: Part, total: u128, out: &mut Explanation) {
    let (mut listed, most) = (0, out.limit(LISTED));
    // These are only samples, so a search that runs out of steps just gives fewer.
    _ = tunnels.each_path(part == Part::Two, &mut budget(10_000_000), |path| {
        out.line(names(caves, path.iter().map(|visit| visit.cave).chain([END]), ","));
        listed += 1;
        if listed < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if total > listed as u128 {
        out.line(format_args!("… and {} more", total - listed as u128));
    }
}

/// The map with no tunnel from `start` but the one to `first`.
fn starting_with(caves: &Caves, first: Cave) -> Caves {
    let mut caves = Caves { counts: Default::default(), ..caves.clone() };
    caves.tunnels.retain(|tunnel| !tunnel.contains(&START) || tunnel.contains(&first));
    caves
}
