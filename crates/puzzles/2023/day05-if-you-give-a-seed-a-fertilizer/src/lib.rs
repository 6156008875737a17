//! # If You Give A Seed A Fertilizer
//!
//! Seven maps lead from a seed's number to a location. Each line of a map shifts one range of
//! numbers, and the rest stay as they are. Both parts want the lowest location: part one for a few
//! seeds, and part two reading the same numbers as the starts and lengths of ranges of seeds.
//!
//! The [`plain`] solution follows every seed, and part two has billions.
//!
//! But neighbouring seeds travel together until the edge of a line comes between them, so we can
//! move whole [intervals] at once. With a map's lines sorted, a [binary search] finds the first that
//! meets a range, and we cut the range up from there. A piece that a line covers is shifted, and
//! any other stays as it is. Here the seeds 10 to 29 go through a map with two lines:
//!
//! ```text
//! line       covers     piece       becomes
//!                       10 to 14    10 to 14
//! 70 15 5    15 to 19   15 to 19    70 to 74
//!                       20 to 24    20 to 24
//! 0 25 20    25 to 44   25 to 29     0 to 4
//! ```
//!
//! After seven maps, ten ranges have become about a hundred, and the answer is the lowest start.
//! Part one is the same, with ranges of one seed each.
//!
//! ## House rules
//!
//! The seven maps come in the usual order, each with at least one line, and no two lines of a map
//! cover the same number. A range of length 0 covers nothing. Numbers fit 64 bits, though a range
//! may run on past them. An odd count of seed numbers stops only part two.
//!
//! An input is at most 4 MiB. A part gives up if a map makes over two million ranges.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/5), by Eric Wastl.
//!
//! [intervals]: https://en.wikipedia.org/wiki/Interval_(mathematics)
//! [binary search]: https://en.wikipedia.org/wiki/Binary_search

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, array, blank_line, checked, integer, lines, list, newline};
use common::prelude::*;

/// Each map leads from one of these to the next.
const CATEGORIES: [&str; 8] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

/// Wide enough that a 64-bit start plus a 64-bit length, shifted seven times, never overflows.
type Number = u128;
type Range = std::ops::Range<Number>;

/// The seed numbers and the seven maps.
#[derive(Clone, Debug)]
pub struct Almanac {
    seeds: Vec<Number>,
    maps: Vec<Map>,
}

/// A map's lines, in the order of the file.
#[derive(Clone, Debug)]
struct Map(Vec<Line>);

/// A line of a map: it sends the numbers in `source` to those from `destination` on.
#[derive(Clone, Debug)]
struct Line {
    source: Range,
    destination: Number,
}

impl Puzzle for Almanac {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 5;
    const NAME: &str = "if-you-give-a-seed-a-fertilizer";
    const TITLE: &str = "If You Give A Seed A Fertilizer";
    const SUMMARY: &str = "Send seeds through seven maps to find the lowest location";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("35").part_two("46")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, almanac)?)
    }

    fn part_one(&self) -> Result<Answer> {
        self.lowest_location(self.seeds.iter().map(|&seed| seed..seed + 1).collect())
    }

    fn part_two(&self) -> Result<Answer> {
        self.lowest_location(self.seed_ranges()?)
    }
}

impl Almanac {
    fn seed_ranges(&self) -> Result<Vec<Range>> {
        let (pairs, odd) = self.seeds.as_chunks();
        ensure!(odd.is_empty(), "the last range of seeds has no length");
        Ok(pairs.iter().map(|&[start, length]| start..start + length).collect())
    }

    fn lowest_location(&self, seeds: Vec<Range>) -> Result<Answer> {
        let lowest = self.locations(seeds)?.iter().map(|range| range.start).min();
        Ok(lowest.context("every range of seeds is empty")?.into())
    }

    fn locations(&self, seeds: Vec<Range>) -> Result<Vec<Range>> {
        self.maps.iter().try_fold(seeds, |ranges, map| map.convert(ranges))
    }
}

impl Map {
    /// Where the map sends these ranges, one after another. No range in the result is empty.
    fn convert(&self, ranges: Vec<Range>) -> Result<Vec<Range>> {
        let mut budget = Budget::new(2_000_000, || anyhow!("the maps make too many ranges"));
        let lines = self.sorted();
        let mut converted = Vec::new();
        for mut range in ranges {
            let count = converted.len();
            let first = lines.partition_point(|line| line.source.end <= range.start);
            for line in &lines[first..] {
                let Some([below, moved, above]) = line.split(&range) else { break };
                converted.extend([below, moved].into_iter().filter(|piece| !piece.is_empty()));
                range = above;
            }
            if !range.is_empty() {
                converted.push(range);
            }
            budget.spend(converted.len() - count)?;
        }
        Ok(converted)
    }

    /// The lines that cover anything, lowest first.
    fn sorted(&self) -> Vec<&Line> {
        let mut lines: Vec<_> = self.0.iter().filter(|line| !line.source.is_empty()).collect();
        lines.sort_unstable_by_key(|line| line.source.start);
        lines
    }
}

impl Line {
    /// If the line covers some of a range: the piece below the line, the covered piece in its new
    /// place, and the piece above the line.
    fn split(&self, range: &Range) -> Option<[Range; 3]> {
        let (start, end) = (range.start.max(self.source.start), range.end.min(self.source.end));
        let shift = |number| self.destination + (number - self.source.start);
        (start < end).then(|| [range.start..start, shift(start)..shift(end), end..range.end])
    }
}

fn almanac(input: &[u8]) -> Parsed<'_, Almanac> {
    let (mut input, seeds) = list(" ", integer::<u64>.map(Number::from)).after("seeds: ")(input)?;
    let mut maps = Vec::new();
    for &[from, to] in CATEGORIES.array_windows() {
        let heading = blank_line.before(from).before("-to-").before(to).before(" map:");
        let map = lines(line).map(Map);
        let map = checked(map, "two lines of this map cover the same number", has_no_overlap);
        let (rest, map) = map.after(heading.before(newline))(input)?;
        maps.push(map);
        input = rest;
    }
    Ok((input, Almanac { seeds, maps }))
}

fn has_no_overlap(map: &Map) -> bool {
    map.sorted().array_windows().all(|[low, high]| low.source.end <= high.source.start)
}

fn line(input: &[u8]) -> Parsed<'_, Line> {
    let (rest, [destination, start, length]) = array(" ", integer::<u64>.map(Number::from))(input)?;
    Ok((rest, Line { source: start..start + length, destination }))
}
