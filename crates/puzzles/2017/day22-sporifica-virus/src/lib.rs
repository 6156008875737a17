//! # Sporifica Virus
//!
//! A virus carrier walks on an endless grid. In each burst it turns according to the node that it is
//! on, changes that node, and steps forward. We count the bursts that infect a node: 10,000 bursts with
//! two states of node, and in part two 10 million with four.
//!
//! ```text
//! node       turn     becomes in part one    in part two
//! clean      left     infected               weakened
//! weakened   none                            infected
//! infected   right    clean                  flagged
//! flagged    back                            clean
//! ```
//!
//! Part one is [Langton's ant]. There is no known way to skip ahead in the mess that such an ant makes,
//! so every burst is simulated, and the question is how to store a grid with no edges.
//!
//! The [`plain`] solution has a hash map from positions to nodes. An array is about twice as quick, but
//! nothing says how far the carrier will stray. So whenever it steps off ours, we copy the grid into the
//! middle of a larger one. As with a [dynamic array], growing by a factor makes the copies rare.
//!
//! Part two is long enough to be worth a table. Four nodes of two bits each fit a byte, so `blocks.rs`
//! cuts the grid into blocks of 2×2. For every block and every way into it, it works out once what the
//! carrier does there. Here it enters the bottom left node, facing up:
//!
//! ```text
//! before   after
//!  # .      F W     It goes straight on from W, turns right on # and
//!  W .      # .     left on the clean node, and leaves upwards.
//! ```
//!
//! Those three bursts then take one look-up, and the average is two. Larger blocks would save more
//! look-ups, but their table would not fit the fastest cache. The blocks lie on a fixed field of
//! 1,024×1,024 nodes. If the carrier gets to its edge, we start again with the grid that grows.
//!
//! ## House rules
//!
//! The map has an odd width and height, so that it has a middle. The settings `bursts` and `long-bursts`
//! say how long the parts run. The grid may grow to about 200 million nodes; an official input needs
//! under a million.
//!
//! The example is from [the puzzle](https://adventofcode.com/2017/day/22), by Eric Wastl.
//!
//! [Langton's ant]: https://en.wikipedia.org/wiki/Langton%27s_ant
//! [dynamic array]: https://en.wikipedia.org/wiki/Dynamic_array

mod blocks;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, among, error_at, grid};
use common::prelude::*;

/// The map of the nodes at the start, and how many bursts each part takes.
#[derive(Clone, Debug)]
pub struct Cluster {
    map: Grid<Node>,
    bursts: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Node {
    Clean,
    Weakened,
    Infected,
    Flagged,
}

/// The carrier, with the grid as it has left it.
struct Carrier {
    grid: Grid<Node>,
    position: Vec2,
    facing: Direction,
    infections: usize,
}

const BURSTS: Setting = Setting::new("bursts", 10_000, 0..=100_000_000, "the bursts of part one");
const LONG_BURSTS: Setting =
    Setting::new("long-bursts", 10_000_000, 0..=100_000_000, "the bursts of part two")
        .tested_at(3000);

/// Each burst counts, and so does each node of a new grid.
const MAX_WORK: usize = 300_000_000;

impl Puzzle for Cluster {
    const EVENT: Event = Event::Year(2017);
    const DAY: u8 = 22;
    const NAME: &str = "sporifica-virus";
    const TITLE: &str = "Sporifica Virus";
    const SUMMARY: &str = "Follow a virus that turns and flips nodes on an endless grid";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("5587").part_two("2511944")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const SETTINGS: &[Setting] = &[BURSTS, LONG_BURSTS];
    const EXTRAS: Extras<Self> = Extras::new().plain_with(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let map = parse::all(input, grid("`.` or `#`", among(b".#")))?;
        let (width, height) = (map.width(), map.height());
        if width % 2 == 0 || height % 2 == 0 {
            bail!(error_at(input, input, format!("a map of {width}×{height} has no middle node")));
        }
        let map = map.map(|&cell| if cell == b'#' { Node::Infected } else { Node::Clean });
        Ok(Self { map, bursts: [settings.get(BURSTS)?, settings.get(LONG_BURSTS)?] })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(Carrier::new(self.map.clone()).work(Part::One, self.bursts[0])?.infections.into())
    }

    fn part_two(&self) -> Result<Answer> {
        if let Some(infections) = blocks::infections(&self.map, self.bursts[1]) {
            return Ok(infections.into());
        }
        Ok(Carrier::new(self.map.clone()).work(Part::Two, self.bursts[1])?.infections.into())
    }
}

impl Carrier {
    fn new(grid: Grid<Node>) -> Self {
        Self { position: middle(&grid), grid, facing: Direction::Up, infections: 0 }
    }

    /// The carrier after some more bursts, under the rules of a part.
    fn work(mut self, part: Part, bursts: usize) -> Result<Self> {
        let mut budget = Budget::new(MAX_WORK, || anyhow!("the carrier needs too large a grid"));
        budget.spend(bursts)?;
        for _ in 0..bursts {
            let node = &mut self.grid[self.position];
            let (quarter_turns, changed) = rule(*node, part);
            *node = changed;
            self.facing = Direction::ALL[(self.facing.index() + quarter_turns) % 4];
            self.infections += usize::from(changed == Node::Infected);
            self.position += self.facing.step();
            if self.grid.at(self.position).is_none() {
                self.grow(&mut budget)?;
            }
        }
        Ok(self)
    }

    /// Puts a border of clean nodes round the grid, which about doubles its shorter side.
    fn grow(&mut self, budget: &mut Budget) -> Result<()> {
        let (width, height) = (self.grid.width(), self.grid.height());
        let border = width.min(height).div_ceil(2);
        budget.spend((width + 2 * border).saturating_mul(height + 2 * border))?;
        self.grid = self.grid.bordered(border, Node::Clean);
        self.position += Point::new(border, border).into();
        Ok(())
    }
}

/// How many quarter turns to the right the carrier makes on a node, and what the node becomes.
fn rule(node: Node, part: Part) -> (usize, Node) {
    match (node, part) {
        (Node::Clean, Part::One) => (3, Node::Infected),
        (Node::Clean, Part::Two) => (3, Node::Weakened),
        (Node::Weakened, _) => (0, Node::Infected),
        (Node::Infected, Part::One) => (1, Node::Clean),
        (Node::Infected, Part::Two) => (1, Node::Flagged),
        (Node::Flagged, _) => (2, Node::Clean),
    }
}

/// Where the carrier starts. That stays the middle as the grid grows.
fn middle(grid: &Grid<Node>) -> Vec2 {
    Point::new(grid.width() / 2, grid.height() / 2).into()
}
