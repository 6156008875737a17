//! # Point of Incidence
//!
//! Each pattern of ash and rocks has a mirror between two rows or two columns. Part one adds up
//! where the mirrors are. In part two one cell of each pattern is a smudge, and mending it reveals
//! another mirror.
//!
//! The [`plain`] solution flips each cell in turn and looks for a new mirror.
//!
//! But the smudge need not be found. Fold the pattern along a line and count the cells that differ,
//! which is the **Hamming distance** between the halves: part one wants the line with none, and part
//! two the line with exactly one. With each row and column held as a **bitmask**, an exclusive or
//! and a population count compare two of them at once, 64 cells to a word.
//!
//! ## House rules
//!
//! A pattern is any rectangle. If no line of a pattern fits a part, or more than one does, that part
//! has no answer. An input is at most 8 MiB, and a part gives up after comparing 400 million words.
//! Three or more patterns that all have a single row are taken for a double-spaced file.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/13), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::bits::pack;
use common::parse::{self, Parsed, blocks, error_at, grid};
use common::prelude::*;

/// All the patterns.
#[derive(Clone, Debug)]
pub struct Valley {
    patterns: Vec<Pattern>,
}

/// A pattern twice over, with a bit set for each rock. Each grid has a column for every row or column
/// of the pattern, which holds its words, 64 cells to each.
#[derive(Clone, Debug)]
struct Pattern {
    rows: Grid<u64>,
    columns: Grid<u64>,
}

/// Where a mirror might stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    /// With this many rows above it.
    Horizontal(usize),
    /// With this many columns to its left.
    Vertical(usize),
}

impl Puzzle for Valley {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 13;
    const NAME: &str = "point-of-incidence";
    const TITLE: &str = "Point of Incidence";
    const SUMMARY: &str = "Find the mirror in each pattern, with and without a smudge";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("405").part_two("400")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let patterns = parse::all(input, blocks(pattern))?;
        let is_spaced_out = patterns.len() > 2 && patterns.iter().all(|it| it.rows.width() == 1);
        ensure!(!is_spaced_out, error_at(input, input, "the file seems to be double-spaced"));
        Ok(Self { patterns })
    }

    fn part_one(&self) -> Result<Answer> {
        self.summary(0)
    }

    fn part_two(&self) -> Result<Answer> {
        self.summary(1)
    }
}

impl Valley {
    fn summary(&self, smudges: u32) -> Result<Answer> {
        let mut budget = budget();
        let mut total = 0;
        for (number, pattern) in (1_usize..).zip(&self.patterns) {
            let mirror = pattern.mirror(smudges, &mut budget);
            total += mirror.with_context(|| format!("pattern {number}"))?.score();
        }
        Ok(total.into())
    }
}

impl Pattern {
    fn new(cells: &Grid<u8>) -> Self {
        let mut rows = Grid::new(cells.height(), cells.width().div_ceil(64), 0);
        let mut columns = Grid::new(cells.width(), cells.height().div_ceil(64), 0);
        for (y, row) in cells.rows().enumerate() {
            for (word, chunk) in row.chunks(64).enumerate() {
                rows.row_mut(word)[y] = pack(chunk, |&cell| cell == b'#');
            }
            for (column, &cell) in columns.row_mut(y / 64).iter_mut().zip(row) {
                *column |= u64::from(cell == b'#') << (y % 64);
            }
        }
        Self { rows, columns }
    }

    /// The one line whose two sides differ in exactly this many cells.
    fn mirror(&self, smudges: u32, budget: &mut Budget) -> Result<Line> {
        let mut mirror = None;
        for line in self.lines() {
            if self.is_mirror(line, smudges, budget)? {
                ensure!(mirror.replace(line).is_none(), "more than one line is a mirror");
            }
        }
        mirror.context("no line is a mirror")
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        let horizontal = (1..self.rows.width()).map(Line::Horizontal);
        horizontal.chain((1..self.columns.width()).map(Line::Vertical))
    }

    #[inline]
    fn is_mirror(&self, line: Line, smudges: u32, budget: &mut Budget) -> Result<bool> {
        let mut found = 0;
        for words in self.differences(line) {
            for word in words {
                budget.spend(1)?;
                found += word.count_ones();
                // Most lines have too many at the first pair.
                if found > smudges {
                    return Ok(false);
                }
            }
        }
        Ok(found == smudges)
    }

    /// For every 64 cells along a line: those that differ in each pair that faces across it, from the
    /// line outwards.
    fn differences(&self, line: Line) -> impl Iterator<Item = impl Iterator<Item = u64>> {
        let (words, place) = match line {
            Line::Horizontal(rows) => (&self.rows, rows),
            Line::Vertical(columns) => (&self.columns, columns),
        };
        words.rows().map(move |words| {
            let (before, after) = words.split_at(place);
            before.iter().rev().zip(after).map(|(a, b)| a ^ b)
        })
    }
}

impl Line {
    fn score(self) -> usize {
        match self {
            Self::Horizontal(rows) => 100 * rows,
            Self::Vertical(columns) => columns,
        }
    }
}

fn budget() -> Budget {
    Budget::new(400_000_000, || anyhow!("too many lines are nearly mirrors"))
}

fn pattern(input: &[u8]) -> Parsed<'_, Pattern> {
    let (rest, cells) = grid("`.` or `#`", |cell| (cell == b'.') | (cell == b'#'))(input)?;
    Ok((rest, Pattern::new(&cells)))
}
