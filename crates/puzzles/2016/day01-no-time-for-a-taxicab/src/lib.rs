//! # No Time for a Taxicab
//!
//! We start on a grid of streets, facing north. Each instruction turns us left or right, and then
//! walks some blocks. Part one asks how many blocks from the start the walk ends, and part two asks
//! the same of the first place that we visit twice.
//!
//! Nobody can cut across a block, so a distance is the blocks east or west plus the blocks north or
//! south. That is the [taxicab distance], also called the Manhattan distance.
//!
//! Part one can take each leg of the walk in one jump. Part two cannot, because the path may cross
//! itself in the middle of a leg. Here is `R4, R2, R2, R3`, which starts at `S` and ends at `E`:
//!
//! ```text
//! . . E . .
//! S - X - +       no two legs end at the same place,
//! . . | . |       but X is visited twice
//! . . + - +
//! ```
//!
//! So we walk one block at a time, and put each place in a [hash set]. The first place that is in
//! the set already is the one that we want.
//!
//! ## House rules
//!
//! The start counts as visited. A number of blocks fits 32 bits, and may be 0, which is a turn on
//! the spot and not a second visit. Part two gives up after 5 million blocks.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2016/day/1), by Eric Wastl.
//!
//! [taxicab distance]: https://en.wikipedia.org/wiki/Taxicab_geometry
//! [hash set]: https://en.wikipedia.org/wiki/Hash_table

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, Parsed, integer, keyword, list};
use common::prelude::*;

/// The instructions for a walk through the city.
#[derive(Clone, Debug)]
pub struct Walk {
    instructions: Vec<Instruction>,
}

#[derive(Clone, Copy, Debug)]
struct Instruction {
    turn: Turn,
    blocks: u32,
}

#[derive(Clone, Copy, Debug)]
enum Turn {
    Left,
    Right,
}

/// The straight stretch that one instruction walks.
#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Vec2,
    facing: Direction,
    blocks: i64,
}

const START: Vec2 = Vec2::ZERO;

impl Puzzle for Walk {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 1;
    const NAME: &str = "no-time-for-a-taxicab";
    const TITLE: &str = "No Time for a Taxicab";
    const SUMMARY: &str = "Follow left and right turns through a grid of streets";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("12"),
        Example::new(include_str!("../example2.txt")).part_two("4"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { instructions: parse::all(input, list(",", instruction))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.end().manhattan(START).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.first_revisited()?.manhattan(START).into())
    }
}

impl Walk {
    fn legs(&self) -> impl Iterator<Item = Leg> {
        let mut here = START;
        let mut facing = Direction::Up;
        self.instructions.iter().map(move |instruction| {
            facing = match instruction.turn {
                Turn::Left => facing.left(),
                Turn::Right => facing.right(),
            };
            let leg = Leg { from: here, facing, blocks: instruction.blocks.into() };
            here = leg.end();
            leg
        })
    }

    fn end(&self) -> Vec2 {
        self.legs().last().map_or(START, Leg::end)
    }

    fn first_revisited(&self) -> Result<Vec2> {
        first_repeat(self.legs().flat_map(Leg::places))
    }
}

impl Leg {
    fn end(self) -> Vec2 {
        self.from + self.facing.step() * self.blocks
    }

    /// Where we are after each block.
    fn places(self) -> impl Iterator<Item = Vec2> {
        (1..=self.blocks).map(move |blocks| self.from + self.facing.step() * blocks)
    }
}

/// The first of these places that is the start, or has come up before.
fn first_repeat(places: impl Iterator<Item = Vec2>) -> Result<Vec2> {
    let mut budget = Budget::new(5_000_000, || anyhow!("the walk is too long to remember"));
    let mut visited = FastSet::from_iter([START]);
    for place in places {
        budget.spend(1)?;
        if !visited.insert(place) {
            return Ok(place);
        }
    }
    bail!("no place is visited twice")
}

fn instruction(input: &[u8]) -> Parsed<'_, Instruction> {
    let turn = keyword("`L` or `R`", [("L", Turn::Left), ("R", Turn::Right)]);
    (turn, integer).map(|(turn, blocks)| Instruction { turn, blocks }).parse(input)
}
