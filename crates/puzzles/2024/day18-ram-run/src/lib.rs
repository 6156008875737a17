//! # RAM Run
//!
//! Bytes fall one by one onto a square of memory, and each blocks its cell. Part one asks for the
//! fewest steps from the top left to the bottom right after 1024 bytes. Part two asks for the first
//! byte after which there is no way at all.
//!
//! Part one is a [breadth-first search]. For part two, the [`plain`] solution repeats it after
//! every byte.
//!
//! It is quicker to run time backwards. With every byte down, [flood fill] from the start. Then
//! lift the bytes, last first. Whenever the flood was touching the lifted byte, let it run on from
//! there. Here four bytes are numbered in the order that they fell, and `~` is the flood:
//!
//! ```text
//! all down    lift 4    lift 3
//! ~ 4 1       ~ ~ 1     ~ ~ 1
//! ~ 3 .       ~ 3 .     ~ ~ ~
//! 2 . .       2 . .     2 ~ ~
//! ```
//!
//! Lifting byte 3 lets the flood reach the exit, so that is the byte that cut the way. The flood
//! never has to draw back, so the whole search visits each cell only once.
//!
//! ## House rules
//!
//! The settings `size` and `bytes` are 71 and 1024, or 7 and 12 in the example. Every byte lands
//! inside the square. It may land on another, on the start or on the exit. Part one has no answer
//! if there are too few bytes, and part two looks at all of them, from the very first.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/18), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [flood fill]: https://en.wikipedia.org/wiki/Flood_fill

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::grid::Touch;
use common::parse::{self, among, error_at, integer_in, lines};
use common::prelude::*;

const SIZE: Setting = Setting::new("size", 71, 1..=2000, "the side of the memory space");
const BYTES: Setting =
    Setting::new("bytes", 1024, 0..=4_000_000, "how many bytes fall in part one");

const START: Point = Point::new(0, 0);

/// The memory space, and the bytes that will fall on it.
#[derive(Clone, Debug)]
pub struct Memory {
    size: usize,
    /// How many bytes have fallen in part one.
    fallen: usize,
    /// Where each falls.
    bytes: Vec<Point>,
}

impl Puzzle for Memory {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 18;
    const NAME: &str = "ram-run";
    const TITLE: &str = "RAM Run";
    const SUMMARY: &str = "Find the shortest way across a grid on which bytes are falling";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("22")
        .part_two("6,1")
        .set(&[("size", 7), ("bytes", 12)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const SETTINGS: &[Setting] = &[SIZE, BYTES];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        ensure!(
            input.is_empty() || !input.bytes().all(among(b".#O\n")),
            error_at(input, input, "this is a drawing, which does not say when each byte falls")
        );
        let size = settings.get(SIZE)?;
        let axis = || integer_in(0..size, "a coordinate is below the setting `size`");
        let byte = (axis(), axis().after(",")).map(|(x, y)| Point::new(x, y));
        Ok(Self { size, fallen: settings.get(BYTES)?, bytes: parse::all(input, lines(byte))? })
    }

    fn part_one(&self) -> Result<Answer> {
        ensure!(
            self.fallen <= self.bytes.len(),
            "{} bytes should fall, but there are only {}; see the setting `bytes`",
            self.fallen,
            self.bytes.len()
        );
        let free = self.landings().map(|&index| index >= self.fallen);
        let steps = free.distances(free[START].then_some(START), |_, &is_free| is_free);
        Ok(steps[self.exit()].context("the exit is already cut off")?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.bytes[self.first_blocker()?].to_string().into())
    }
}

impl Memory {
    fn exit(&self) -> Point {
        Point::new(self.size - 1, self.size - 1)
    }

    /// For each cell, the index of the first byte that lands on it, or a greater number than any.
    fn landings(&self) -> Grid<usize> {
        let mut landings = Grid::new(self.size, self.size, usize::MAX);
        for (index, &byte) in self.bytes.iter().enumerate().rev() {
            landings[byte] = index;
        }
        landings
    }

    /// The index of the byte that cuts off the exit.
    fn first_blocker(&self) -> Result<usize> {
        let landings = self.landings();
        // The cells that the flood has covered, or come up against.
        let mut is_touched = landings.map(|_| false);
        is_touched[START] = true;
        let mut stack = vec![START];
        for fallen in (0..=self.bytes.len()).rev() {
            stack.extend(self.bytes.get(fallen).filter(|&&lifted| is_touched[lifted]));
            while let Some(cell) = stack.pop() {
                if landings[cell] < fallen {
                    continue;
                }
                if cell == self.exit() {
                    ensure!(fallen < self.bytes.len(), "the exit is never cut off");
                    return Ok(fallen);
                }
                for next in landings.neighbours(cell, Touch::Sides) {
                    if !is_touched[next] {
                        is_touched[next] = true;
                        stack.push(next);
                    }
                }
            }
        }
        bail!("there is no way through even an empty space")
    }
}
