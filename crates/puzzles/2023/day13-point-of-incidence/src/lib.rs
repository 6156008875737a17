//! # Point of Incidence
//!
//! Each pattern of ash and rocks has a mirror between two rows or two columns. Part one adds up
//! where the mirrors are. In part two one cell of each pattern is a smudge, and mending it reveals
//! another mirror.
//!
//! The [`plain`] solution flips each cell in turn and looks for a new mirror.
//!
//! But the smudge need not be found. Fold the pattern along a line, and count the cells that differ
//! where the two sides overlap. That is their [Hamming distance]. Part one wants the line with no
//! difference, and part two the line with exactly one:
//!
//! ```text
//! row 1   #..#.     fold after row   rows that meet     differences
//! row 2   #..#.     1                1 and 2            0   part one
//! row 3   .#..#     2                2 and 3, 1 and 4   7
//! row 4   .#.##     3                3 and 4            1   part two
//! ```
//!
//! Counting stops at the second difference, which for most lines comes in the first pair of rows.
//! Columns are handled as the rows of the [transposed] pattern.
//!
//! ## House rules
//!
//! A pattern is any rectangle. If no line of a pattern fits a part, or more than one does, that
//! part has no answer. An input is at most 8 MiB, and the search gives up after comparing 400
//! million cells. Three or more patterns that all have a single row are taken for a double-spaced
//! file.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/13), by Eric Wastl.
//!
//! [Hamming distance]: https://en.wikipedia.org/wiki/Hamming_distance
//! [transposed]: https://en.wikipedia.org/wiki/Transpose

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, blocks, error_at, grid};
use common::prelude::*;

/// All the patterns.
#[derive(Clone, Debug)]
pub struct Valley {
    patterns: Vec<Pattern>,
    folds: Shared<Vec<Vec<Fold>>>,
}

type Pattern = Grid<u8>;

/// Where a mirror might stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    /// With this many rows above it.
    Horizontal(usize),
    /// With this many columns to its left.
    Vertical(usize),
}

/// A line that is a mirror, or would be if one cell were changed.
#[derive(Clone, Copy, Debug)]
struct Fold {
    line: Line,
    /// How many cells differ from their reflections: 0 or 1.
    smudges: usize,
}

impl Puzzle for Valley {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 13;
    const NAME: &str = "point-of-incidence";
    const TITLE: &str = "Point of Incidence";
    const SUMMARY: &str = "Find the line of reflection in each pattern";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("405").part_two("400")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let patterns = parse::all(input, blocks(grid("`.` or `#`", among(b".#"))))?;
        let is_spaced_out = patterns.len() > 2 && patterns.iter().all(|it| it.height() == 1);
        ensure!(!is_spaced_out, error_at(input, input, "the file seems to be double-spaced"));
        Ok(Self { patterns, folds: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        self.summary(0)
    }

    fn part_two(&self) -> Result<Answer> {
        self.summary(1)
    }
}

impl Valley {
    fn summary(&self, smudges: usize) -> Result<Answer> {
        let mut total = 0;
        for (number, folds) in (1_usize..).zip(self.folds()?) {
            total += mirror(folds, smudges).with_context(|| format!("pattern {number}"))?.score();
        }
        Ok(total.into())
    }

    /// The folds of each pattern.
    fn folds(&self) -> Result<&Vec<Vec<Fold>>> {
        let mut budget = budget();
        self.folds.get(|| self.patterns.iter().map(|it| folds(it, &mut budget)).collect())
    }
}

/// The one line whose two sides differ in exactly this many cells.
fn mirror(folds: &[Fold], smudges: usize) -> Result<Line> {
    let mut mirrors = folds.iter().filter(|fold| fold.smudges == smudges);
    let mirror = mirrors.next().context("no line is a mirror")?;
    ensure!(mirrors.next().is_none(), "more than one line is a mirror");
    Ok(mirror.line)
}

/// A pattern's horizontal folds from the top, and then its vertical ones from the left.
fn folds(pattern: &Pattern, budget: &mut Budget) -> Result<Vec<Fold>> {
    let mut folds = Vec::new();
    for above in 1..pattern.height() {
        folds.extend(fold(pattern, Line::Horizontal(above), budget)?);
    }
    let turned = pattern.transposed();
    for left in 1..pattern.width() {
        folds.extend(fold(&turned, Line::Vertical(left), budget)?);
    }
    Ok(folds)
}

/// Folds along a line, unless two or more cells differ. For a vertical line, the pattern comes
/// transposed.
fn fold(pattern: &Pattern, line: Line, budget: &mut Budget) -> Result<Option<Fold>> {
    let (Line::Horizontal(above) | Line::Vertical(above)) = line;
    let mut smudges = 0;
    for (upper, lower) in (0..above).rev().zip(above..pattern.height()) {
        budget.spend(pattern.width())?;
        let pairs = pattern.row(upper).iter().zip(pattern.row(lower));
        smudges += pairs.filter(|(a, b)| a != b).count();
        if smudges > 1 {
            return Ok(None);
        }
    }
    Ok(Some(Fold { line, smudges }))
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
