//! The whole floor, scanned again for every wave.

use common::grid::Touch;
use common::parse::{self, grid};
use common::prelude::*;

/// Takes one wave of rolls, or waves until one is empty.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut floor = parse::all(input, grid("a cell", |_| true))?;
    let mut budget = Budget::for_plain(300_000_000);
    let mut taken = 0;
    loop {
        budget.spend(floor.cells().len())?;
        let is_roll = |&cell: &Point| floor[cell] != b'.';
        let is_free =
            |&roll: &Point| floor.neighbours(roll, Touch::Corners).filter(is_roll).count() < 4;
        let wave: Vec<_> = floor.points().filter(is_roll).filter(is_free).collect();
        taken += wave.len();
        if part == Part::One || wave.is_empty() {
            return Ok(taken.into());
        }
        for roll in wave {
            floor[roll] = b'.';
        }
    }
}
