//! # A Long Walk
//!
//! Both parts ask for the longest hike from the top of a map to the bottom that visits no tile twice.
//! In part one a slope can be left only downhill, and in part two it is like any other tile.
//!
//! That is the **longest path problem**, for which no method is quick on every graph. It helps that the
//! map is nearly all corridors: **edge contraction** leaves a graph of 36 junctions. The [`plain`]
//! solution then tries every hike, by **backtracking**. So does part one here, because the slopes allow
//! only a few hundred. Without them there are over a million.
//!
//! Part two uses **frontier-based dynamic programming**, as in Knuth's *Simpath*. It settles the junctions
//! one at a time, and the *frontier* is the corridors that lead from settled ones to the rest. On the settled
//! side a hike is a few separate strands. All that matters for finishing it is which corridors of the
//! frontier are the two ends of one strand, and which leads to the start. Of the part-made hikes that agree
//! on that, only the longest is kept. An official frontier has about seven corridors, so a few hundred are.
//!
//! ## House rules
//!
//! The top row and the bottom row each have exactly one gap in the forest, anywhere. Slopes may point any
//! way, and paths may form loops, dead ends and clearings. The marks `S` and `O`, with which the puzzle
//! draws a hike, are path. They may hide slopes, so a map with an `O` has no answer to part one.
//!
//! A map has at most 10,000 junctions, and in a clearing every tile is one. Part one gives up after 200
//! million steps. Part two gives up on a frontier of over 14 corridors, or after five million part-made hikes.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/23), by Eric Wastl.

mod explain;
mod frontier;
mod generate;
mod graph;
pub mod plain;

use common::parse::{self, among, error_at, grid};
use common::prelude::*;
use graph::{GOAL, Graph, START};

const FOREST: u8 = b'#';
const PATH: u8 = b'.';

/// The marks for the start of a drawn hike, and for its steps.
const START_MARK: u8 = b'S';
const STEP_MARK: u8 = b'O';

/// The limit on part one's backtracking.
const MOST_STEPS: usize = 200_000_000;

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
    hikes: [Shared<Hike>; 2],
}

/// The corridors that a hike takes, by number, in any order.
type Hike = Vec<usize>;

impl Puzzle for Trails {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 23;
    const NAME: &str = "a-long-walk";
    const TITLE: &str = "A Long Walk";
    const SUMMARY: &str = "Find the longest hike that visits no tile twice";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("94").part_two("154")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        let is_tile = among(&[FOREST, PATH, b'^', b'>', b'v', b'<', START_MARK, STEP_MARK]);
        let map = parse::all(input, grid("`#`, `.` or a slope", is_tile))?;
        let (width, height, text) = (map.width(), map.height(), input.trim_ascii_end());
        ensure!(height > 1, error_at(input, input, "a map needs at least two rows"));
        let start = gap(input, &text[..width], "top")?;
        let goal = gap(input, &text[text.len() - width..], "bottom")?;
        let has_marks = map.cells().contains(&STEP_MARK);
        let is_mark = among(&[START_MARK, STEP_MARK]);
        let map = map.map(|&tile| if is_mark(tile) { PATH } else { tile }).bordered(1, FOREST);
        let gaps = [(start, 1), (goal, height)].map(|(x, y)| map.index_of(Point::new(x + 1, y)));
        Ok(Self { map, gaps, has_marks, graph: Shared::default(), hikes: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        self.length(Part::One)
    }

    fn part_two(&self) -> Result<Answer> {
        self.length(Part::Two)
    }
}

impl Trails {
    fn graph(&self) -> Result<&Graph> {
        self.graph.get(|| Graph::new(&self.map, self.gaps))
    }

    fn longest(&self, part: Part) -> Result<&Hike> {
        let hides_slopes = self.has_marks && part == Part::One;
        ensure!(!hides_slopes, "`O` marks may hide slopes; use the unmarked map");
        let search = if part == Part::One { longest_downhill } else { frontier::longest };
        self.hikes[part.index()].get(|| search(self.graph()?)?.context("no hike reaches the goal"))
    }

    fn length(&self, part: Part) -> Result<Answer> {
        let lengths = &self.graph()?.lengths;
        Ok(self.longest(part)?.iter().map(|&corridor| lengths[corridor]).sum::<u32>().into())
    }
}

/// Tries every hike that keeps to the slopes.
fn longest_downhill(graph: &Graph) -> Result<Option<Hike>> {
    let mut budget = Budget::new(MOST_STEPS, || anyhow!("the slopes leave too many hikes to try"));
    let mut is_visited = vec![false; graph.junctions.len()];
    is_visited[START] = true;
    // For each junction of the hike so far: the steps to it, and the exits that are yet to be tried.
    let mut stack = vec![(START, 0, graph.junctions[START].exits.iter())];
    let (mut hike, mut best, mut most) = (Vec::new(), None, 0);
    while let Some((here, steps, exits)) = stack.last_mut() {
        budget.spend(1)?;
        let Some(exit) = exits.find(|exit| exit.is_downhill && !is_visited[exit.to]) else {
            is_visited[*here] = false;
            stack.pop();
            hike.pop();
            continue;
        };
        let steps = *steps + graph.lengths[exit.corridor];
        is_visited[exit.to] = true;
        stack.push((exit.to, steps, graph.junctions[exit.to].exits.iter()));
        hike.push(exit.corridor);
        if exit.to == GOAL && steps > most {
            budget.spend(hike.len())?;
            (best, most) = (Some(hike.clone()), steps);
        }
    }
    Ok(best)
}

/// The column of the one gap in a row of the input.
fn gap(input: &str, row: &str, which: &str) -> Result<usize> {
    let mut gaps = row.bytes().enumerate().filter(|&(_, tile)| tile != FOREST);
    match (gaps.next(), gaps.next()) {
        (Some((x, _)), None) => Ok(x),
        _ => bail!(error_at(input, row, format_args!("the {which} row needs exactly one gap"))),
    }
}
