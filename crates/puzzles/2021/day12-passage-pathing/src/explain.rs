//! The working: where each cave leads, the first few paths, and the paths by their first tunnel.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use common::prelude::*;
use common::text::{counted, join};

use crate::walk::Tunnels;
use crate::{Cave, Caves, END, START, budget, table};

/// The most paths that are written out for each part.
const LISTED: usize = 10;

/// More names than fit on a line.
const NAMES: usize = 60;

pub(crate) fn explain(caves: &Caves, out: &mut Explanation) {
    let tunnels = Tunnels::new(caves);
    out.line(format_args!(
        "{}, {} and {}. No path returns to start or goes on from end:",
        counted(caves.tunnels.len(), "tunnel"),
        counted(caves.names.len() - caves.small, "big cave"),
        counted(caves.small - 2, "other small cave"),
    ));
    let leads_on = (0..caves.names.len() as Cave).filter(|&cave| !tunnels.from(cave).is_empty());
    let lines = leads_on.map(|cave| {
        let tunnels = &tunnels;
        std::fmt::from_fn(move |f| {
            let targets = names(caves, tunnels.from(cave).iter().copied(), " ");
            write!(f, "{:>7.20} → {targets}", caves.name(cave))
        })
    });
    out.list(lines, 13);

    for part in Part::BOTH {
        out.part(part, |out| {
            let total = caves.paths(part)?;
            list_paths(caves, &tunnels, part, total, out);
            if caves.small <= table::WIDTH && (2..=8).contains(&tunnels.from(START).len()) {
                let terms = tunnels.from(START).iter().map(|&first| {
                    let paths = starting_with(caves, first).paths(part)?;
                    Ok(format!("{paths} by {:.20}", caves.name(first)))
                });
                let terms: Vec<String> = terms.collect::<Result<_>>()?;
                out.line(format_args!("Leaving start: {}", join(terms, " + ")));
            }
            out.line(format_args!("Paths in all: {total}"));
            Ok(())
        });
    }
}

fn names(caves: &Caves, list: impl Iterator<Item = Cave>, separator: &str) -> String {
    join(list.take(NAMES).map(|cave| format!("{:.20}", caves.name(cave))), separator)
}

fn list_paths(caves: &Caves, tunnels: &Tunnels, part: Part, total: u128, out: &mut Explanation) {
    let mut listed = 0;
    // These are only samples, so a search that runs out of steps just gives fewer.
    _ = tunnels.each_path(part == Part::Two, &mut budget(10_000_000), |path| {
        out.line(names(caves, path.iter().map(|visit| visit.cave).chain([END]), ","));
        listed += 1;
        if listed < LISTED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if total > listed as u128 {
        out.line(format_args!("… and {} more", total - listed as u128));
    }
}

/// The map with no tunnel from `start` but the one to `first`.
fn starting_with(caves: &Caves, first: Cave) -> Caves {
    let mut caves = Caves { tabled: OnceLock::new(), ..caves.clone() };
    caves.tunnels.retain(|tunnel| !tunnel.contains(&START) || tunnel.contains(&first));
    caves
}
