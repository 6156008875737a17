//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::search::breadth_first;
use common::text::unlines;

use crate::explain::exits;
use crate::{Caves, END, START};

/// The most tunnels on an official map.
const USUAL_TUNNELS: usize = 25;

/// The fewest paths in part one of an official map, and the most in part two.
const MIN_PATHS: u64 = 3_000;
const MAX_PATHS: u64 = 155_000;

/// The most caves that a larger scale adds. The map then stays within the limit.
const MAX_CORRIDOR: usize = 240;

impl Generate for Caves {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let wanted = scale.count(rng.range(22..=USUAL_TUNNELS), 5);
        let count = wanted.min(USUAL_TUNNELS);
        let mut names = shuffled_names(rng);
        let big: Vec<_> = names.drain(..=count / 8).map(|name| name.to_uppercase()).collect();
        let small: Vec<_> = names.drain(..2 + count / 5).collect();

        let mut possible = Vec::new();
        let inner: Vec<&str> = small.iter().chain(&big).map(String::as_str).collect();
        for (index, &cave) in inner.iter().enumerate() {
            let others = inner[..index.min(small.len())].iter().copied().chain(["start", "end"]);
            possible.extend(others.map(|other| [cave, other]));
        }
        let fewest = if count >= 22 { MIN_PATHS } else { 2 };
        let mut tunnels = loop {
            rng.shuffle(&mut possible);
            let caves = Self::parse(&write(&possible[..count])).ok();
            let with_a_big_cave =
                caves.filter(|caves| (0..caves.names.len()).any(|cave| caves.is_big(cave)));
            let kept = with_a_big_cave.filter(|caves| caves.promises().is_ok());
            let counts =
                kept.and_then(|caves| caves.paths(Part::One).ok().zip(caves.paths(Part::Two).ok()));
            if counts.is_some_and(|(one, two)| fewest <= one && one < two && two <= MAX_PATHS) {
                break possible[..count].to_vec();
            }
        };

        // More tunnels among the same caves would multiply the paths, so they form a long way
        // round.
        if wanted > count + 1 {
            let corridor = names.iter().take(MAX_CORRIDOR.min(wanted - count - 1));
            let mut route = vec!["start"];
            route.extend(corridor.map(String::as_str).chain(["end"]));
            tunnels.extend(route.array_windows::<2>());
            rng.shuffle(&mut tunnels);
        }
        // `start` and `end` stand on either side of the dash, like any other cave.
        for tunnel in &mut tunnels {
            rng.shuffle(tunnel);
        }
        write(&tunnels)
    }

    fn promises(&self) -> Result<()> {
        self.check().context("the map has a start, an end, and no two big caves side by side")?;
        let mut others = END + 1..self.names.len();
        ensure!(others.all(|cave| self.names.name(cave).len() == 2), "names have two letters");
        let mut seen = FastSet::default();
        for &[a, b] in &self.tunnels {
            let ends = [a.min(b), a.max(b)];
            ensure!(a != b && seen.insert(ends), "a tunnel joins two caves, and is listed once");
            ensure!(ends != [START, END], "no tunnel joins start to end");
        }
        let exits = exits(self);
        let mut reached = breadth_first([START], |&cave| exits[cave].clone());
        ensure!(reached.any(|(cave, _)| cave == END), "a path exists");
        ensure!(
            exits[START].iter().all(|&cave| !exits[cave].is_empty()),
            "no cave is joined only to start"
        );
        Ok(())
    }
}

/// The two-letter names, apart from those that a search for text would find in `start` or `end`.
fn shuffled_names(rng: &mut Rng) -> Vec<String> {
    let pairs = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| String::from_iter([a, b])));
    let mut names: Vec<_> = pairs.filter(|name| !"start end".contains(name)).collect();
    rng.shuffle(&mut names);
    names
}

fn write(tunnels: &[[&str; 2]]) -> String {
    unlines(tunnels.iter().map(|tunnel| tunnel.join("-")))
}
