//! One search, in which the robot remembers the digits that it has visited.

use common::grid::Touch;
use common::prelude::*;
use common::search::breadth_first;

use crate::{Ducts, WALL};

/// The fewest steps to a state in which the work is done.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let Ducts { map, stops, .. } = Ducts::parse(input)?;
    // A set of digits has one bit for each.
    let bit = |cell: Point| if map[cell].is_ascii_digit() { 1 << (map[cell] - b'0') } else { 0 };
    let all: u16 = stops.iter().map(|&stop| bit(stop)).sum();
    let home = stops[0];
    let moves = |&(cell, visited): &(Point, u16)| {
        let open = map.neighbours(cell, Touch::Sides).filter(|&next| map[next] != WALL);
        open.map(move |next| (next, visited | bit(next)))
    };

    let mut budget = Budget::for_plain(20_000_000);
    for ((cell, visited), steps) in breadth_first([(home, bit(home))], moves) {
        budget.spend(4)?;
        if visited == all && (part == Part::One || cell == home) {
            return Ok(steps.into());
        }
    }
    bail!("a digit cannot be reached")
}
