//! # Cosmic Expansion
//!
//! In an image of galaxies, every empty row and column is really twice as wide in part one, and a
//! million times as wide in part two. Both parts add up the [Manhattan distances] of all pairs of
//! galaxies.
//!
//! The [`plain`] solution moves each galaxy to its real place, and measures every pair.
//!
//! A Manhattan distance is a horizontal distance plus a vertical one, so each axis can be summed by
//! itself. Then we [count the same thing another way]: not the steps of each pair, but the pairs
//! that take each step. If `k` of the `n` galaxies lie in some column or to its left, `k × (n − k)`
//! pairs step from it to the next:
//!
//! ```text
//!                 #  .  .  #
//!                 .  .  #  #
//! galaxies        1  0  1  2
//! k               1  1  2  4
//! k × (4 − k)     3  3  4  0     10 horizontal steps in all
//! ```
//!
//! If a column is empty, its pairs cross its extra width too. So when the second column here is
//! doubled, the 10 steps become 13.
//!
//! ## House rules
//!
//! The image is any rectangle. With fewer than two galaxies, the sum is 0.
//!
//! The setting `expansion` is part two's million; the example's is 100.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/11), by Eric Wastl.
//!
//! [Manhattan distances]: https://en.wikipedia.org/wiki/Taxicab_geometry
//! [count the same thing another way]: https://en.wikipedia.org/wiki/Double_counting_(proof_technique)

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, ParseError, error_at, grid};
use common::prelude::*;

const GALAXY: u8 = b'#';

const EXPANSION: Setting = Setting::new(
    "expansion",
    1_000_000,
    1..=1_000_000_000,
    "how many rows or columns an empty one stands for",
);

/// The image of the galaxies.
#[derive(Clone, Debug)]
pub struct Image {
    pixels: Grid<u8>,
    expansion: u128,
    crossings: Shared<Crossings>,
}

/// Sums over all pairs of galaxies.
#[derive(Clone, Copy, Debug, Default)]
struct Crossings {
    /// The sum of their distances in the image.
    steps: u128,
    /// How many times they cross an empty row or column.
    empty: u128,
}

impl Puzzle for Image {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 11;
    const NAME: &str = "cosmic-expansion";
    const TITLE: &str = "Cosmic Expansion";
    const SUMMARY: &str = "Add up the distances between galaxies as empty space grows";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("374")
        .part_two("8410")
        .set(&[("expansion", 100)])];
    const SPACES: Spaces = Spaces::Trimmed;
    const SETTINGS: &[Setting] = &[EXPANSION];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let pixels =
            parse::all(input, grid("`#` or `.`", |pixel| (pixel == GALAXY) | (pixel == b'.')));
        let pixels = pixels.map_err(|error| naming_marks(input, error))?;
        Ok(Self { pixels, expansion: settings.get(EXPANSION)?, crossings: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        self.distances(2)
    }

    fn part_two(&self) -> Result<Answer> {
        self.distances(self.expansion)
    }
}

impl Image {
    fn distances(&self, expansion: u128) -> Result<Answer> {
        let Crossings { steps, empty } = self.crossings()?;
        Ok((steps + (expansion - 1) * empty).into())
    }

    fn crossings(&self) -> Result<&Crossings> {
        self.crossings.get(|| {
            let mut sums = Crossings::default();
            for counts in self.counts() {
                let all = u128::from(counts.iter().sum::<u64>());
                let mut passed = 0;
                for count in counts {
                    passed += u128::from(count);
                    let pairs = passed * (all - passed);
                    sums.steps += pairs;
                    sums.empty += if count == 0 { pairs } else { 0 };
                }
            }
            Ok(sums)
        })
    }

    /// The galaxies in each column, and in each row.
    fn counts(&self) -> [Vec<u64>; 2] {
        let (mut columns, mut rows) = (vec![0; self.pixels.width()], vec![0; self.pixels.height()]);
        for Point { x, y } in self.pixels.points_where(|&pixel| pixel == GALAXY) {
            columns[x] += 1;
            rows[y] += 1;
        }
        [columns, rows]
    }
}

/// The puzzle numbers the galaxies in drawings that are already expanded, and marks a path with `#`.
fn naming_marks(input: &str, error: ParseError) -> ParseError {
    match error.offset_in(input).and_then(|offset| input.get(offset..)) {
        Some(mark) if mark.starts_with(|c: char| c.is_ascii_digit()) => error_at(
            input,
            mark,
            "numbered galaxies mark a drawing that may be expanded already; use the image with `#`",
        ),
        _ => error,
    }
}
