//! # Chiton
//!
//! Every cell of a cave has a risk. Part one asks for the lowest total risk of a path from the top
//! left to the bottom right, not counting the start. Part two asks the same of a map that repeats
//! the cave five times each way, one riskier with each repeat, where 9 is followed by 1.
//!
//! The [`plain`] solution is [Dijkstra's algorithm]: always go on from the cell with the lowest
//! total. It is the method to learn, but it takes the cells one at a time.
//!
//! If paths only went right and down, there would be no need to choose. Each diagonal of the map
//! (the cells with the same `x + y`) would follow from the one before it, and one [vector
//! instruction][SIMD] could work out 32 of its cells. That is a *forward sweep*. But the best path
//! may go up or left too, so a *backward sweep* then tries those steps, and the two take turns:
//!
//! ```text
//! risks        forward         backward        forward again
//! 1 9 1 1 1    0  9 10 11 12   0  9  6 11 12   0  9  6  7  8
//! 1 9 1 9 1    1 10 11 20 13   1 10  5 20 13   1 10  5 14  9
//! 1 1 1 9 1    2  3  4 13 14   2  3  4 13 14   2  3  4 13 10
//! ```
//!
//! Every total is that of a real path, and once no step can lower any total, they are all the
//! lowest. This is the [Bellman–Ford algorithm], with the steps tried in an order that suits the
//! processor.
//!
//! Good paths seldom go back far. So the `wave` module sweeps only a narrow band, which moves
//! across the map by two diagonals at a time. A backward sweep goes further only for as long as
//! totals keep falling, and the next forward sweep starts where they stopped. Just the latest 64
//! diagonals are remembered. If a maze needs more than that, the wave starts again and remembers
//! them all.
//!
//! ## House rules
//!
//! The cave may be any rectangle. A risk of 0 costs nothing, and is 1 in the next repeat.
//!
//! A map's width and height may add up to [`MAX_SPAN`], which allows a cave of 700×700 in part two.
//! A large maze that needs very many sweeps is refused as past a work limit.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/15), by Eric Wastl.
//!
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm
//! [SIMD]: https://en.wikipedia.org/wiki/Single_instruction,_multiple_data
//! [Bellman–Ford algorithm]: https://en.wikipedia.org/wiki/Bellman%E2%80%93Ford_algorithm

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;
mod wave;

use common::parse::{self, digit_grid};
use common::prelude::*;
use wave::Wave;

/// The most that a map's width and height may add up to, repeats included. Official ones come to
/// 1,000. Within this limit, the lowest total risk of every cell fits 16 bits.
pub const MAX_SPAN: usize = 7000;

/// How many times each part repeats the cave, across and down.
const REPEATS: [usize; 2] = [1, 5];

const MAX_RISK: u8 = 9;

/// The risk of entering each cell of a cave.
#[derive(Clone, Debug)]
pub struct Cave {
    risks: Grid<u8>,
}

impl Puzzle for Cave {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 15;
    const NAME: &str = "chiton";
    const TITLE: &str = "Chiton";
    const SUMMARY: &str = "Find the least risky path through a cave";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("40").part_two("315")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { risks: parse::all(input, digit_grid)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(lowest_risk(&self.risks, REPEATS[0])?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(lowest_risk(&self.risks, REPEATS[1])?.into())
    }
}

/// The lowest total risk across a cave that is repeated this many times each way.
fn lowest_risk(cave: &Grid<u8>, repeats: usize) -> Result<u16> {
    let goal = Point::new(cave.width() * repeats - 1, cave.height() * repeats - 1);
    Ok(Wave::across(cave, repeats, wave::SHORT_MEMORY)?.total(goal))
}
