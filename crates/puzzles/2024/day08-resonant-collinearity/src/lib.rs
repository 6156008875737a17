//! # Resonant Collinearity
//!
//! Two antennas of one frequency make antinodes on the line through them. In part one there is one
//! beyond each antenna, as far from it as the other antenna is. In part two every cell on the line
//! is one. Both parts count the cells of the map that hold an antinode.
//!
//! ```text
//! antennas     part one     part two
//! .........    #........    #........
//! ..a......    .........    ..#......
//! ....a....    .........    ....#....
//! .........    ......#..    ......#..
//! .........    .........    ........#
//! ```
//!
//! The obvious method is quick enough: group the antennas by frequency, and take each pair both
//! ways round. The [vector] from one to the other is 2,1 here. Adding it to the second antenna
//! gives part one's antinode.
//!
//! For part two, we divide that vector by the [greatest common divisor] of its coordinates, which
//! gives the step from one cell of the line to the next. We walk from the first antenna, through
//! the second, to the edge of the map. The same pair, taken the other way round, covers the rest of
//! the line. A grid of flags makes sure that each cell counts once.
//!
//! ## House rules
//!
//! A frequency is a letter or a digit, and case matters. A `#`, which marks an antinode in the
//! puzzle's drawings, is an empty cell. Part one has no antinodes between a pair, but part two
//! does, wherever the line meets a cell exactly; no official input has such a pair. A map whose
//! pairs make over 100 million antinodes, counting repeats, is refused. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/8), by Eric Wastl.
//!
//! [vector]: https://en.wikipedia.org/wiki/Euclidean_vector
//! [greatest common divisor]: https://en.wikipedia.org/wiki/Greatest_common_divisor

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

const MAX_MARKS: usize = 100_000_000;

impl Puzzle for City {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 8;
    const NAME: &str = "resonant-collinearity";
    const TITLE: &str = "Resonant Collinearity";
    const SUMMARY: &str = "Count the antinodes that pairs of antennas make on a map";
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
        let mut budget = Budget::new(MAX_MARKS, || anyhow!("there are too many pairs of antennas"));
        let mut antinodes = self.map.map(|_| false);
        // Marks a position, and says whether it is on the map.
        let mut mark = |position| {
            budget.spend(1)?;
            Result::<_>::Ok(antinodes.at_mut(position).map(|cell| *cell = true).is_some())
        };
        for (from, to) in self.antennas.iter().flat_map(pairs) {
            let apart = to - from;
            match part {
                Part::One => _ = mark(to + apart)?,
                Part::Two => {
                    let divisor = gcd(apart.x, apart.y);
                    let step = apart.map(|it| it / divisor);
                    let mut position = from;
                    while mark(position)? {
                        position += step;
                    }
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
