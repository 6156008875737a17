//! # Dumbo Octopus
//!
//! On each step every octopus in a grid gains one energy. One that passes 9 flashes, which gives
//! its eight neighbours one more each and may set them off too; afterwards all that flashed are at
//! 0. Part one counts the flashes in 100 steps, and part two finds the first step on which all
//! flash.
//!
//! The [`plain`] solution keeps a list of flashes that have yet to reach their neighbours.
//! `cascade.rs` does the same, and serves any rectangle.
//!
//! But the order of the flashes makes no difference. The octopuses that flash on a step are a
//! **least fixed point**: each is in the set exactly when its energy, plus one, plus its neighbours
//! in the set, passes 9. Start with those that need no help, count everybody's neighbours in the
//! set at once, and repeat until the set stops growing. A grid of official size fits in five vector
//! registers, where such a round takes a few dozen instructions and no branches. That is
//! `waves.rs`.
//!
//! Some grids never flash together. Each step depends only on the grid before it, so a grid that
//! comes round again will repeat for ever. One earlier grid is kept to compare with, and is
//! replaced whenever the step number doubles; sooner or later it lies on the cycle, and is kept for
//! longer than the cycle takes (Brent's method).
//!
//! ## House rules
//!
//! The grid is any rectangle. If it cycles without a common flash, part two has no answer.
//!
//! Octopuses times steps may come to [`MOST_WORK`]: five million steps of an official grid, or the
//! 100 steps of part one on five million octopuses.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/11), by Eric Wastl.

mod cascade;
mod explain;
mod generate;
pub mod plain;
#[cfg(test)]
mod tests;
mod waves;

use cascade::Cascade;
use common::parse::{self, digit_grid};
use common::prelude::*;
use common::simd::{dispatch, level};
use common::text::counted;
use waves::Waves;

/// The most that the number of octopuses times the number of steps may be.
pub const MOST_WORK: usize = 500_000_000;

/// The steps that part one asks about.
const OPENING_STEPS: usize = 100;

/// The highest energy at which an octopus does not flash.
const FULL: u8 = 9;

/// The steps from one common flash to the next.
const PERIOD: usize = FULL as usize + 1;

/// A cavern of octopuses, by their energy at the start.
#[derive(Clone, Debug)]
pub struct Cavern {
    energy: Grid<u8>,
    opening: Shared<Progress>,
    ending: Shared<Progress>,
}

/// The cavern after some steps.
#[derive(Clone, Debug)]
struct Progress {
    energy: Grid<u8>,
    step: usize,
    flashes: usize,
    /// Set on the step that decides the future. There are no steps after that one.
    fate: Option<Fate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    /// Every octopus has just flashed.
    Together,
    /// The grid is as it was after this earlier step.
    Repeats(usize),
}

/// The octopuses, laid out for one way of stepping them.
trait Octopuses: Clone {
    /// Takes a step, and counts the flashes.
    fn step(&mut self) -> usize;
    fn same_as(&self, other: &Self) -> bool;
    /// Writes the energies into a grid of the shape that they came from.
    fn store(&self, energy: &mut Grid<u8>);
}

impl Puzzle for Cavern {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 11;
    const NAME: &str = "dumbo-octopus";
    const TITLE: &str = "Dumbo Octopus";
    const SUMMARY: &str = "Count the octopuses' flashes, and find when they all flash together";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1656").part_two("195")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        let energy = parse::all(input, digit_grid)?;
        Ok(Self { energy, opening: Shared::default(), ending: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let &Progress { step, flashes, fate, .. } = self.opening();
        let octopuses = self.energy.cells().len();
        ensure!(
            step == OPENING_STEPS || fate == Some(Fate::Together),
            "the limit for {octopuses} octopuses is {}",
            counted(step, "step")
        );
        // After a common flash all are at 0, and they stay together.
        Ok((flashes + (OPENING_STEPS - step) / PERIOD * octopuses).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.ending().common_flash()?.into())
    }
}

impl Cavern {
    /// The first step on which every octopus flashes, looking no further than step `limit`.
    fn common_flash_within(&self, limit: usize) -> Result<usize> {
        Progress::new(self.energy.clone()).until(limit).common_flash()
    }

    fn opening(&self) -> &Progress {
        self.opening.get_or_init(|| Progress::new(self.energy.clone()).until(OPENING_STEPS))
    }

    fn ending(&self) -> &Progress {
        self.ending.get_or_init(|| self.opening().clone().until(usize::MAX))
    }
}

impl Progress {
    fn new(energy: Grid<u8>) -> Self {
        Self { energy, step: 0, flashes: 0, fate: None }
    }

    /// Goes on to step `last`, unless a [`Fate`] or the limit on work comes first.
    fn until(mut self, last: usize) -> Self {
        if waves::fits(&self.energy) {
            dispatch!(level(), simd => self.run(Waves::new(simd, &self.energy), last));
        } else {
            self.run(Cascade::new(&self.energy), last);
        }
        self
    }

    #[inline(always)]
    fn run<O: Octopuses>(&mut self, mut octopuses: O, last: usize) {
        let mut earlier: Option<(usize, O)> = None;
        let cells = self.energy.cells().len();
        let mut budget = Budget::new(MOST_WORK - self.step * cells, || anyhow!("too many steps"));
        while self.step < last && self.fate.is_none() && budget.spend(cells).is_ok() {
            let flashes = octopuses.step();
            self.step += 1;
            self.flashes += flashes;
            if flashes == cells {
                self.fate = Some(Fate::Together);
            } else if let Some((step, then)) = &earlier
                && octopuses.same_as(then)
            {
                self.fate = Some(Fate::Repeats(*step));
            } else if self.step > OPENING_STEPS && self.step.is_power_of_two() {
                earlier = Some((self.step, octopuses.clone()));
            }
        }
        octopuses.store(&mut self.energy);
    }

    fn common_flash(&self) -> Result<usize> {
        let step = self.step;
        match self.fate {
            Some(Fate::Together) => Ok(step),
            Some(Fate::Repeats(earlier)) => bail!(
                "the octopuses never flash together: step {step} leaves them as step {earlier} did"
            ),
            None => {
                bail!("no common flash and no cycle within the limit of {}", counted(step, "step"))
            }
        }
    }
}
