//! # Crossed Wires
//!
//! Two wires start at a port and wander over a grid. Of the places where they cross, part one wants
//! the least [Manhattan distance] from the port, and part two the fewest steps along both wires.
//!
//! The [`plain`] solution walks each wire a step at a time, and remembers some 150,000 places.
//!
//! But a wire has only about 300 straight segments, so we compare those instead. A segment covers
//! one [interval] of `x` and one of `y`. Two segments meet if their intervals overlap on both axes:
//!
//! ```text
//! . . b . .                  x         y
//! a a X a a       a       0 to 4    1 to 1
//! . . b . .       b       2 to 2    0 to 3
//! . . b . .       both    2 to 2    1 to 1
//! ```
//!
//! The same test finds segments that run along each other, as official ones never do. They can share
//! a great many places, but few of those matter. For part one we keep those nearest to the port. For
//! part two we keep the two ends of the shared stretch, because from one end to the other the total
//! of steps only rises, only falls or stays the same.
//!
//! Every segment of one wire is compared with every segment of the other. So wires with ten times the
//! moves take about a hundred times as long.
//!
//! ## House rules
//!
//! Every place that is on both wires is a crossing, even where they only touch. The port never is,
//! even if both come back to it. A move's length fits 32 bits. Wires of over about 15,000 moves
//! each are past a work limit, and shorter ones may be if they cross very often.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2019/day/3), by Eric Wastl.
//!
//! [Manhattan distance]: https://en.wikipedia.org/wiki/Taxicab_geometry
//! [interval]: https://en.wikipedia.org/wiki/Interval_(mathematics)

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod wire;

use common::parse::{self, Parsed, integer, keyword, list, newline};
use common::prelude::*;
use wire::{Move, PORT, Wire};

/// The two wires.
#[derive(Clone, Debug)]
pub struct Panel {
    wires: [Wire; 2],
    crossings: Shared<Vec<Crossing>>,
}

#[derive(Clone, Copy, Debug)]
struct Crossing {
    place: Vec2,
    /// How far each wire has gone when it first gets here.
    steps: [u64; 2],
}

impl Puzzle for Panel {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 3;
    const NAME: &str = "crossed-wires";
    const TITLE: &str = "Crossed Wires";
    const SUMMARY: &str = "Find the nearest place where two wires cross";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("6").part_two("30"),
        Example::new(include_str!("../example2.txt")).part_one("159").part_two("610"),
        Example::new(include_str!("../example3.txt")).part_one("135").part_two("410"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let wires = parse::all(input, (wire, wire.after(newline)))?;
        Ok(Self { wires: wires.into(), crossings: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.best_by(Crossing::distance)?.distance().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.best_by(Crossing::total_steps)?.total_steps().into())
    }
}

impl Panel {
    /// The crossing with the least score.
    fn best_by(&self, score: fn(&Crossing) -> u64) -> Result<Crossing> {
        self.crossings()?.iter().copied().min_by_key(score).context("the wires never cross")
    }

    fn crossings(&self) -> Result<&Vec<Crossing>> {
        self.crossings.get(|| find_crossings(&self.wires))
    }
}

impl Crossing {
    fn distance(&self) -> u64 {
        self.place.manhattan(PORT)
    }

    fn total_steps(&self) -> u64 {
        self.steps[0] + self.steps[1]
    }
}

/// Every crossing that could be the answer to a part.
fn find_crossings([first, second]: &[Wire; 2]) -> Result<Vec<Crossing>> {
    let mut budget = Budget::new(250_000_000, || anyhow!("the wires are too long and tangled"));
    let mut places = Vec::new();
    for segment in &first.segments {
        budget.spend(second.segments.len())?;
        for shared in second.segments.iter().filter_map(|other| segment.overlap(other)) {
            for place in shared.candidates() {
                // This pays for counting the steps to it, below.
                budget.spend(first.segments.len() + second.segments.len())?;
                places.push(place);
            }
        }
    }
    places.retain(|&place| place != PORT);
    places.sort_unstable();
    places.dedup();
    let crossing = |place| {
        let steps = [first.steps_to(place)?, second.steps_to(place)?];
        Some(Crossing { place, steps })
    };
    Ok(places.into_iter().filter_map(crossing).collect())
}

fn wire(input: &[u8]) -> Parsed<'_, Wire> {
    use Direction::{Down, Left, Right, Up};

    let letters = [("U", Up), ("D", Down), ("L", Left), ("R", Right)];
    let direction = keyword("`U`, `D`, `L` or `R`", letters);
    let one_move = (direction, integer).map(|(direction, length)| Move { direction, length });
    list(",", one_move).map(|moves| Wire::new(&moves)).parse(input)
}
