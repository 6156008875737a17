//! # Supply Stacks
//!
//! A crane moves lettered crates between stacks, and the answer spells the crates that end on top.
//! In part one it lifts them one at a time, which reverses their order. In part two it lifts them
//! all at once.
//!
//! We just make the moves, with a vector for each [stack]. The harder job is to read the drawing,
//! where only a crate's column tells which stack it is in. So each crate is matched with the number
//! that stands under it, which works whether or not an editor has trimmed the ends of the lines.
//! The rows are read from the bottom up, so that the top crate is the last in its vector:
//!
//! ```text
//! [A]             at the start       CBA  D
//! [B]             move 2 from 1 to 2
//! [C] [D]           in part one      C    DAB
//!  1   2            in part two      C    DBA
//! ```
//!
//! ## House rules
//!
//! There may be any number of stacks, numbered from 1, and a crate has a letter or a digit. A stack
//! that ends empty adds nothing to the answer. A move from a stack to itself changes nothing. A
//! crate in mid-air, or a move of more crates than there are, is an error. A part moves at most two
//! billion crates. The blank line before the moves may be left out.
//!
//! Trimming a whole file removes the spaces before the first crate. If the rows of the drawing are
//! padded to one width, as official ones are, those spaces are put back. Otherwise the crates stand
//! where they are drawn. An input may be up to 8 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/5), by Eric Wastl.
//!
//! [stack]: https://en.wikipedia.org/wiki/Stack_(abstract_data_type)

mod drawing;
mod explain;
mod generate;
mod mistakes;

use common::parse::{self, ParseError, Parsed, alt, blank_line, end_of_line, error_at};
use common::parse::{integer, integer_in, lines, newline, rejected};
use common::prelude::*;

/// The stacks at the start, and what the crane is to do.
#[derive(Clone, Debug)]
pub struct Cargo {
    stacks: Vec<Stack>,
    moves: Vec<Move>,
}

/// Crates, from the bottom up.
type Stack = Vec<u8>;

/// Stacks are counted from 0 here.
#[derive(Clone, Copy, Debug)]
struct Move {
    count: usize,
    from: usize,
    to: usize,
}

const TOO_FEW: &str = "the stack does not have that many crates by now";

impl Puzzle for Cargo {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 5;
    const NAME: &str = "supply-stacks";
    const TITLE: &str = "Supply Stacks";
    const SUMMARY: &str = "Move crates between stacks, and read the ones on top";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("CMZ").part_two("MCD")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Columns;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, cargo).map_err(|error| with_cause(input, error))?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(tops(&self.rearranged(Part::One)?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(tops(&self.rearranged(Part::Two)?).into())
    }
}

impl Cargo {
    fn rearranged(&self, crane: Part) -> Result<Vec<Stack>> {
        let mut budget =
            Budget::new(2_000_000_000, || anyhow!("there are too many crates to move"));
        let mut stacks = self.stacks.clone();
        for step in &self.moves {
            budget.spend(step.count)?;
            step.apply(&mut stacks, crane);
        }
        Ok(stacks)
    }
}

impl Move {
    fn apply(self, stacks: &mut [Stack], crane: Part) {
        if let Ok([from, to]) = stacks.get_disjoint_mut([self.from, self.to]) {
            let lifted = from.drain(from.len().saturating_sub(self.count)..);
            match crane {
                Part::One => to.extend(lifted.rev()),
                Part::Two => to.extend(lifted),
            }
        }
    }
}

fn tops(stacks: &[Stack]) -> String {
    stacks.iter().filter_map(|stack| stack.last().copied().map(char::from)).collect()
}

/// Suggests that the first line was trimmed, if moving it right by up to eight stacks cures an error.
fn with_cause(input: &str, error: ParseError) -> ParseError {
    let is_suspect = [drawing::IN_MID_AIR, TOO_FEW].contains(&error.message());
    let parses_at = |stack| parse::all(&("    ".repeat(stack) + input), cargo).is_ok();
    match error.offset_in(input) {
        Some(offset) if is_suspect && input.starts_with('[') && (1..=8).any(parses_at) => {
            let why = format!("{}; has the first line lost its leading spaces?", error.message());
            error_at(input, &input[offset..], why)
        }
        _ => error,
    }
}

fn cargo(input: &[u8]) -> Parsed<'_, Cargo> {
    let (input, stacks) =
        parse::terminated(drawing::read, alt((blank_line, newline))).parse(input)?;
    let mut heights: Vec<_> = stacks.iter().map(Vec::len).collect();
    let (rest, moves) = lines(|input| step(input, &mut heights))(input)?;
    Ok((rest, Cargo { stacks, moves }))
}

/// A move that is possible with stacks of these heights, which it changes.
fn step<'a>(line: &'a [u8], heights: &mut [usize]) -> Parsed<'a, Move> {
    let stack = || integer_in(1..=heights.len(), "there is no stack with this number");
    let numbers = (integer.after("move "), stack().after(" from "), stack().after(" to "));
    let (rest, (count, from, to)) = numbers.before(end_of_line)(line)?;
    let (from, to) = (from - 1, to - 1);
    if count > heights[from] {
        return rejected(line, TOO_FEW);
    }
    heights[from] -= count;
    heights[to] += count;
    Ok((rest, Move { count, from, to }))
}
