//! # Christmas Tree Farm
//!
//! Presents come in a few shapes, which may be turned and flipped. Each region is a rectangle with
//! a count of every shape. The puzzle asks how many regions can hold their presents with no overlap.
//!
//! This is **polyomino packing**, which is NP-complete: no search could be trusted to finish on
//! hundreds of presents. But two **bounds** need no search. If the presents have more cells than
//! the region, they cannot fit. If the region has a separate 3×3 slot for each, they must. One
//! bound or the other settles every region of an official input, and none of the example.
//!
//! A region between the bounds gets a real search. The [`plain`] solution backtracks through every
//! place for every present. Ours fills the region in reading order, and either starts a present at
//! the first free cell or gives that cell up. What can still be done then depends only on the
//! presents that are left and on the ragged edge of the filled part, so each such state is visited
//! once. That is **broken-profile dynamic programming**.
//!
//! ## House rules
//!
//! There are up to eight shapes, numbered from 0, each drawn within 8×8. A slot is a square that
//! holds any of the drawings. Sides and counts go up to 65,535. The searches of an input may visit
//! two million states in all, each search paying eight to turn and flip a shape. They need a
//! region's shorter side times a slot's to be at most 128. Beyond that there is no answer, rather
//! than a guess.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/12), by Eric Wastl.

mod explain;
mod generate;
mod packing;
pub mod plain;

use common::parse::{self, Parsed, blank_line, checked, grid, integer, lines};
use common::parse::{newline, rejected};
use common::prelude::*;

/// The shapes of the presents, and the regions under the trees.
#[derive(Clone, Debug)]
pub struct Farm {
    shapes: Vec<Shape>,
    regions: Vec<Region>,
    verdicts: Shared<Vec<Verdict>>,
}

const MOST_SHAPES: usize = 8;
const MOST_STATES: usize = 2_000_000;

#[derive(Clone, Debug)]
struct Shape {
    cells: Vec<Point>,
    /// The longer side of its drawing.
    side: u16,
}

#[derive(Clone, Copy, Debug)]
struct Region {
    width: u16,
    height: u16,
    counts: Counts,
}

/// How many presents there are of each shape.
type Counts = [u16; MOST_SHAPES];

/// Whether a region's presents fit, and how we know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    TooManyCells,
    SlotForEach,
    Searched { fits: bool },
}

impl Puzzle for Farm {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 12;
    const NAME: &str = "christmas-tree-farm";
    const TITLE: &str = "Christmas Tree Farm";
    const SUMMARY: &str = "Count the regions that can hold all their presents";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("2")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, farm)?)
    }

    fn part_one(&self) -> Result<Answer> {
        let fits = |it: &&_| matches!(it, Verdict::SlotForEach | Verdict::Searched { fits: true });
        Ok(self.verdicts()?.iter().filter(fits).count().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl Farm {
    fn verdicts(&self) -> Result<&Vec<Verdict>> {
        self.verdicts.get(|| {
            let mut budget = Budget::new(MOST_STATES, || anyhow!("the search is too long"));
            let slot = self.slot_side();
            let verdict = |(number, region): (usize, &Region)| {
                if self.cells_needed(region) > region.area() {
                    Ok(Verdict::TooManyCells)
                } else if region.presents() <= region.slots(slot) {
                    Ok(Verdict::SlotForEach)
                } else {
                    let fits = packing::fits(self, region, &mut budget);
                    let fits = fits.with_context(|| format!("no bound settles region {number}"))?;
                    Ok(Verdict::Searched { fits })
                }
            };
            (1..).zip(&self.regions).map(verdict).collect()
        })
    }

    fn cells_needed(&self, region: &Region) -> usize {
        let counted = self.shapes.iter().zip(region.counts);
        counted.map(|(shape, count)| shape.cells.len() * usize::from(count)).sum()
    }

    fn slot_side(&self) -> u16 {
        self.shapes.iter().map(|shape| shape.side).fold(1, u16::max)
    }
}

impl Region {
    fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    fn presents(&self) -> usize {
        self.counts.into_iter().map(usize::from).sum()
    }

    fn slots(&self, side: u16) -> usize {
        usize::from(self.width / side) * usize::from(self.height / side)
    }
}

/// Shapes, each under its number, until a block starts with a region's `12x`.
fn farm(mut input: &[u8]) -> Parsed<'_, Farm> {
    let mut shapes = Vec::new();
    while shapes.is_empty() || integer::<u128>.before("x")(input).is_err() {
        let number = checked(
            integer::<usize>,
            "shapes are numbered in order, from 0 to at most 7",
            |&number| number == shapes.len() && number < MOST_SHAPES,
        );
        let (rest, _) = number.before(":").before(newline)(input)?;
        let (rest, shape) = shape.before(blank_line)(rest)?;
        shapes.push(shape);
        input = rest;
    }
    let (rest, regions) = lines(|input| region(input, shapes.len()))(input)?;
    Ok((rest, Farm { shapes, regions, verdicts: Shared::default() }))
}

fn shape(input: &[u8]) -> Parsed<'_, Shape> {
    let (rest, drawing) = grid("`#` or `.`", |byte| matches!(byte, b'#' | b'.'))(input)?;
    let cells: Vec<_> = drawing.points_where(|&cell| cell == b'#').collect();
    let side = drawing.width().max(drawing.height());
    if cells.is_empty() || side > 8 {
        return rejected(input, "a shape has at least one `#`, and is drawn within 8×8");
    }
    Ok((rest, Shape { cells, side: side as u16 }))
}

/// A line such as `12x5: 1 0 3`, with a count for each shape.
#[inline]
fn region(input: &[u8], shapes: usize) -> Parsed<'_, Region> {
    let (mut rest, (width, height)) = (integer.before("x"), integer.before(":")).parse(input)?;
    let mut counts = Counts::default();
    for count in &mut counts[..shapes] {
        (rest, *count) = integer.after(" ")(rest)?;
    }
    Ok((rest, Region { width, height, counts }))
}
