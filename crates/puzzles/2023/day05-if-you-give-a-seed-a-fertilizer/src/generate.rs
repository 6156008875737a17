//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::{join, unlines};
use common::{Interval, shrink};

use crate::{Almanac, CATEGORIES, Line, Map, Range, has_no_overlap};

/// Official almanacs use the numbers below this.
const NUMBERS: i64 = 1 << 32;

impl Generate for Almanac {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let numbers = if scale.factor() < 0.1 { 100 } else { NUMBERS };
        let map = |[from, to]: &[&str; 2]| {
            let count = scale.count(rng.range(10..=48), 2);
            format!("{from}-to-{to} map:\n{}", unlines(shuffle(rng, numbers, count)))
        };
        let maps = join(CATEGORIES.array_windows().map(map), "\n");
        // The ranges cover about half of the numbers, so location 0 is missed every other time.
        loop {
            let pieces = cut(rng, numbers, 2 * scale.count(10, 1) + 1);
            let mut ranges: Vec<_> = pieces.into_iter().skip(rng.below(2)).step_by(2).collect();
            rng.shuffle(&mut ranges);
            let seeds = ranges.iter().map(|range| format!("{} {}", range.first, range.len()));
            let input = format!("seeds: {}\n\n{maps}", join(seeds, " "));
            if Self::parse(input.trim_end()).and_then(|almanac| almanac.promises()).is_ok() {
                return input;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let seeds = self.seed_ranges()?;
        let lines = || self.maps.iter().flat_map(|map| &map.0);
        let ends = |line: &Line| {
            [line.source.clone(), line.split(&line.source).unwrap_or_default()[1].clone()]
        };
        let fits = |range: Range| !range.is_empty() && u32::try_from(range.end - 1).is_ok();
        ensure!(
            lines().flat_map(ends).chain(seeds.iter().cloned()).all(fits),
            "no range is empty, and every number in one fits 32 bits"
        );
        let seeds: Vec<_> =
            seeds.into_iter().map(|source| Line { source, destination: 0 }).collect();
        ensure!(has_no_overlap(&Map(seeds)), "the ranges of seeds do not overlap");
        ensure!(self.part_two()? != 0.into(), "no seed ends at location 0");
        Ok(())
    }

    /// A tiny almanac, fewer lines, fewer pairs of seed numbers, and then smaller numbers.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let maps = input.split_once('\n').map_or("", |(_, maps)| maps.trim_end());
        let fewer_seeds = shrink::sublists(self.seeds.chunks(2))
            .map(move |pairs| format!("seeds: {}\n{maps}\n", join(pairs.concat(), " ")));
        let smaller = shrink::lines(input).chain(fewer_seeds).chain(shrink::numbers(input, 1));
        std::iter::once(one_range_in_two_lines()).chain(smaller)
    }
}

/// An almanac whose first map sends the halves of a range to different places.
fn one_range_in_two_lines() -> String {
    let map = |&[from, to]: &[&str; 2]| {
        let lines = if from == "seed" { "8 4 2\n1 6 2" } else { "0 0 1" };
        format!("{from}-to-{to} map:\n{lines}\n")
    };
    format!("seeds: 4 4\n\n{}", join(CATEGORIES.array_windows().map(map), "\n"))
}

/// The lines of a map that sends no two numbers to the same place. One piece stays where it is and
/// gets no line, and the pieces on each side of it change places among themselves.
fn shuffle(rng: &mut Rng, numbers: i64, count: usize) -> Vec<String> {
    let mut pieces = cut(rng, numbers, count + 1);
    let unmoved = rng.below(pieces.len());
    rng.shuffle(&mut pieces[..unmoved]);
    rng.shuffle(&mut pieces[unmoved + 1..]);
    let (mut lines, mut destination) = (Vec::new(), 0);
    for piece in pieces {
        lines.push(format!("{destination} {} {}", piece.first, piece.len()));
        destination += piece.len();
    }
    lines.remove(unmoved);
    rng.shuffle(&mut lines);
    lines
}

/// `0..numbers` in order, in about `count` pieces, and at least two.
fn cut(rng: &mut Rng, numbers: i64, count: usize) -> Vec<Interval> {
    let mut edges: Vec<_> = (1..count).map(|_| rng.range(1..=numbers - 1)).collect();
    edges.extend([0, numbers]);
    edges.sort_unstable();
    edges.dedup();
    edges.array_windows().map(|&[start, end]| Interval::new(start, end - 1)).collect()
}
