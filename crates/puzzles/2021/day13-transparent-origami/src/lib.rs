//! # Transparent Origami
//!
//! A sheet of dots is folded up and to the left, again and again. Part one counts the dots after
//! the first fold, and part two reads the letters that they form after the last.
//!
//! The [`plain`] solution keeps a set of dots, and builds a new set for every fold.
//!
//! But a fold does the same to a dot whether or not another lies on top of it: a coordinate `v`
//! past the line `c` becomes `2c - v`. So the dots stay in a list, duplicates and all, and are
//! merged only at the end, in one set. And a fold whose line is not before every earlier one on its
//! axis has nothing beyond it, and is skipped.
//!
//! ## House rules
//!
//! A fold need not halve the paper: dots that are folded past 0 are kept. A dot on the line stays
//! where it is. Part two is the capital letters if [all are known](common::letters), or else the
//! picture in `#` and `.`, cropped to its dots.
//!
//! Coordinates fit 63 bits. Dots times folds on one axis, without those that are skipped, may come
//! to [`MOST_WORK`]. The folded sheet may have [`LARGEST_PICTURE`] cells.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/13), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::fmt;

use common::letters;
use common::parse::{self, Parsed, blank_line, integer, keyword, lines, literal, rejected};
use common::prelude::*;

/// The most that the number of dots times the number of folds on one axis may be.
pub const MOST_WORK: u64 = 500_000_000;

/// The most cells in a picture that is given as the answer.
pub const LARGEST_PICTURE: usize = 1 << 24;

/// A page of the manual: the dots, and how to fold it.
#[derive(Clone, Debug)]
pub struct Manual {
    /// At least one.
    dots: Vec<Dot>,
    /// At least one.
    folds: Vec<Fold>,
}

/// A place on the paper, indexed by [`X`] and [`Y`].
type Dot = [i64; 2];

const X: usize = 0;
const Y: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fold {
    /// [`X`] or [`Y`]: the coordinate that changes.
    axis: usize,
    line: i64,
}

impl Puzzle for Manual {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 13;
    const NAME: &str = "transparent-origami";
    const TITLE: &str = "Transparent Origami";
    const SUMMARY: &str = "Fold a sheet of dots, and read the letters that appear";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("17")
        .part_two("#####\n#...#\n#...#\n#...#\n#####")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let (dots, folds) = parse::all(input, (lines(dot).before(blank_line), lines(fold)))?;
        Ok(Self { dots, folds })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.after(&self.folds[..1])?.count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let dots = self.after(&self.folds)?.grid()?;
        Ok(letters::read(&dots).unwrap_or_else(|| dots.to_string().trim_end().to_owned()).into())
    }

    fn read_drawing(dots: &str) -> Option<String> {
        read_letters(dots)
    }
}

impl Manual {
    /// The sheet after these folds.
    fn after(&self, folds: &[Fold]) -> Result<Sheet> {
        let creases = creases(folds);
        let on_axis = |axis| creases.iter().filter(|fold| fold.axis == axis).count();
        let too_much = || anyhow!("the dots times the folds are past the limit of {MOST_WORK}");
        let work = self.dots.len().saturating_mul(on_axis(X).max(on_axis(Y)));
        Budget::new(MOST_WORK as usize, too_much).spend(work)?;

        let mut dots = self.dots.clone();
        for fold in creases {
            for dot in &mut dots {
                dot[fold.axis] = fold.mirror(dot[fold.axis]);
            }
        }
        Ok(Sheet::new(dots))
    }
}

impl Fold {
    /// Where a dot lands.
    fn apply(self, mut dot: Dot) -> Dot {
        dot[self.axis] = self.mirror(dot[self.axis]);
        dot
    }

    /// Where a coordinate lands. The line is not negative, so `at` cannot fall below `-at`.
    fn mirror(self, at: i64) -> i64 {
        if at > self.line { self.line - (at - self.line) } else { at }
    }
}

impl fmt::Display for Fold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", ["x", "y"][self.axis], self.line)
    }
}

/// The folds that can move a dot.
fn creases(folds: &[Fold]) -> Vec<Fold> {
    let mut edges = [i64::MAX; 2];
    let mut creases = folds.to_vec();
    creases.retain(|&Fold { axis, line }| {
        let edge = edges[axis];
        edges[axis] = edge.min(line);
        line < edge
    });
    creases
}

/// The letters in a picture: rows of `#` and `.`, joined by newlines.
///
/// The picture may be cropped or have empty margins, and its rows may stop at their last dot.
/// `None` means that it is not one row of [known letters](letters::ALPHABET).
fn read_letters(picture: &str) -> Option<String> {
    letters::read_text(picture)
}

/// Dots, which may lie on each other, and the smallest rectangle round them.
struct Sheet {
    dots: Vec<Dot>,
    low: Dot,
    high: Dot,
}

impl Sheet {
    /// There must be at least one dot.
    fn new(dots: Vec<Dot>) -> Self {
        let (mut low, mut high) = ([i64::MAX; 2], [i64::MIN; 2]);
        for &[x, y] in &dots {
            (low, high) = ([low[X].min(x), low[Y].min(y)], [high[X].max(x), high[Y].max(y)]);
        }
        Self { dots, low, high }
    }

    /// The width and the height. They fit, as no coordinate is `i64::MIN`.
    fn size(&self) -> [u64; 2] {
        [X, Y].map(|axis| self.high[axis].abs_diff(self.low[axis]) + 1)
    }

    /// How many places have a dot.
    fn count(&self) -> usize {
        self.dots.iter().collect::<FastSet<_>>().len()
    }

    /// Whether each cell of the rectangle has a dot.
    fn grid(&self) -> Result<Grid<bool>> {
        let [width, height] = self.size();
        ensure!(
            width.saturating_mul(height) <= LARGEST_PICTURE as u64,
            "{width}×{height} is past the limit of {LARGEST_PICTURE} cells for a picture"
        );
        let mut grid = Grid::new(width as usize, height as usize, false);
        for &dot in &self.dots {
            grid[Vec2::from(dot) - Vec2::from(self.low)] = true;
        }
        Ok(grid)
    }
}

#[inline(always)]
fn dot(input: &[u8]) -> Parsed<'_, Dot> {
    let (input, x) = coordinate(input)?;
    let (input, ()) = literal(",")(input)?;
    let (rest, y) = coordinate(input)?;
    Ok((rest, [x, y]))
}

fn fold(input: &[u8]) -> Parsed<'_, Fold> {
    let axis = keyword("`x` or `y`", [("x", X), ("y", Y)]);
    let (rest, (axis, line)) = (axis.after("fold along "), coordinate.after("=")).parse(input)?;
    Ok((rest, Fold { axis, line }))
}

#[inline(always)]
fn coordinate(input: &[u8]) -> Parsed<'_, i64> {
    let (rest, number) = integer::<u64>(input)?;
    match i64::try_from(number) {
        Ok(number) => Ok((rest, number)),
        Err(_) => rejected(input, "expected a number that fits 63 bits"),
    }
}
