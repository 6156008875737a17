//! # Resonant Collinearity
//!
//! Two antennas of one frequency make antinodes on the line through them. In part one there is one
//! beyond each antenna, as far from it as the other antenna is. In part two every cell on the line is
//! one. Both parts count the cells of the map that hold an antinode.
//!
//! The obvious method is quick enough: group the antennas by frequency, and take each ordered pair.
//! The **vector** from one to the other, added once more, lands on part one's antinode. For part two,
//! dividing that vector by the **greatest common divisor** of its coordinates gives the step from one
//! cell of the line to the next. Walking that way from the first antenna to the edge, and then from
//! the second the other way, covers the line. A grid of flags counts each cell once.
//!
//! ## House rules
//!
//! A frequency is a letter or a digit, and case matters. A `#`, which marks an antinode in the
//! puzzle's drawings, is an empty cell. Part one has no antinodes between a pair, but part two
//! does, wherever the line meets a cell exactly; no official input has such a pair. A map with so
//! many pairs that a part would mark 100 million antinodes, on the map or off it, is refused. An
//! input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/8), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use common::Rows;
use common::math::gcd;
use common::parse::{self, grid};
use common::prelude::*;

/// The map of the antennas.
#[derive(Clone, Debug)]
pub struct City {
    map: Grid<u8>,
    /// Where they stand, in a row for each frequency's ASCII code.
    antennas: Rows<Vec2>,
}

const MOST_MARKS: usize = 100_000_000;

impl Puzzle for City {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 8;
    const NAME: &str = "resonant-collinearity";
    const TITLE: &str = "Resonant Collinearity";
    const SUMMARY: &str = "Count the cells that are in line with a pair of antennas";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("14").part_two("34")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_cell = |byte: u8| (byte == b'.') | (byte == b'#') | byte.is_ascii_alphanumeric();
        Ok(Self::new(parse::all(input, grid("`.`, a letter or a digit", is_cell))?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(count(&self.antinodes(Part::One)?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(count(&self.antinodes(Part::Two)?).into())
    }
}

impl City {
    fn new(map: Grid<u8>) -> Self {
        let antennas = map.points_where(|&cell| (cell != b'.') & (cell != b'#'));
        let antennas: Vec<_> = antennas.map(|it| (usize::from(map[it]), it.into())).collect();
        Self { antennas: Rows::grouped(128, &antennas), map }
    }

    /// Whether each cell holds an antinode.
    fn antinodes(&self, part: Part) -> Result<Grid<bool>> {
        let mut budget =
            Budget::new(MOST_MARKS, || anyhow!("there are too many pairs of antennas"));
        let mut antinodes = self.map.map(|_| false);
        let mut mark = |position| {
            budget.spend(1)?;
            Result::<_>::Ok(antinodes.at_mut(position).map(|cell| *cell = true).is_some())
        };
        for (from, to) in self.antennas.iter().flat_map(pairs) {
            let apart = to - from;
            if part == Part::One {
                mark(to + apart)?;
            } else {
                let divisor = gcd(apart.x, apart.y);
                let (step, mut position) = (apart.map(|it| it / divisor), from);
                while mark(position)? {
                    position += step;
                }
            }
        }
        Ok(antinodes)
    }
}

/// Every two different antennas, both ways round.
fn pairs(antennas: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    let all = antennas.iter().flat_map(move |&from| antennas.iter().map(move |&to| (from, to)));
    all.filter(|(from, to)| from != to)
}

fn count(antinodes: &Grid<bool>) -> usize {
    antinodes.cells().iter().filter(|&&is_antinode| is_antinode).count()
}
