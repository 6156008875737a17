//! # Trench Map
//!
//! An endless image is enhanced in steps. The 3×3 block round each pixel, read as a nine-bit
//! number, picks the pixel's next state from a table of 512 entries, the *algorithm*. Part one
//! counts the lit pixels after 2 steps, and part two after 50.
//!
//! The [`plain`] solution grows a grid by one pixel on each side per step, and gathers nine bits
//! for every pixel. The catch is the endless background: when entry 0 is lit, all of it lights up,
//! and entry 511 then decides whether it goes dark again.
//!
//! Here the grid records only whether each pixel **differs from the background**. Everything beyond
//! its edge is then 0 for ever, and the flashing moves into the table, of which there is one
//! version for a dark background and one for a lit one.
//!
//! And 512 entries are only 64 bytes, which a vector shuffle can look up for 64 pixels at once. Two
//! rows of a block make six bits, which choose a byte, and the third row chooses a bit in it. The
//! module `canvas` lays the pixels out so that those six bits take almost no work to gather, and
//! serve two pixels each; `lookup` does the shuffles.
//!
//! ## House rules
//!
//! The image is any rectangle. The algorithm may be wrapped over several lines. If the background
//! is lit when the pixels are counted, there are infinitely many, and that part has no answer.
//!
//! The grown image may take [`MOST_BYTES`], at two pixels to a byte. Only a thin strip, some two
//! million pixels long, comes to that. Any square that fits the 64 MiB of an input file is solved,
//! which is one of about 8,000 pixels a side. A picture has at most 16 million pixels.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/20), by Eric Wastl.

mod canvas;
mod explain;
mod generate;
mod lookup;
mod mistakes;
pub mod plain;

use canvas::Canvas;
use common::parse::{self, Parsed, blank_line, expected, grid, rejected};
use common::prelude::*;

/// The most memory that the grown image may take. An official one takes 25 KiB.
pub const MOST_BYTES: usize = 128 << 20;

/// The number of different 3×3 blocks.
const ENTRIES: usize = 512;

/// The steps of part one and of part two.
const STEPS: [usize; 2] = [2, 50];

const LIT: u8 = b'#';
const DARK: u8 = b'.';

/// What the scanners return: the enhancement algorithm, and the image.
#[derive(Clone, Debug)]
pub struct TrenchMap {
    /// Whether each block makes its middle pixel lit.
    algorithm: [bool; ENTRIES],
    /// [`LIT`] or [`DARK`] for each pixel.
    image: Grid<u8>,
}

impl Puzzle for TrenchMap {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 20;
    const NAME: &str = "trench-map";
    const TITLE: &str = "Trench Map";
    const SUMMARY: &str = "Enhance an endless image whose background may flash";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("35").part_two("3351")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let image = grid("`#` or `.`", is_pixel);
        let (algorithm, image) = parse::all(input, (algorithm.before(blank_line), image))?;
        Ok(Self { algorithm, image })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.enhanced(STEPS[0])?.lit()?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.enhanced(STEPS[1])?.lit()?.into())
    }
}

impl TrenchMap {
    fn enhanced(&self, steps: usize) -> Result<Canvas> {
        let mut canvas = Canvas::new(self, steps)?;
        for _ in 0..steps {
            canvas.enhance();
        }
        Ok(canvas)
    }
}

fn is_pixel(byte: u8) -> bool {
    matches!(byte, LIT | DARK)
}

/// Exactly [`ENTRIES`] pixels, on one line or several.
fn algorithm(mut input: &[u8]) -> Parsed<'_, [bool; ENTRIES]> {
    let mut entries = [false; ENTRIES];
    for entry in &mut entries {
        match *input {
            [pixel, ref rest @ ..] | [b'\n', pixel, ref rest @ ..] if is_pixel(pixel) => {
                (*entry, input) = (pixel == LIT, rest);
            }
            [] | [b'\n'] | [b'\n', b'\n', ..] => {
                return rejected(input, "the algorithm has fewer than 512 entries");
            }
            _ => return expected(input.strip_prefix(b"\n").unwrap_or(input), "`#` or `.`"),
        }
    }
    match input {
        [LIT | DARK, ..] => rejected(input, "the algorithm has more than 512 entries"),
        _ => Ok((input, entries)),
    }
}
