//! # Squares With Three Sides
//!
//! Each line has three lengths. Part one counts the lines that could be the sides of a triangle.
//! Part two reads the lengths down the columns instead, three at a time.
//!
//! The test is the [triangle inequality]: any two sides together must be longer than the third. If
//! they are only as long, the triangle is squashed flat, and does not count.
//!
//! For part two we cut the lines into blocks of three, and [transpose] each block, so that its
//! columns become rows. Then the same test applies:
//!
//! ```text
//! block           transposed
//! 3 10  7          3  4  5      a triangle
//! 4 20  7         10 20 30      flat, since 10 + 20 = 30
//! 5 30  1          7  7  1      a triangle
//! ```
//!
//! ## House rules
//!
//! Lengths fit 32 bits, and the spaces round them are only padding. Part two has an answer only if
//! the number of lines is a multiple of three.
//!
//! The first two examples are from [the puzzle](https://adventofcode.com/2016/day/3), by Eric Wastl.
//! The third is ours, and is laid out in columns like an official input.
//!
//! [triangle inequality]: https://en.wikipedia.org/wiki/Triangle_inequality
//! [transpose]: https://en.wikipedia.org/wiki/Transpose

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, Parsed, gap, integer, lines, spaces};
use common::prelude::*;

/// The lengths, as they stand on the lines.
#[derive(Clone, Debug)]
pub struct Designs {
    rows: Vec<Sides>,
}

type Sides = [u32; 3];

impl Puzzle for Designs {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 3;
    const NAME: &str = "squares-with-three-sides";
    const TITLE: &str = "Squares With Three Sides";
    const SUMMARY: &str = "Count the sets of three lengths that can make a triangle";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("3").part_two("6"),
        Example::new(include_str!("../example2.txt")).part_one("0"),
        Example::new(include_str!("../example3.txt")).part_one("1").part_two("2").ours(),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { rows: parse::all(input, lines(row))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(count_triangles(&self.rows))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(count_triangles(&self.by_columns()?))
    }
}

impl Designs {
    /// The three columns of the first three lines, then those of the next three, and so on.
    fn by_columns(&self) -> Result<Vec<Sides>> {
        let (blocks, left_over) = self.rows.as_chunks();
        ensure!(left_over.is_empty(), "the number of lines is not a multiple of three");
        Ok(blocks.iter().copied().flat_map(transpose).collect())
    }
}

fn transpose([top, middle, bottom]: [Sides; 3]) -> [Sides; 3] {
    [0, 1, 2].map(|column| [top[column], middle[column], bottom[column]])
}

fn count_triangles(candidates: &[Sides]) -> Answer {
    candidates.iter().filter(|&&sides| is_triangle(sides)).count().into()
}

fn is_triangle(sides: Sides) -> bool {
    let [a, b, c] = sides.map(u64::from);
    a + b > c && a + c > b && b + c > a
}

fn row(input: &[u8]) -> Parsed<'_, Sides> {
    (integer.after(spaces), integer.after(gap), integer.after(gap)).map(Sides::from).parse(input)
}
