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
//! its edge is then 0 for ever. While the background is lit, a block's bits are simply flipped
//! before it is looked up:
//!
//! ```text
//! stored    on a dark background      on a lit background
//! 0 0 1     . . #                     # # .
//! 0 1 0     . # .   001 010 000       # . #   110 101 111
//! 0 0 0     . . .   = entry 80        # # #   = entry 431 = 511 - 80
//! ```
//!
//! The algorithm is a [lookup table] of 512 bits. That is only 64 bytes, which one [vector][SIMD]
//! shuffle can look up for 64 pixels at once. The top two rows of a block choose a byte, and the
//! bottom row chooses a bit in it. Going down a column, each row's three bits are gathered once and
//! serve three blocks.
//!
//! ## House rules
//!
//! The image is any rectangle. The algorithm may be wrapped over several lines. If the background
//! is lit when the pixels are counted, there are infinitely many, and that part has no answer.
//!
//! The grown image may have [`MAX_PIXELS`] pixels, counting the padding that makes each row a
//! multiple of 64. That allows a square of 3,800 pixels a side.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/20), by Eric Wastl.
//!
//! [lookup table]: https://en.wikipedia.org/wiki/Lookup_table
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, among, blank_line, grid, lines, rejected, run};
use common::prelude::*;
use common::simd::{Select, Simd, SimdBase, dispatch, level, u8x64};

/// The most pixels that the grown image may have. An official one has 40,000.
pub const MAX_PIXELS: usize = 16_000_000;

/// The number of different 3×3 blocks.
const ENTRIES: usize = 512;

/// The steps of part one and of part two.
const STEPS: [usize; 2] = [2, 50];

/// Pixels in a vector.
const LANES: usize = 64;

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
    const SUMMARY: &str = "Enhance an endless image, and count its lit pixels";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("35").part_two("3351")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let image = grid("`#` or `.`", among(&[LIT, DARK]));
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
        (0..steps).for_each(|_| canvas.enhance());
        Ok(canvas)
    }
}

/// The image so far, and room for it to grow.
///
/// The new pixel for a 3×3 block is written over the block's bottom right pixel, and not its middle
/// one. The image thus slides one pixel down and right with each step, exactly as far as it grows
/// up and left, so its top left corner never moves.
struct Canvas {
    /// The algorithm, at a bit to an entry.
    table: [u8; ENTRIES / 8],
    /// From `origin` on, the rows: two empty bytes, then 1 for each pixel that differs from the
    /// background.
    bytes: Vec<u8>,
    origin: usize,
    /// The distance from a row to the next.
    stride: usize,
    width: usize,
    height: usize,
    background_is_lit: bool,
}

impl Canvas {
    /// The starting image, with room for this many steps.
    fn new(map: &TrenchMap, steps: usize) -> Result<Self> {
        let (width, height) = (map.image.width(), map.image.height());
        let stride = (width + 2 * steps + 2).next_multiple_of(LANES);
        let size = stride.saturating_mul(height + 2 * steps);
        ensure!(size <= MAX_PIXELS, "the image grows past the size limit");
        let mut bytes = vec![0; size + 2 * LANES];
        // Vectors are written fastest at round addresses.
        let origin = 2 * LANES - bytes.as_ptr().addr() % LANES - 2;
        for (stored, row) in bytes[origin + 2..].chunks_mut(stride).zip(map.image.rows()) {
            stored.iter_mut().zip(row).for_each(|(byte, &pixel)| *byte = u8::from(pixel == LIT));
        }
        let byte = |at: usize| (0..8).map(|bit| u8::from(map.algorithm[8 * at + bit]) << bit).sum();
        let table = std::array::from_fn(byte);
        Ok(Self { table, bytes, origin, stride, width, height, background_is_lit: false })
    }

    /// Takes one of the steps that there is room for.
    fn enhance(&mut self) {
        self.width += 2;
        self.height += 2;
        dispatch!(level(), simd => self.enhance_strips(simd));
    }

    /// Works down strips of [`LANES`] columns. Each reads two columns to its left, so the rightmost
    /// strip goes first.
    #[inline(always)]
    fn enhance_strips<S: Simd>(&mut self, simd: S) {
        // On a lit background all nine bits are flipped, which turns the table back to front.
        let flip = if self.background_is_lit { 63 } else { 0 };
        let flipped = u8x64::from_fn(simd, |lane| lane as u8) ^ flip;
        let table = u8x64::load_array(simd, self.table).swizzle_dyn(flipped);
        let bit = u8x64::from_fn(simd, |row| 1 << (row % 8)).swizzle_dyn(flipped);
        let times_eight = u8x64::from_fn(simd, |row| 8 * (row % 8) as u8);
        self.background_is_lit = table[0] & bit[0] != 0;
        // What is stored for a dark pixel. A lit one is the opposite.
        let dark = u8x64::splat(simd, self.background_is_lit.into());
        let (bytes, stride) = (&mut self.bytes[self.origin..], self.stride);
        for x in (0..self.width).step_by(LANES).rev() {
            // Each row of a block, as a number from 0 to 7.
            let (mut top, mut middle) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
            for y in 0..self.height {
                let window = &mut bytes[y * stride + x..][..LANES + 2];
                let column = |at: usize| u8x64::from_slice(simd, &window[at..][..LANES]);
                // 4 × left + 2 × middle + right, by additions, as few processors can shift bytes.
                let first_two = column(0) + column(0) + column(1);
                let bottom = first_two + first_two + column(2);
                let byte = table.swizzle_dyn(times_eight.swizzle_dyn_within_blocks(top) + middle);
                let entry = byte & bit.swizzle_dyn_within_blocks(bottom);
                entry.simd_eq(0).select(dark, dark ^ 1).store_slice(&mut window[2..]);
                (top, middle) = (middle, bottom);
            }
        }
    }

    /// The number of lit pixels.
    fn lit(&self) -> Result<u32> {
        ensure!(!self.background_is_lit, "the background is lit, so infinitely many pixels are");
        let words = self.bytes.as_chunks().0.iter().map(|&eight| u64::from_ne_bytes(eight));
        Ok(dispatch!(level(), _ => words.map(u64::count_ones).sum()))
    }
}

/// Exactly [`ENTRIES`] pixels, on one line or several.
fn algorithm(input: &[u8]) -> Parsed<'_, [bool; ENTRIES]> {
    let (rest, rows) = lines(run("`#` or `.`", among(&[LIT, DARK])))(input)?;
    match <[u8; ENTRIES]>::try_from(rows.concat()) {
        Ok(entries) => Ok((rest, entries.map(|entry| entry == LIT))),
        Err(_) => rejected(rest, "the algorithm must have exactly 512 entries"),
    }
}
