//! # Christmas Tree Farm
//!
//! Presents come in a few shapes, which may be turned and flipped. Each region is a rectangle with
//! a count of every shape. The puzzle asks how many regions can hold their presents with no
//! overlap.
//!
//! This is a [packing problem] with [polyominoes], and no search could be trusted to finish on
//! hundreds of presents. But two bounds need no search. If the presents have more cells than the
//! region, they cannot fit. If the region has a separate 3×3 slot for each, they must. With
//! presents of seven cells:
//!
//! ```text
//! region   cells   slots   presents   verdict
//! 12x5        60       4          4   they fit, one to a slot
//! 12x5        60       4          9   they do not: they need 63 cells
//! 12x5        60       4          6   only a search can tell
//! ```
//!
//! One bound or the other settles every region of an official input, but none of the example.
//!
//! So a region between the bounds gets a real search. The [`plain`] solution [backtracks] through
//! every place for every present. Ours fills the region in reading order, and either starts a
//! present at the first free cell or leaves that cell bare. What can still be done then depends
//! only on the presents that are left and on the ragged edge of the filled part, so each such state
//! is visited once.
//!
//! ## House rules
//!
//! There are up to eight shapes, numbered from 0, each drawn within 8×8. A slot is a square that
//! holds any of the drawings. Sides and counts go up to 65,535. A search needs the region's shorter
//! side times a slot's side to be at most 128, and the searches of an input may try about four
//! million moves in all. Beyond that there is no answer, rather than a guess.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/12), by Eric Wastl.
//!
//! [packing problem]: https://en.wikipedia.org/wiki/Packing_problems
//! [polyominoes]: https://en.wikipedia.org/wiki/Polyomino
//! [backtracks]: https://en.wikipedia.org/wiki/Backtracking

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, among, blank_line, checked, grid, integer, lines};
use common::parse::{newline, rejected};
use common::prelude::*;

/// The shapes of the presents, and the regions under the trees.
#[derive(Clone, Debug)]
pub struct Farm {
    shapes: Vec<Shape>,
    /// The side of a square that holds the drawing of any shape.
    slot: usize,
    regions: Vec<Region>,
}

/// The cells that a present covers.
type Shape = Vec<Vec2>;

#[derive(Clone, Copy, Debug)]
struct Region {
    width: usize,
    height: usize,
    counts: Counts,
}

/// How many presents there are of each shape.
type Counts = [u16; 8];

impl Puzzle for Farm {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 12;
    const NAME: &str = "christmas-tree-farm";
    const TITLE: &str = "Christmas Tree Farm";
    const SUMMARY: &str = "Count the regions that can hold all their presents";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt")).part_one("2")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, farm)?)
    }

    fn part_one(&self) -> Result<Answer> {
        let mut budget = budget();
        let mut fitting = 0_usize;
        for (number, region) in (1..).zip(&self.regions) {
            let fits = self.fits(region, &mut budget);
            fitting +=
                usize::from(fits.with_context(|| format!("no bound settles region {number}"))?);
        }
        Ok(fitting.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::NoSuchPart)
    }
}

impl Farm {
    fn fits(&self, region: &Region, budget: &mut Budget) -> Result<bool> {
        match (region.width * region.height).checked_sub(self.cells_needed(region)) {
            None => Ok(false),
            Some(_) if region.presents() <= self.slots(region) => Ok(true),
            Some(spare) => self.search(region, spare, budget),
        }
    }

    fn cells_needed(&self, region: &Region) -> usize {
        let counted = self.shapes.iter().zip(region.counts);
        counted.map(|(shape, count)| shape.len() * usize::from(count)).sum()
    }

    fn slots(&self, region: &Region) -> usize {
        (region.width / self.slot) * (region.height / self.slot)
    }

