//! # Cathode-Ray Tube
//!
//! A processor has one register, `X`. A `noop` takes a cycle, and an `addx` takes two and then
//! changes `X`. Part one adds up the cycle's number times `X` during cycles 20, 60, … 220. In part
//! two a beam crosses a 40×6 screen at a pixel a cycle, as in a [raster scan]. It lights the pixels
//! within one column of `X`, and the answer is the letters that appear.
//!
//! Running the program is all that it takes. The pitfall is timing: an `addx` shows only *after*
//! its second cycle. So we list what `X` is *during* each cycle, and both parts read that list.
//!
//! ```text
//! instruction  addx 4   noop  addx -1  noop
//! cycle        1   2    3     4   5    6
//! X during it  1   1    5     5   5    4
//! column       0   1    2     3   4    5
//! pixel        #   #    .     .   #    #
//! ```
//!
//! ## House rules
//!
//! An `addx` takes a number that fits 32 bits with its sign. Only the first 240 cycles matter. If
//! the program ends sooner, the cycles that never run add nothing and light nothing. A screen that
//! does not show [known letters](letters::ALPHABET) is itself the answer, in rows of `#` and `.`.
//!
//! The example is our own, for [the puzzle](https://adventofcode.com/2022/day/10) by Eric Wastl.
//!
//! [raster scan]: https://en.wikipedia.org/wiki/Raster_scan

mod explain;
mod generate;
mod mistakes;

use common::letters;
use common::parse::{self, Parsed, integer, keyword, lines};
use common::prelude::*;

/// The instructions, in order.
#[derive(Clone, Debug)]
pub struct Program(Vec<Instruction>);

#[derive(Clone, Copy, Debug)]
enum Instruction {
    Noop,
    AddX(i32),
}

const WIDTH: usize = 40;
const HEIGHT: usize = 6;

/// The cycles that the beam takes to cross the screen.
const CYCLES: usize = WIDTH * HEIGHT;

impl Puzzle for Program {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 10;
    const NAME: &str = "cathode-ray-tube";
    const TITLE: &str = "Cathode-Ray Tube";
    const SUMMARY: &str = "Follow the value of a register cycle by cycle";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("360").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self(parse::all(input, lines(instruction))?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.samples().map(|(cycle, x)| cycle * x).sum::<i64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let screen = self.screen();
        let dots = || screen.to_string().trim_end().to_owned();
        Ok(letters::read(&screen).unwrap_or_else(dots).into())
    }

    fn read_drawing(dots: &str) -> Option<String> {
        letters::read_text(dots)
    }
}

impl Program {
    /// What `X` is during each cycle that matters.
    fn trace(&self) -> Vec<i64> {
        let mut x = 1;
        let mut trace = Vec::new();
        for &instruction in self.0.iter().take(CYCLES) {
            trace.push(x);
            if let Instruction::AddX(change) = instruction {
                trace.push(x);
                x += i64::from(change);
            }
        }
        trace.truncate(CYCLES);
        trace
    }

    /// Part one's cycles, which count from 1, each with its `X`.
    fn samples(&self) -> impl Iterator<Item = (i64, i64)> {
        (1..).zip(self.trace()).skip(19).step_by(40)
    }

    fn screen(&self) -> Grid<bool> {
        let trace = self.trace();
        Grid::from_fn(WIDTH, HEIGHT, |pixel| {
            trace.get(pixel.y * WIDTH + pixel.x).is_some_and(|&x| is_lit(pixel.x, x))
        })
    }
}

/// Whether the sprite, which is three pixels wide with its middle at `x`, covers a column.
fn is_lit(column: usize, x: i64) -> bool {
    x.abs_diff(column as i64) <= 1
}

fn instruction(input: &[u8]) -> Parsed<'_, Instruction> {
    match keyword("`noop` or `addx` and a number", [("noop", false), ("addx ", true)])(input)? {
        (rest, true) => integer.map(Instruction::AddX).parse(rest),
        (rest, false) => Ok((rest, Instruction::Noop)),
    }
}
