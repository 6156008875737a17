//! # If You Give A Seed A Fertilizer
//!
//! Seven maps lead from a seed's number to a location. Each line of a map shifts one range of
//! numbers, and the rest stay as they are. Both parts want the lowest location: part one for a few
//! seeds, and part two reading the same numbers as the starts and lengths of ranges of seeds.
//!
//! The [`plain`] solution follows every seed, and part two has billions.
//!
//! But neighbours travel together until the edge of a line parts them, so **interval splitting**
//! can move whole ranges. A range is cut where lines begin and end, and each piece is shifted as
//! one. The lines are sorted, so that a **binary search** finds the first that matters. Ten ranges
//! become about a hundred, and the answer is the start of the lowest.
//!
//! ## House rules
//!
//! The seven maps come in the usual order, each with at least one line, and no two lines of a map
//! cover the same number. A range of length 0 covers nothing. Numbers fit 64 bits, though a range may
//! run on past them. An odd count of seed numbers stops only part two. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/5), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod ranges;

use common::parse::{self, Parsed, array, blank_line, integer, lines, list, literal};
use common::parse::{newline, preceded, rejected};
use common::prelude::*;
use ranges::{Number, Range, merged, overlap};

/// Each map leads from one of these to the next.
const CATEGORIES: [&str; 8] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

/// The seed numbers and the seven maps.
#[derive(Clone, Debug)]
pub struct Almanac {
    seeds: Vec<Number>,
    maps: Vec<Map>,
}

#[derive(Clone, Debug)]
struct Map {
    /// The lines in the order of the file.
    written: Vec<Line>,
    /// Those that cover something, lowest first.
    sorted: Vec<Line>,
}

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
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, almanac)?)
    }

    fn part_one(&self) -> Result<Answer> {
        let location = |&seed| self.maps.iter().fold(seed, |number, map| map.convert(number));
        Ok(self.seeds.iter().map(location).min().context("there are no seeds")?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let seeds = merged(self.seed_ranges()?);
        let locations = self.maps.iter().fold(seeds, |ranges, map| map.convert_all(&ranges));
        Ok(locations.first().context("every range of seeds is empty")?.start.into())
    }
}

impl Almanac {
    fn seed_ranges(&self) -> Result<Vec<Range>> {
        let (pairs, odd) = self.seeds.as_chunks();
        ensure!(odd.is_empty(), "the last range of seeds has no length");
        Ok(pairs.iter().map(|&[start, length]| start..start + length).collect())
    }
}

impl Map {
    fn convert(&self, number: Number) -> Number {
        let line = self.lines_from(number).first().filter(|line| line.source.contains(&number));
        line.map_or(number, |line| line.convert(number))
    }

    fn convert_all(&self, ranges: &[Range]) -> Vec<Range> {
        let mut pieces = Vec::with_capacity(2 * (ranges.len() + self.sorted.len()));
        for range in ranges {
            let mut rest = range.clone();
            let lines = self.lines_from(range.start).iter();
            for line in lines.take_while(|line| line.source.start < range.end) {
                pieces.push(rest.start..line.source.start);
                pieces.push(line.convert_range(&rest));
                rest.start = line.source.end;
            }
            pieces.push(rest);
        }
        merged(pieces)
    }

    /// The lines that do not end before this number.
    fn lines_from(&self, number: Number) -> &[Line] {
        &self.sorted[self.sorted.partition_point(|line| line.source.end <= number)..]
    }
}

impl Line {
    fn convert(&self, number: Number) -> Number {
        self.destination + (number - self.source.start)
    }

    /// Where the line sends the part of a range that it covers. There must be such a part.
    fn convert_range(&self, range: &Range) -> Range {
        let covered = overlap(range, &self.source);
        self.convert(covered.start)..self.convert(covered.end)
    }
}

fn almanac(input: &[u8]) -> Parsed<'_, Almanac> {
    let (mut input, seeds) = list(" ", number).after("seeds: ")(input)?;
    let mut maps = Vec::new();
    for &[from, to] in CATEGORIES.array_windows() {
        let heading = (literal(from), literal("-to-"), literal(to), literal(" map:"), newline);
        let (rest, map) = preceded((blank_line, heading), map).parse(input)?;
        maps.push(map);
        input = rest;
    }
    Ok((input, Almanac { seeds, maps }))
}

fn map(input: &[u8]) -> Parsed<'_, Map> {
    let line = |[destination, start, length]: [Number; 3]| Line {
        source: start..start + length,
        destination,
    };
    let (rest, written) = lines(array(" ", number).map(line))(input)?;
    let mut sorted = written.clone();
    sorted.retain(|line| !line.source.is_empty());
    sorted.sort_unstable_by_key(|line| line.source.start);
    if sorted.array_windows().any(|[low, high]| high.source.start < low.source.end) {
        return rejected(input, "two lines of this map cover the same number");
    }
    Ok((rest, Map { written, sorted }))
}

fn number(input: &[u8]) -> Parsed<'_, Number> {
    integer::<u64>.map(Number::from).parse(input)
}
