//! # A Long Walk
//!
//! Both parts ask for the longest hike from the top of a map to the bottom that visits no tile
//! twice. In part one a slope can be left only downhill, and in part two it is like any other tile.
//!
//! That is the [longest path problem], for which no method is quick on every graph. It helps that
//! the map is nearly all corridors. If each corridor becomes one edge, an official map is a graph
//! of just 36 junctions. The [`plain`] solution then tries every hike, by [backtracking]. So does
//! part one here, because the slopes allow only a few hundred. Without them there are over a
//! million.
//!
//! Part two uses [dynamic programming], in the manner of [Knuth's Simpath]. It settles the
//! junctions one at a time, deciding which of their corridors the hike takes. The *frontier* is the
//! corridors that lead from settled junctions to the rest. On the settled side, a hike is a few
//! separate *strands*. Here are two part-made hikes from `S`, with `a` to `d` on the frontier:
//!
//! ```text
//! S   o---o   o      S   o---o---o
//! |   |   |          |   |       |
//! o   o   o   o      o   o   o---o
//! |   |   |          |   |   |
//! a   b   c   d      a   b   c   d
//! ```
//!
//! In both, the start leads to `a`, another strand joins `b` to `c`, and `d` is not taken. Whatever
//! finishes one also finishes the other, so we keep only the longer. An official frontier has about
//! seven corridors, which leaves a few hundred part-made hikes at a time.
//!
//! ## House rules
//!
//! The top row and the bottom row each have exactly one gap in the forest, anywhere. Slopes may
//! point any way, and paths may form loops, dead ends and clearings. The marks `S` and `O`, with
//! which the puzzle draws a hike, are path. They may hide slopes, so a map with an `O` has no
//! answer to part one.
//!
//! A map has at most 1,000 junctions, and in a clearing every tile is one. Each part gives up past
//! a work limit, and part two also on a frontier of over 14 corridors.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/23), by Eric Wastl.
//!
//! [longest path problem]: https://en.wikipedia.org/wiki/Longest_path_problem
//! [backtracking]: https://en.wikipedia.org/wiki/Backtracking
//! [dynamic programming]: https://en.wikipedia.org/wiki/Dynamic_programming
//! [Knuth's Simpath]: https://en.wikipedia.org/wiki/Knuth%27s_Simpath_algorithm

mod explain;
mod frontier;
mod generate;
mod graph;
mod mistakes;
pub mod plain;

use common::parse::{self, among, error_at, grid};
use common::prelude::*;
use graph::{GOAL, Graph, START};

const FOREST: u8 = b'#';
const PATH: u8 = b'.';

/// The map of the trails.
#[derive(Clone, Debug)]
pub struct Trails {
    /// The tiles, inside a border of forest.
    map: Grid<u8>,
    /// The indices of the start's tile and the goal's.
    gaps: [usize; 2],
    /// Whether a hike was drawn over the tiles.
    has_marks: bool,
    graph: Shared<Graph>,
}

impl Puzzle for Trails {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 23;
    const NAME: &str = "a-long-walk";
    const TITLE: &str = "A Long Walk";
    const SUMMARY: &str = "Find the longest hike that visits no tile twice";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("94").part_two("154")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_tile = among(b"#.^>v<SO");
        let map = parse::all(input, grid("`#`, `.` or a slope", is_tile))?;
        let (width, height) = (map.width(), map.height());
        ensure!(height > 1, error_at(input, input, "a map needs at least two rows"));
        let start = gap(input, &input[..width], "top")?;
        let goal = gap(input, &input[(height - 1) * (width + 1)..][..width], "bottom")?;
        let has_marks = input.contains('O');
        let map = map.map(|&tile| if among(b"SO")(tile) { PATH } else { tile }).bordered(1, FOREST);
        let gaps = [(start, 1), (goal, height)].map(|(x, y)| map.index_of(Point::new(x + 1, y)));
        Ok(Self { map, gaps, has_marks, graph: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        ensure!(!self.has_marks, "`O` marks may hide slopes; use the unmarked map");
        Ok(self.graph()?.longest(Part::One, &mut budget(Part::One))?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.graph()?.longest(Part::Two, &mut budget(Part::Two))?.into())
    }
}

impl Trails {
    fn graph(&self) -> Result<&Graph> {
        self.graph.get(|| Graph::new(&self.map, self.gaps))
    }
}

impl Graph {
    /// The steps of the longest hike under a part's rules.
    fn longest(&self, part: Part, budget: &mut Budget) -> Result<u32> {
        let steps = match part {
            Part::One => self.downhill(START, &mut vec![false; self.junctions.len()], budget)?,
            Part::Two => frontier::longest(self, budget)?,
        };
        steps.context("no hike reaches the goal")
    }

    /// The longest way from a junction to the goal that keeps to the slopes, and off those visited.
    fn downhill(
        &self,
        here: usize,
        is_visited: &mut [bool],
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        budget.spend(1)?;
        let mut best = (here == GOAL).then_some(0);
        is_visited[here] = true;
        for exit in &self.junctions[here].exits {
            if exit.is_downhill && !is_visited[exit.to] {
                let rest = self.downhill(exit.to, is_visited, budget)?;
                best = best.max(rest.map(|rest| self.lengths[exit.corridor] + rest));
            }
        }
        is_visited[here] = false;
        Ok(best)
    }
}

fn budget(part: Part) -> Budget {
    match part {
        Part::One => Budget::new(100_000_000, || anyhow!("the slopes leave too many hikes to try")),
        Part::Two => Budget::new(5_000_000, || anyhow!("there are too many ways to cross the map")),
    }
}

/// The column of the one gap in a row of the input.
fn gap(input: &str, row: &str, which: &str) -> Result<usize> {
    let mut gaps = row.bytes().enumerate().filter(|&(_, tile)| tile != FOREST);
    match (gaps.next(), gaps.next()) {
        (Some((x, _)), None) => Ok(x),
        _ => bail!(error_at(input, row, format_args!("the {which} row needs exactly one gap"))),
    }
}
