//! # Transparent Origami
//!
//! A sheet of dots is folded up and to the left, again and again. Part one counts the dots after
//! the first fold, and part two reads the letters that they form after the last.
//!
//! The paper is large and nearly empty, so it is better to keep the dots than a grid. The [`plain`]
//! solution keeps a set of them, and builds a new set for every fold.
//!
//! A fold is a [reflection]: a coordinate `v` past the line `c` becomes `2c - v`, and the others
//! stay. Here is a fold along `x=4`:
//!
//! ```text
//! x        0 1 2 3 4 5 6 7 8
//! before   # . . # | # . # .      5 lands on 3, and 7 on 1
//! after    # # . #
//! ```
//!
//! That happens to a dot whether or not another lies on top of it. So here the dots stay in a list,
//! duplicates and all, and are merged only at the end.
//!
//! ## House rules
//!
//! A fold need not halve the paper: dots that are folded past 0 are kept. A dot on the line stays
//! where it is. Part two is the capital letters if [all are known](common::letters), or else the
//! picture in `#` and `.`, cropped to its dots.
//!
//! Coordinates fit 31 bits. Dots times folds may come to [`MAX_WORK`], and the folded sheet may
//! have [`MAX_CELLS`] cells.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/13), by Eric Wastl.
//!
//! [reflection]: https://en.wikipedia.org/wiki/Reflection_(mathematics)

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::letters;
use common::parse::{self, Parsed, array, blank_line, integer_in, keyword, lines};
use common::prelude::*;

/// The most that the number of dots times the number of folds may be.
pub const MAX_WORK: usize = 500_000_000;

/// The most cells in a picture that is given as the answer.
pub const MAX_CELLS: usize = 1 << 24;

/// A page of the manual: the dots, and how to fold it.
#[derive(Clone, Debug)]
pub struct Manual {
    /// At least one.
    dots: Vec<Dot>,
    /// At least one.
    folds: Vec<Fold>,
}

/// A place on the paper, indexed by [`X`] and [`Y`].
type Dot = [i32; 2];

const X: usize = 0;
const Y: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fold {
    /// [`X`] or [`Y`]: the coordinate that changes.
    axis: usize,
    line: i32,
}

impl Puzzle for Manual {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 13;
    const NAME: &str = "transparent-origami";
    const TITLE: &str = "Transparent Origami";
    const SUMMARY: &str = "Fold a transparent sheet, and see where its dots land";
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
        Ok(count(&self.after(&self.folds[..1])?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let sheet = sheet(&self.after(&self.folds)?)?;
        Ok(letters::read(&sheet).unwrap_or_else(|| sheet.to_string().trim_end().to_owned()).into())
    }

    fn read_drawing(dots: &str) -> Option<String> {
        letters::read_text(dots)
    }
}

impl Manual {
    /// Where each dot lands after these folds.
    fn after(&self, folds: &[Fold]) -> Result<Vec<Dot>> {
        let mut budget = Budget::new(MAX_WORK, || anyhow!("dots times folds is past {MAX_WORK}"));
        let mut dots = self.dots.clone();
        for fold in folds {
            budget.spend(dots.len())?;
            dots = dots.into_iter().map(|dot| fold.apply(dot)).collect();
        }
        Ok(dots)
    }
}

impl Fold {
    /// Where a dot lands. The line is not negative, so a coordinate cannot fall below its negative.
    fn apply(self, [x, y]: Dot) -> Dot {
        let mirror = |at: i32| if at > self.line { self.line - (at - self.line) } else { at };
        if self.axis == X { [mirror(x), y] } else { [x, mirror(y)] }
    }
}

/// How many places have a dot.
fn count(dots: &[Dot]) -> usize {
    dots.iter().copied().collect::<FastSet<Dot>>().len()
}

/// The lowest and the highest coordinate of the dots on one axis.
fn span(dots: &[Dot], axis: usize) -> (i32, i32) {
    let all = dots.iter().map(|dot| dot[axis]);
    (all.clone().min().unwrap_or(0), all.max().unwrap_or(0))
}

/// The smallest rectangle round the dots, and whether each of its cells has one.
fn sheet(dots: &[Dot]) -> Result<Grid<bool>> {
    let ((left, right), (top, bottom)) = (span(dots, X), span(dots, Y));
    let (width, height) = (right.abs_diff(left) as usize + 1, bottom.abs_diff(top) as usize + 1);
    ensure!(
        width.saturating_mul(height) <= MAX_CELLS,
        "{width}×{height} is past the limit of {MAX_CELLS} cells for a picture"
    );
    let mut sheet = Grid::new(width, height, false);
    for &[x, y] in dots {
        sheet[Point::new((x - left) as usize, (y - top) as usize)] = true;
    }
    Ok(sheet)
}

#[inline(always)]
fn dot(input: &[u8]) -> Parsed<'_, Dot> {
    array(",", coordinate)(input)
}

fn fold(input: &[u8]) -> Parsed<'_, Fold> {
    let axis = keyword("`x` or `y`", [("x", X), ("y", Y)]);
    let (rest, (axis, line)) = (axis.after("fold along "), coordinate.after("=")).parse(input)?;
    Ok((rest, Fold { axis, line }))
}

#[inline(always)]
fn coordinate(input: &[u8]) -> Parsed<'_, i32> {
    let (rest, number) = integer_in(..1_u32 << 31, "expected a number that fits 31 bits")(input)?;
    Ok((rest, number as i32))
}
