//! # Like a GIF For Your Yard
//!
//! A grid of lights changes in steps. A light is on after a step if three of its eight neighbours
//! were on, or if two were and it was on itself. Part one counts the lights that are on after 100
//! steps. In part two the four corners are stuck on, from the very start.
//!
//! This is [Conway's Game of Life], and we have to run every step. The [`plain`] solution looks at the
//! eight neighbours of each light, and checks each time whether it has gone past the edge.
//!
//! We put a border of dark cells round the grid, so that no such check is needed. Each light is a
//! byte, 0 or 1, and counting is just adding. We add up the whole 3×3 block, with the light itself.
//! Neighbouring blocks share two columns, so it pays to add down the columns first, and then across:
//!
//! ```text
//! row above    0 1 0 1 1 0
//! this row     0 0 1 1 0 0
//! row below    0 1 0 0 0 0
//!
//! columns      0 2 1 2 1 0
//! blocks         3 5 4 3
//! next step      1 0 1 1
//! ```
//!
//! A block of 3 always leaves its middle light on, a block of 4 leaves it as it was, and any other
//! turns it off. Loops this simple suit [automatic vectorization]: the compiler has the processor work
//! on 16 lights at once.
//!
//! ## House rules
//!
//! The grid may be any rectangle. The settings `steps` and `steps2` are the numbers of steps in the
//! two parts. A very large grid with many steps goes past a work limit.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/18), by Eric Wastl.
//!
//! [Conway's Game of Life]: https://en.wikipedia.org/wiki/Conway%27s_Game_of_Life
//! [automatic vectorization]: https://en.wikipedia.org/wiki/Automatic_vectorization

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, grid};
use common::prelude::*;

/// The lights at the start, and how many steps each part takes.
#[derive(Clone, Debug)]
pub struct Yard {
    lights: Lights,
    steps: [usize; 2],
}

/// Each cell is [`ON`] or [`OFF`]. There is a border of one cell, which stays off.
type Lights = Grid<u8>;

const OFF: u8 = 0;
const ON: u8 = 1;

const STEPS: Setting = Setting::new("steps", 100, 0..=10_000, "the steps in part one").tested_at(6);
const STEPS_TWO: Setting =
    Setting::new("steps2", 100, 0..=10_000, "a count that part one ignores").tested_at(6);

/// How many cells a part may update.
const MAX_WORK: usize = 1_000_000_000;

impl Puzzle for Yard {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 18;
    const NAME: &str = "like-a-gif-for-your-yard";
    const TITLE: &str = "Like a GIF For Your Yard";
    const SUMMARY: &str = "Animate a grid of lights by the rules of the Game of Life";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .set(&[("steps", 4), ("steps2", 5)])
        .part_one("4")
        .part_two("17")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[STEPS, STEPS_TWO];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let drawing = parse::all(input, grid("`#` or `.`", among(b"#.")))?;
        let lights = drawing.map(|&cell| u8::from(cell == b'#')).bordered(1, OFF);
        Ok(Self { lights, steps: [settings.get(STEPS)?, settings.get(STEPS_TWO)?] })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(count(&self.animate(Part::One, |_| {})?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(count(&self.animate(Part::Two, |_| {})?).into())
    }
}

impl Yard {
    /// The lights at the end of a part. `watch` sees them before each step.
    fn animate(&self, part: Part, mut watch: impl FnMut(&Lights)) -> Result<Lights> {
        let mut budget = Budget::new(MAX_WORK, || anyhow!("the animation is too large"));
        let mut lights = self.lights.clone();
        if part == Part::Two {
            light_corners(&mut lights);
        }
        for _ in 0..self.steps[part.index()] {
            budget.spend(lights.cells().len())?;
            watch(&lights);
            lights = step(&lights);
            if part == Part::Two {
                light_corners(&mut lights);
            }
        }
        Ok(lights)
    }
}

fn step(lights: &Lights) -> Lights {
    // The cells lie row after row in one slice, so the cell below is always `width` further on.
    let (cells, width) = (lights.cells(), lights.width());
    let stacked = cells.iter().zip(&cells[width..]).zip(&cells[2 * width..]);
    let columns: Vec<u8> = stacked.map(|((above, own), below)| above + own + below).collect();

    let mut next = lights.clone();
    let inside = &mut next.cells_mut()[width + 1..];
    for (light, [left, middle, right]) in inside.iter_mut().zip(columns.array_windows()) {
        let block = left + middle + right;
        *light = u8::from((block == 3) | ((block == 4) & (*light == ON)));
    }
    // That loop also ran over the border at the two sides.
    for row in next.cells_mut().chunks_exact_mut(width) {
        row[0] = OFF;
        row[width - 1] = OFF;
    }
    next
}

fn light_corners(lights: &mut Lights) {
    for x in [1, lights.width() - 2] {
        for y in [1, lights.height() - 2] {
            lights[Point::new(x, y)] = ON;
        }
    }
}

/// How many lights are on.
fn count(lights: &Lights) -> usize {
    lights.cells().iter().copied().map(usize::from).sum()
}
