//! # RAM Run
//!
//! Bytes fall one by one onto a square of memory, and each blocks its cell. Part one asks for the
//! fewest steps from the top left to the bottom right after 1024 bytes. Part two asks for the first
//! byte after which there is no way at all.
//!
//! Part one is a **breadth-first search**. The [`plain`] solution repeats it after every byte.
//!
//! Part two is easier if we **run time backwards**. With every byte down, **flood fill** from the
//! start. Then lift the bytes, last first: whenever one was holding back the flood, let it run on
//! from there. The byte that lets it reach the exit is the answer. Lifting a byte never dries a cell,
//! so all the floods together visit each cell only once.
//!
//! ## House rules
//!
//! The settings `size` and `bytes` are 71 and 1024, or 7 and 12 in the example. Every byte lands
//! inside the square. It may land on another, on the start or on the exit. Part one has no answer if
//! there are too few bytes, and part two looks at all of them, from the very first.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/18), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, checked, error_at, integer, lines};
use common::prelude::*;

const SIZE: Setting = Setting::new("size", 71, 1..=2000, "the side of the memory space");
const BYTES: Setting =
    Setting::new("bytes", 1024, 0..=4_000_000, "how many bytes fall in part one");

/// The memory space, and the bytes that will fall on it.
#[derive(Clone, Debug)]
pub struct Memory {
    size: usize,
    /// How many bytes have fallen in part one.
    fallen: usize,
    /// Where each falls, as x and y.
    bytes: Vec<(u16, u16)>,
}

impl Puzzle for Memory {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 18;
    const NAME: &str = "ram-run";
    const TITLE: &str = "RAM Run";
    const SUMMARY: &str = "Cross a grid before falling bytes cut it in two";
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
        let axis = || {
            checked(integer, "a coordinate is below the setting `size`", |&at| {
                usize::from(at) < size
            })
        };
        let bytes = parse::all(input, lines((axis(), axis().after(","))))?;
        Ok(Self { size, fallen: settings.get(BYTES)?, bytes })
    }

    fn part_one(&self) -> Result<Answer> {
        let bytes = self.bytes.get(..self.fallen).with_context(|| {
            format!(
                "{} bytes should fall, but there are only {}; see the setting `bytes`",
                self.fallen,
                self.bytes.len()
            )
        })?;
        let mut flood = Flood::new(self.size, bytes);
        Ok(flood.pour(flood.cell((0, 0))).context("the exit is already cut off")?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let (x, y) = self.bytes[self.first_blocker()?];
        Ok(format!("{x},{y}").into())
    }
}

impl Memory {
    /// The index of the byte that cuts off the exit.
    fn first_blocker(&self) -> Result<usize> {
        let mut flood = Flood::new(self.size, &self.bytes);
        let start = flood.cell((0, 0));
        ensure!(flood.pour(start).is_none(), "the exit is never cut off");
        let lets_through = |&byte: &(u16, u16)| {
            let cell = flood.cell(byte);
            flood.cells[cell] -= 1;
            (cell == start || flood.touches(cell)) && flood.pour(cell).is_some()
        };
        self.bytes.iter().rposition(lets_through).context("an empty space has a way through")
    }
}

/// The memory space inside a border, as water spreads through it.
struct Flood {
    width: usize,
    /// How many bytes lie on each cell, or [`WET`]. A cell of the border counts as having one.
    cells: Vec<u32>,
    /// Room for the cells that one flood reaches, in order.
    queue: Vec<u32>,
}

const WET: u32 = u32::MAX;

impl Flood {
    fn new(size: usize, bytes: &[(u16, u16)]) -> Self {
        let cells = Grid::new(size, size, 0).bordered(1, 1).cells().to_vec();
        let mut flood = Self { width: size + 2, queue: vec![0; cells.len()], cells };
        for &byte in bytes {
            let cell = flood.cell(byte);
            flood.cells[cell] += 1;
        }
        flood
    }

    /// Floods from a cell, if that is free. If this reaches the exit, it gives the steps to it.
    fn pour(&mut self, source: usize) -> Option<usize> {
        let Self { width, cells, queue } = self;
        if cells[source] != 0 {
            return None;
        }
        let exit = cells.len() - *width - 2;
        (cells[source], queue[0]) = (WET, source as u32);
        let (mut done, mut listed, mut steps) = (0, 1, 0);
        while done < listed && cells[exit] != WET {
            let ring = done..listed;
            done = listed;
            for next in ring {
                let cell = queue[next] as usize;
                for near in [cell - *width, cell - 1, cell + 1, cell + *width] {
                    // Branchless: each neighbour is written down, but kept only if it is free.
                    let is_free = cells[near] == 0;
                    queue[listed] = near as u32;
                    listed += usize::from(is_free);
                    cells[near] |= WET * u32::from(is_free);
                }
            }
            steps += 1;
        }
        (cells[exit] == WET).then_some(steps)
    }

    fn touches(&self, cell: usize) -> bool {
        [cell - self.width, cell - 1, cell + 1, cell + self.width]
            .iter()
            .any(|&near| self.cells[near] == WET)
    }

    fn cell(&self, (x, y): (u16, u16)) -> usize {
        (usize::from(y) + 1) * self.width + usize::from(x) + 1
    }
}
