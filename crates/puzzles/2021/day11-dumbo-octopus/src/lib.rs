//! # Dumbo Octopus
//!
//! On each step every octopus in a grid gains one energy. One that passes 9 flashes, which gives
//! its eight neighbours one more each and may set them off too; afterwards all that flashed are at
//! 0. Part one counts the flashes in 100 steps, and part two finds the first step on which all
//! flash.
//!
//! The [`plain`] solution keeps a list of the octopuses that have yet to gain energy, and adds the
//! neighbours of each one that flashes, as in a [flood fill]. The solver does the same on a large
//! grid.
//!
//! But the order of the flashes makes no difference. An octopus flashes exactly when its energy,
//! plus one, plus its flashing neighbours, passes 9. So we can test every octopus in rounds,
//! starting with none marked as flashing, until a round marks no more. The result is a [least fixed
//! point]:
//!
//! ```text
//! energy    round 1    round 2    round 3    after the step
//! 9 8 3     * . .      * * .      * * .      0 0 6
//! 1 7 2     . . .      . . .      . * .      5 0 5
//! ```
//!
//! A grid of official size fits in five [vector registers][SIMD], where such a round takes a few
//! dozen instructions. That is the `waves` module.
//!
//! Some grids never flash together. Each step depends only on the grid before it, so a grid that
//! comes round again will repeat for ever. To notice that, we compare every hundredth grid with a
//! saved one, which is replaced after steps 100, 200, 400, 800 and so on. This is Brent's method of
//! [cycle detection].
//!
//! ## House rules
//!
//! The grid is any rectangle. If it cycles without a common flash, part two has no answer.
//!
//! Octopuses times steps may come to [`MAX_WORK`]: half a million steps of an official grid, or the
//! 100 steps of part one on half a million octopuses.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/11), by Eric Wastl.
//!
//! [flood fill]: https://en.wikipedia.org/wiki/Flood_fill
//! [least fixed point]: https://en.wikipedia.org/wiki/Least_fixed_point
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data
//! [cycle detection]: https://en.wikipedia.org/wiki/Cycle_detection

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;
mod waves;

use common::grid::Touch;
use common::parse::{self, digit_grid};
use common::prelude::*;
use common::simd::{dispatch, level};

/// The most that the number of octopuses times the number of steps may be.
pub const MAX_WORK: usize = 50_000_000;

/// The steps that part one asks about.
const OPENING_STEPS: usize = 100;

/// The highest energy at which an octopus does not flash.
const FULL: u8 = 9;

/// A cavern of octopuses, by their energy at the start.
#[derive(Clone, Debug)]
pub struct Cavern(Grid<u8>);

impl Puzzle for Cavern {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 11;
    const NAME: &str = "dumbo-octopus";
    const TITLE: &str = "Dumbo Octopus";
    const SUMMARY: &str = "Count the flashes that spread through a grid of octopuses";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1656").part_two("195")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self(parse::all(input, digit_grid)?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(Octopuses::new(&self.0).flashes_in(OPENING_STEPS)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Octopuses::new(&self.0).steps_to_common_flash()?.into())
    }
}

/// The cavern after some steps.
struct Octopuses {
    energy: Grid<u8>,
    budget: Budget,
}

impl Octopuses {
    fn new(energy: &Grid<u8>) -> Self {
        let budget = Budget::new(MAX_WORK, || anyhow!("the steps are past the work limit"));
        Self { energy: energy.clone(), budget }
    }

    /// Takes some steps, and counts the flashes on each.
    fn take(&mut self, steps: usize) -> Result<Vec<usize>> {
        self.budget.spend(self.energy.cells().len().saturating_mul(steps))?;
        if waves::fits(&self.energy) {
            return Ok(dispatch!(level(), simd => waves::take(simd, &mut self.energy, steps)));
        }
        Ok((0..steps).map(|_| step(&mut self.energy)).collect())
    }

    /// Takes some steps, and counts all their flashes.
    fn flashes_in(&mut self, steps: usize) -> Result<usize> {
        Ok(self.take(steps)?.into_iter().sum())
    }

    /// Counts the steps until all flash together, taking them a hundred at a time.
    fn steps_to_common_flash(mut self) -> Result<usize> {
        let all = self.energy.cells().len();
        let mut saved = self.energy.clone();
        let mut hundreds = 0_usize;
        loop {
            if let Some(index) = self.take(100)?.iter().position(|&flashes| flashes == all) {
                return Ok(100 * hundreds + index + 1);
            }
            ensure!(self.energy != saved, "the octopuses fall into a cycle and never all flash");
            hundreds += 1;
            if hundreds.is_power_of_two() {
                saved = self.energy.clone();
            }
        }
    }
}

/// Takes a step on a grid of any size, and counts the flashes.
fn step(energy: &mut Grid<u8>) -> usize {
    let mut gaining: Vec<Point> = energy.points().collect();
    let mut flashes = 0;
    while let Some(octopus) = gaining.pop() {
        energy[octopus] += 1;
        if energy[octopus] == FULL + 1 {
            flashes += 1;
            gaining.extend(energy.neighbours(octopus, Touch::Corners));
        }
    }
    *energy = energy.map(|&level| if level > FULL { 0 } else { level });
    flashes
}
