//! # Transparent Origami
//!
//! A sheet of dots is folded up and to the left, again and again. Part one counts the dots after
//! the first fold, and part two reads the letters that they form after the last.
//!
//! The plain method keeps a set of dots, and builds a new set for every fold.
//!
//! But a fold does the same to a dot whether or not another lies on top of it: a coordinate `v`
//! past the line `c` becomes `2c - v`. So the dots stay in a list, duplicates and all, and are
//! merged only at the end, by marking them in a bitmap. The two axes never affect each other, so
//! the same vector instructions make a fold on each, for four dots at once. And a fold whose line
//! is not before every earlier one on its axis has nothing beyond it, and is skipped.
//!
//! ## House rules
//!
//! A fold need not halve the paper: dots that are folded past 0 are kept. A dot on the line stays
//! where it is. Part two is the capital letters if [all are known](read_letters), or else the
//! picture in `#` and `.`, cropped to its dots.
//!
//! ## Limits
//!
//! Coordinates fit 63 bits. Dots times folds on one axis, without those that are skipped, may come
//! to [`MOST_WORK`]. A picture that is not letters may have [`LARGEST_PICTURE`] cells.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/13), by Eric Wastl.

mod explain;
mod font;
mod generate;
mod read;

use std::fmt;

use common::prelude::*;
use common::simd::prelude::*;
use common::simd::{dispatch, i64x2, i64x8, level};
pub use font::read_letters;

/// The most that the number of dots times the number of folds on one axis may be.
pub const MOST_WORK: u64 = 2_000_000_000;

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

    fn parse(input: &str) -> Result<Self> {
        Ok(common::parse::all(input, read::manual)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.after(&self.folds[..1])?.count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let sheet = self.after(&self.folds)?;
        Ok(font::read(&sheet).map_or_else(|| sheet.draw(), Ok)?.into())
    }

    fn generate(rng: &mut Rng, scale: Scale) -> Option<String> {
        Some(generate::input(rng, scale))
    }

    fn keeps_promises(&self) -> Result<()> {
        generate::keeps_promises(self)
    }

    fn shrink(&self, _input: &str) -> impl Iterator<Item = String> {
        generate::shrink(self)
    }

    fn read_drawing(dots: &str) -> Option<String> {
        read_letters(dots)
    }

    fn explain(&self, out: &mut Explanation) {
        explain::explain(self, out);
    }

    fn picture(&self) -> Result<Option<Picture>> {
        explain::picture(self).map(Some)
    }
}

impl Manual {
    /// The sheet after these folds.
    fn after(&self, folds: &[Fold]) -> Result<Sheet> {
        let creases = creases(folds);
        ensure!(
            self.dots.len() as u64 * creases.len() as u64 <= MOST_WORK,
            "{} dots times {} folds is past the limit of {MOST_WORK}",
            self.dots.len(),
            creases.len(),
        );
        Ok(dispatch!(level(), simd => fold_all(simd, &self.dots, &creases)))
    }
}

impl Fold {
    /// Where a dot lands. The line is not negative, so a coordinate `v` cannot fall below `-v`.
    fn apply(self, mut dot: Dot) -> Dot {
        if dot[self.axis] > self.line {
            dot[self.axis] = self.line - (dot[self.axis] - self.line);
        }
        dot
    }
}

impl fmt::Display for Fold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", ["x", "y"][self.axis], self.line)
    }
}

/// The lines of the folds that can move a dot, in pairs of one on each axis.
fn creases(folds: &[Fold]) -> Vec<[i64; 2]> {
    /// The line of a fold that moves nothing.
    const NONE: i64 = i64::MAX;
    let (mut creases, mut counts, mut edges) = (Vec::with_capacity(8), [0; 2], [NONE; 2]);
    for &Fold { axis, line } in folds {
        if line < edges[axis] {
            if counts[axis] == creases.len() {
                creases.push([NONE; 2]);
            }
            creases[counts[axis]][axis] = line;
            counts[axis] += 1;
            edges[axis] = line;
        }
    }
    creases
}

/// [`Fold::apply`] for every dot and crease, on the coordinates of four dots at a time.
#[inline(always)]
fn fold_all<S: Simd>(simd: S, dots: &[Dot], creases: &[[i64; 2]]) -> Sheet {
    // Copies of the first dot fill up the last four, and change nothing.
    let padded = dots.len().next_multiple_of(4);
    let mut landed = Vec::with_capacity(padded);
    landed.extend_from_slice(dots);
    landed.resize(padded, dots[0]);

    let (mut low, mut high) = (i64x8::splat(simd, i64::MAX), i64x8::splat(simd, i64::MIN));
    for four in landed.as_flattened_mut().as_chunks_mut().0 {
        let mut at = i64x8::load_array(simd, *four);
        for &crease in creases {
            let lines = i64x8::block_splat(i64x2::load_array(simd, crease));
            at = at.simd_gt(lines).select(lines + lines - at, at);
        }
        (low, high) = (low.min(at), high.max(at));
        at.store_array(four);
    }
    let corners = Sheet::new([low.as_slice(), high.as_slice()].concat().as_chunks().0.to_vec());
    Sheet { dots: landed, ..corners }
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

    /// The width and the height, if the rectangle has at most so many cells.
    fn size_within(&self, cells: usize) -> Option<[usize; 2]> {
        let [width, height] = self.size();
        (width.checked_mul(height)? <= cells as u64).then_some([width as usize, height as usize])
    }

    /// The dots from the rectangle's corner, once [`size_within`](Self::size_within) has passed it.
    fn points(&self) -> impl Iterator<Item = Point> {
        let [left, top] = self.low;
        self.dots.iter().map(move |[x, y]| Point::new((x - left) as usize, (y - top) as usize))
    }

    /// How many places have a dot.
    fn count(mut self) -> usize {
        // A bitmap that would be mostly empty is slower than sorting.
        let Some([width, height]) = self.size_within((1 << 20) + 64 * self.dots.len()) else {
            // Any order will do, and one wide number compares without the branch that a pair needs.
            self.dots.sort_unstable_by_key(|&[x, y]| (i128::from(x) << 64) | i128::from(y as u64));
            return self.dots.chunk_by(Dot::eq).count();
        };
        let (mut marks, mut count) = (vec![0_u32; (width * height).div_ceil(32)], 0);
        for cell in self.points().map(|point| point.y * width + point.x) {
            let (word, bit) = (&mut marks[cell / 32], 1 << (cell % 32));
            count += usize::from(*word & bit == 0);
            *word |= bit;
        }
        count
    }

    /// The rectangle as rows of `#` and `.`, joined by newlines.
    fn draw(&self) -> Result<String> {
        let [width, height] = self.size_within(LARGEST_PICTURE).with_context(|| {
            let [width, height] = self.size();
            format!(
                "the dots are not letters, and {width}×{height} is past the limit of \
                 {LARGEST_PICTURE} cells for a picture"
            )
        })?;
        let mut cells = Grid::new(width, height, b'.');
        self.points().for_each(|point| cells[point] = b'#');
        let mut picture = cells.render(|&cell| cell.into());
        picture.pop();
        Ok(picture)
    }
}
