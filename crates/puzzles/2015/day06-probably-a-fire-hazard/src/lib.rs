//! # Probably a Fire Hazard
//!
//! Instructions turn on, turn off or toggle rectangles in a grid of 1000×1000 lights. Part one counts
//! the lights that are on at the end. In part two the same words add 1 to a light's brightness, take 1
//! off or add 2, and we want the total.
//!
//! The [`plain`] solution keeps every light, and changes them about 20 million times in all.
//!
//! But two neighbouring columns always look the same, unless some rectangle starts or ends between
//! them. So we cut the grid only along the edges of rectangles, and keep one value for each *block*
//! between the cuts. This is called coordinate compression. Here are `turn on 0,0 through 5,2` and then
//! `toggle 4,1 through 8,3`, which need 9 blocks for 36 lights:
//!
//! ```text
//! lights             blocks       width
//!                               4   2   3
//! ####|##|...
//! ----+--+---        height 1   #   #   .
//! ####|..|###
//! ####|..|###        height 2   #   .   #
//! ----+--+---
//! ....|##|###        height 1   .   #   #
//! ```
//!
//! At the end, each block counts for its width times its height. An official input has about 450 cuts
//! each way, which saves three quarters of the work. What is left are simple loops over slices of a row,
//! and the compiler makes those change several blocks at once, by [automatic vectorisation].
//!
//! Ten times the instructions take about 40 times as long. They also make more cuts, until nearly
//! every light is a block of its own.
//!
//! ## House rules
//!
//! Coordinates are 0 to 999, and a rectangle may be given by any two opposite corners. A part may change
//! two billion blocks in all, which is enough for about 25,000 rectangles of the official kind.
//!
//! The example's three instructions are from [the puzzle](https://adventofcode.com/2015/day/6), by Eric
//! Wastl. The puzzle does not run them one after another, so the answers are ours.
//!
//! [automatic vectorisation]: https://en.wikipedia.org/wiki/Automatic_vectorization

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::Range;

use common::parse::{self, Parsed, array, integer_in, keyword, lines};
use common::prelude::*;

/// Santa's instructions for the lights.
#[derive(Clone, Debug)]
pub struct Lights {
    instructions: Vec<Instruction>,
}

#[derive(Clone, Debug)]
struct Instruction {
    action: Action,
    columns: Range<usize>,
    rows: Range<usize>,
    /// Whether the top left corner was given first.
    is_in_order: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    TurnOn,
    TurnOff,
    Toggle,
}

/// What an action does to some neighbouring blocks.
type Rule<T> = fn(Action, &mut [T]);

/// The grid, cut into blocks in each of which all the lights are alike.
struct Blocks<T> {
    columns: Cuts,
    rows: Cuts,
    values: Grid<T>,
}

/// Where one axis is cut, in order. Block `i` reaches from cut `i` up to cut `i + 1`.
struct Cuts(Vec<usize>);

const SIDE: usize = 1000;

/// How many times a part may change a block.
const MAX_CHANGES: usize = 2_000_000_000;

const ACTIONS: [(&str, Action); 3] =
    [("turn on", Action::TurnOn), ("turn off", Action::TurnOff), ("toggle", Action::Toggle)];

impl Puzzle for Lights {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 6;
    const NAME: &str = "probably-a-fire-hazard";
    const TITLE: &str = "Probably a Fire Hazard";
    const SUMMARY: &str = "Switch rectangles in a grid of a million lights";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("998996").part_two("1001996")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { instructions: parse::all(input, lines(instruction))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(follow(&self.instructions, switch)?.total().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(follow(&self.instructions, adjust)?.total().into())
    }
}

fn switch(action: Action, blocks: &mut [bool]) {
    match action {
        Action::TurnOn => blocks.fill(true),
        Action::TurnOff => blocks.fill(false),
        Action::Toggle => blocks.iter_mut().for_each(|is_on| *is_on = !*is_on),
    }
}

/// An input has too few lines for a brightness to overflow.
fn adjust(action: Action, blocks: &mut [i32]) {
    match action {
        Action::TurnOn => blocks.iter_mut().for_each(|level| *level += 1),
        Action::TurnOff => blocks.iter_mut().for_each(|level| *level -= i32::from(*level > 0)),
        Action::Toggle => blocks.iter_mut().for_each(|level| *level += 2),
    }
}

/// The grid after all the instructions. Every block starts as `false`, or as 0.
fn follow<T: Copy + Default>(instructions: &[Instruction], rule: Rule<T>) -> Result<Blocks<T>> {
    let columns = Cuts::new(instructions.iter().map(|it| &it.columns));
    let rows = Cuts::new(instructions.iter().map(|it| &it.rows));
    let mut values = Grid::new(columns.sizes().len(), rows.sizes().len(), T::default());
    let mut budget = Budget::new(MAX_CHANGES, || anyhow!("there are too many large rectangles"));
    for instruction in instructions {
        let across = columns.blocks_in(&instruction.columns);
        let down = rows.blocks_in(&instruction.rows);
        budget.spend(across.len() * down.len())?;
        for y in down {
            rule(instruction.action, &mut values.row_mut(y)[across.clone()]);
        }
    }
    Ok(Blocks { columns, rows, values })
}

impl<T: Copy + Into<i64>> Blocks<T> {
    /// The sum over all the lights, where `true` counts as 1.
    fn total(&self) -> i64 {
        let mut total = 0;
        for (row, height) in self.values.rows().zip(self.rows.sizes()) {
            let blocks = row.iter().zip(self.columns.sizes());
            total += height * blocks.map(|(&value, width)| value.into() * width).sum::<i64>();
        }
        total
    }
}

impl Cuts {
    /// Cuts at both ends of the axis, and of each range.
    fn new<'a>(ranges: impl Iterator<Item = &'a Range<usize>>) -> Self {
        let mut cuts = vec![0, SIDE];
        cuts.extend(ranges.flat_map(|range| [range.start, range.end]));
        cuts.sort_unstable();
        cuts.dedup();
        Self(cuts)
    }

    /// The blocks that make up a range of lights.
    fn blocks_in(&self, lights: &Range<usize>) -> Range<usize> {
        let cuts_before = |light| self.0.partition_point(|&cut| cut < light);
        cuts_before(lights.start)..cuts_before(lights.end)
    }

    /// How many lights each block spans.
    fn sizes(&self) -> impl ExactSizeIterator<Item = i64> {
        self.0.array_windows().map(|[start, end]| (end - start) as i64)
    }
}

fn instruction(input: &[u8]) -> Parsed<'_, Instruction> {
    let action = keyword("`turn on`, `turn off` or `toggle`", ACTIONS);
    let corner = || array(",", integer_in(..SIDE, "a coordinate is 0 to 999"));
    let (rest, (action, [x1, y1], [x2, y2])) =
        (action, corner().after(" "), corner().after(" through ")).parse(input)?;
    let span = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
    let is_in_order = x1 <= x2 && y1 <= y2;
    Ok((rest, Instruction { action, columns: span(x1, x2), rows: span(y1, y2), is_in_order }))
}