    /// Whether the presents can be packed, which leaves `spare` cells bare.
    fn search(&self, region: &Region, spare: usize, budget: &mut Budget) -> Result<bool> {
        // Short rows make a short ragged edge, and so fewer states.
        let width = region.width.min(region.height);
        ensure!(width * self.slot <= 128, "it is too wide to search");
        budget.spend(8 * width * self.shapes.len())?;
        let poses_at = |x| self.shapes.iter().map(|shape| poses(shape, x, width)).collect();
        let poses: Vec<Vec<_>> = (0..width).map(poses_at).collect();

        // A state is a cell, a bit for each cell from there on that is covered, the presents that
        // are left, and the number of cells that may still be left bare.
        let mut stack = vec![(0, 0_u128, region.counts, spare)];
        let mut seen = FastSet::default();
        while let Some((cell, covered, left, spare)) = stack.pop() {
            if left == Counts::default() {
                return Ok(true);
            }
            let skip = covered.trailing_ones();
            let (cell, covered) = (cell + skip as usize, covered.unbounded_shr(skip));
            if !seen.insert((cell, covered, left)) {
                continue;
            }
            let waiting = stack.len();
            // Leaving the cell bare goes on the stack first, so that it is tried last.
            stack.extend(spare.checked_sub(1).map(|spare| (cell, covered | 1, left, spare)));
            let room = region.width * region.height - cell;
            for shape in (0..self.shapes.len()).filter(|&shape| left[shape] > 0) {
                let mut left = left;
                left[shape] -= 1;
                let has_room =
                    |pose: &&u128| *pose & covered == 0 && (pose.ilog2() as usize) < room;
                let poses = poses[cell % width][shape].iter().filter(has_room);
                stack.extend(poses.map(|pose| (cell, covered | pose, left, spare)));
            }
            budget.spend(stack.len() - waiting)?;
        }
        Ok(false)
    }
}

impl Region {
    fn presents(&self) -> usize {
        self.counts.into_iter().map(usize::from).sum()
    }
}

/// The ways to turn and flip a shape, so that its first cell in reading order is in column `x` and
/// it stays within rows of this width. Each has a bit for every cell, counting from that first one.
fn poses(shape: &Shape, x: usize, width: usize) -> Vec<u128> {
    let (x, width) = (x as i64, width as i64);
    let axes =
        Direction::ALL.into_iter().flat_map(|down| [(down, down.left()), (down, down.right())]);
    let poses = axes.filter_map(|(down, across)| {
        let cells = shape.iter().map(|cell| across.step() * cell.x + down.step() * cell.y);
        let first = cells.clone().min_by_key(|cell| (cell.y, cell.x))?;
        let bit = |to: Vec2| (0..width).contains(&(x + to.x)).then(|| 1 << (to.y * width + to.x));
        cells.map(|cell| bit(cell - first)).sum::<Option<u128>>()
    });
    poses.collect::<FastSet<_>>().into_iter().collect()
}

fn budget() -> Budget {
    Budget::new(4_000_000, || anyhow!("the search is too long"))
}

/// Shapes, each under its number, until a block starts with a region's `12x`.
fn farm(mut input: &[u8]) -> Parsed<'_, Farm> {
    let mut shapes = Vec::new();
    let mut slot = 1;
    while shapes.is_empty() || integer::<u128>.before("x")(input).is_err() {
        let rule = "shapes are numbered in order, from 0 to at most 7";
        let number = checked(integer::<usize>, rule, |&it| it == shapes.len() && it < 8);
        let (start, _) = number.before(":").before(newline)(input)?;
        let (rest, drawing) = grid("`#` or `.`", among(b"#.")).before(blank_line)(start)?;
        slot = slot.max(drawing.width()).max(drawing.height());
        if slot > 8 || !drawing.cells().contains(&b'#') {
            return rejected(start, "a shape has at least one `#`, and is drawn within 8×8");
        }
        shapes.push(drawing.points_where(|&cell| cell == b'#').map(Vec2::from).collect());
        input = rest;
    }
    let (rest, regions) = lines(|input| region(input, shapes.len()))(input)?;
    Ok((rest, Farm { shapes, slot, regions }))
}

/// A line such as `12x5: 1 0 3`, with a count for each shape.
fn region(input: &[u8], shapes: usize) -> Parsed<'_, Region> {
    let side = || integer::<u16>.map(usize::from);
    let (mut rest, (width, height)) = (side().before("x"), side().before(":")).parse(input)?;
    let mut counts = Counts::default();
    for count in &mut counts[..shapes] {
        (rest, *count) = integer.after(" ")(rest)?;
    }
    Ok((rest, Region { width, height, counts }))
}
