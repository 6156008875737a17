//! # Settlers of The North Pole
//!
//! Each acre is open ground, trees or a lumberyard, and changes every minute by what its eight
//! neighbours hold. The resource value is the number of wooded acres times the number of lumberyards.
//! Part one wants it after 10 minutes, and part two after a billion.
//!
//! This is a [cellular automaton], and part one simply runs it. A billion minutes are too many for that.
//! But each map follows from the one before, so once a map comes a second time, everything repeats.
//! That is [cycle detection]. If minute 7 has the same map as minute 4:
//!
//! ```text
//! minute   0  1  2  3  4  5  6  7  8  9  10  11 …
//! map      A  B  C  D  E  F  G  E  F  G  E   F  …
//! ```
//!
//! then any later minute `m` has the map of minute `4 + (m - 4) % 3`. Official maps start to repeat
//! after some hundreds of minutes. We compare whole maps, since different ones can have the same value.
//!
//! The [`plain`] solution counts the neighbours of each acre by itself. We give trees a weight of 1 and
//! lumberyards 16, so that one sum counts both: in hexadecimal, `23` is two lumberyards and three wooded
//! acres. Adding three rows, and then three columns of the result, gives the sum of every 3×3 block.
//!
//! A larger map also takes longer to start repeating. With ten times the acres it may need five times
//! the minutes, and so fifty times the work.
//!
//! ## House rules
//!
//! The area is any rectangle, with nothing beyond its edges. A part is refused if its acres times the
//! minutes that have to be run pass 100 million. For an official map that is 40,000 minutes.
//!
//! The example is from [the puzzle](https://adventofcode.com/2018/day/18), by Eric Wastl.
//!
//! [cellular automaton]: https://en.wikipedia.org/wiki/Cellular_automaton
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, grid};
use common::prelude::*;
use common::search::{Cycle, History};

/// The lumber collection area.
#[derive(Clone, Debug)]
pub struct Area {
    start: Map,
    long_run: Shared<Run>,
}

type Map = Grid<u8>;

/// What is known after running the area for a while.
#[derive(Clone, Debug)]
struct Run {
    /// The resource value at each minute, from 0.
    values: Vec<u64>,
    /// The cycle that ended the run early, if one did.
    cycle: Option<Cycle>,
}

const OPEN: u8 = b'.';
const TREES: u8 = b'|';
const LUMBERYARD: u8 = b'#';

const SHORT_WAIT: usize = 10;
const LONG_WAIT: usize = 1_000_000_000;

/// Every map is kept, at a byte for each acre.
const MAX_ACRE_MINUTES: usize = 100_000_000;

impl Puzzle for Area {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 18;
    const NAME: &str = "settlers-of-the-north-pole";
    const TITLE: &str = "Settlers of The North Pole";
    const SUMMARY: &str = "Watch open ground, trees and lumberyards turn into one another";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1147").part_two("0")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let start = parse::all(input, grid("`.`, `|` or `#`", among(b".|#")))?;
        Ok(Self { start, long_run: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.run(SHORT_WAIT)?.value_at(SHORT_WAIT).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.long_run()?.value_at(LONG_WAIT).into())
    }
}

impl Area {
    fn long_run(&self) -> Result<&Run> {
        self.long_run.get(|| self.run(LONG_WAIT))
    }

    /// Runs up to the last minute, or until a map repeats.
    fn run(&self, last_minute: usize) -> Result<Run> {
        let mut budget =
            Budget::new(MAX_ACRE_MINUTES, || anyhow!("no map has repeated by the work limit"));
        let mut history = History::default();
        let mut values = Vec::new();
        let mut map = self.start.clone();
        loop {
            values.push(resource_value(&map));
            let cycle = history.record(map.clone());
            if cycle.is_some() || values.len() > last_minute {
                return Ok(Run { values, cycle });
            }
            budget.spend(map.cells().len())?;
            map = next_minute(&map);
        }
    }
}

impl Run {
    /// The value at a minute that the run has reached, or that its cycle covers.
    fn value_at(&self, minute: usize) -> u64 {
        self.values[self.cycle.map_or(minute, |cycle| cycle.earliest(minute as u64))]
    }
}

/// Each loop is simple enough for the compiler to turn it into vector instructions.
fn next_minute(map: &Map) -> Map {
    let weights = map.map(|&acre| weight(acre)).bordered(1, 0);
    let width = weights.width();
    let blocks = add_three(&add_three(weights.cells(), width), 1);
    let mut next = map.clone();
    for (y, blocks) in blocks.chunks(width).enumerate() {
        for (acre, block) in next.row_mut(y).iter_mut().zip(blocks) {
            let around = block - weight(*acre);
            *acre = next_acre(*acre, around % 16, around / 16);
        }
    }
    next
}

fn weight(acre: u8) -> u8 {
    u8::from(acre == TREES) + 16 * u8::from(acre == LUMBERYARD)
}

/// The sums of every three numbers that are `gap` places apart.
fn add_three(numbers: &[u8], gap: usize) -> Vec<u8> {
    let triples = numbers.iter().zip(&numbers[gap..]).zip(&numbers[2 * gap..]);
    triples.map(|((first, second), third)| first + second + third).collect()
}

/// What an acre becomes, with so many trees and lumberyards round it.
fn next_acre(acre: u8, trees: u8, lumberyards: u8) -> u8 {
    let grows = (acre == OPEN) & (trees >= 3);
    let is_felled = (acre == TREES) & (lumberyards >= 3);
    let closes = (acre == LUMBERYARD) & ((trees == 0) | (lumberyards == 0));
    let acre = if grows { TREES } else { acre };
    let acre = if is_felled { LUMBERYARD } else { acre };
    if closes { OPEN } else { acre }
}

/// Counting in bytes, a few acres at a time, lets the compiler do many in one instruction.
fn count(map: &Map, kind: u8) -> u64 {
    let in_chunk = |acres: &[u8]| acres.iter().map(|&acre| u8::from(acre == kind)).sum::<u8>();
    map.cells().chunks(224).map(|acres| u64::from(in_chunk(acres))).sum()
}

fn resource_value(map: &Map) -> u64 {
    count(map, TREES) * count(map, LUMBERYARD)
}
