//! # Grid Computing
//!
//! Storage nodes stand in a grid. Part one counts the pairs in which one node's data would fit into
//! the other's free space. Part two asks for the fewest moves that bring the top right node's data
//! to the top left, when a move takes all of a node's data to a neighbour.
//!
//! For part one we sort the free spaces, and a [binary search] tells how many are large enough.
//!
//! For part two, the [`plain`] solution searches through all the ways to spread the data over the
//! nodes. That works for the example, and is hopeless for a thousand nodes. But official inputs
//! have a hidden structure, which shows on a map. This is the example's:
//!
//! ```text
//! . . G      G   the goal data
//! . _ .      _   the hole: the only empty node
//! # . .      #   a wall: its data is too large for the hole
//! ```
//!
//! Walls aside, any node's data fits on any empty node, and no node has room for two nodes' data.
//! So every move slides some data into the hole, as in the [15 puzzle], and a state is just two
//! places: the hole's and the goal data's.
//!
//! That still leaves a million states. [A* search] visits few of them. It gives each state a score,
//! which is the moves so far plus a lower bound on the moves to come, and takes the lowest score
//! first. Our bound comes from the hole: when the goal data has stepped left, the hole is behind
//! it, and needs four moves to get in front again.
//!
//! ```text
//! . G _     . G .     . G .     . G .     _ G .     G _ .
//! . . .     . . _     . _ .     _ . .     . . .     . . .
//! ```
//!
//! So each column after the first costs at least five moves. Walls can only add to that, and the
//! search finds its way round them wherever they are.
//!
//! ## House rules
//!
//! The nodes fill a rectangle, and may be listed in any order. Either line of the header may be
//! missing. Sizes fit 32 bits, and Used and Avail add up to Size; the percentage is ignored. Part
//! two checks the structure above, and says what is missing if it does not hold. It also refuses a
//! maze of walls that takes more than a million states to search.
//!
//! The example is from [the puzzle](https://adventofcode.com/2016/day/22), by Eric Wastl.
//!
//! [binary search]: https://en.wikipedia.org/wiki/Binary_search
//! [15 puzzle]: https://en.wikipedia.org/wiki/15_puzzle
//! [A* search]: https://en.wikipedia.org/wiki/A*_search_algorithm

mod explain;
mod generate;
mod listing;
mod mistakes;
pub mod plain;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::grid::Touch;
use common::prelude::*;

/// The grid of storage nodes.
#[derive(Clone, Debug)]
pub struct Cluster {
    nodes: Grid<Node>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    size: u32,
    used: u32,
}

/// All that changes in the sliding puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    goal: Point,
    hole: Point,
}

/// Where the goal data has to go.
const HOME: Point = Point::new(0, 0);

const MAX_STATES: usize = 1_000_000;

impl Puzzle for Cluster {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 22;
    const NAME: &str = "grid-computing";
    const TITLE: &str = "Grid Computing";
    const SUMMARY: &str = "Work out where data can move in a grid of storage nodes";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("7").part_two("7")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { nodes: listing::read(input)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.partners().cells().iter().sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let (walls, start) = self.sliding_puzzle()?;
        Ok((shortest_route(&walls, start)?.len() - 1).into())
    }
}

impl Node {
    fn free(self) -> u32 {
        self.size - self.used
    }
}

impl Cluster {
    /// For each node, how many others have room for its data. An empty node has no partners.
    fn partners(&self) -> Grid<u64> {
        let mut spaces: Vec<u32> = self.nodes.cells().iter().map(|node| node.free()).collect();
        spaces.sort_unstable();
        self.nodes.map(|node| {
            let large_enough = spaces.len() - spaces.partition_point(|&free| free < node.used);
            let itself = usize::from(node.used <= node.free());
            if node.used == 0 { 0 } else { (large_enough - itself) as u64 }
        })
    }

    /// The walls and the first state, once it is certain that data can only slide into the hole.
    fn sliding_puzzle(&self) -> Result<(Grid<bool>, State)> {
        let empty: Vec<Point> = self.nodes.points_where(|node| node.used == 0).collect();
        let [hole] = empty[..] else {
            bail!("exactly one node must be empty, not {}", empty.len())
        };
        let goal = Point::new(self.nodes.width() - 1, 0);
        ensure!(goal != hole, "the top right node has no data to fetch");

        let is_wall = |node: &Node| node.used > self.nodes[hole].size;
        check_sizes(self.nodes.cells(), is_wall).context("this is not a sliding puzzle")?;
        Ok((self.nodes.map(is_wall), State { goal, hole }))
    }
}

/// Checks that any data but a wall's can go to any node but a wall, and only if that is empty.
fn check_sizes(nodes: &[Node], is_wall: impl Fn(&Node) -> bool) -> Result<()> {
    let others = || nodes.iter().filter(|node| !is_wall(node));
    let loads = || others().map(|node| node.used).filter(|&used| used > 0);
    let lightest = loads().min().context("no data fits the empty node")?;
    let heaviest = loads().fold(0, u32::max);
    let largest = others().map(|node| node.size).fold(0, u32::max);
    ensure!(others().all(|node| heaviest <= node.size), "some data fits only some of the nodes");
    ensure!(largest / 2 < lightest, "two nodes' data may fit on one node");
    for wall in nodes.iter().filter(|node| is_wall(node)) {
        ensure!(wall.used > largest, "a wall's data fits on another node");
        ensure!(wall.free() < lightest, "a wall has room for more data");
    }
    Ok(())
}

impl State {
    /// The state after the data at `from` has moved into the hole.
    fn slide(self, from: Point) -> Self {
        Self { goal: if from == self.goal { self.hole } else { self.goal }, hole: from }
    }

    /// At least this many moves are left: one for the next column, and five for each after it.
    fn lower_bound(self) -> usize {
        (5 * self.goal.x).saturating_sub(4)
    }
}

/// The states on a shortest route, from `start` until the goal data is home, by A* search.
fn shortest_route(walls: &Grid<bool>, start: State) -> Result<Vec<State>> {
    let mut budget = Budget::new(MAX_STATES, || anyhow!("the search is past its work limit"));
    // For each state: the fewest moves to it so far, and the state before it on that route.
    let mut best = FastMap::from_iter([(start, (0, None))]);
    let mut queue = BinaryHeap::from([Reverse((start.lower_bound(), start))]);
    while let Some(Reverse((_, state))) = queue.pop() {
        if state.goal == HOME {
            let mut route: Vec<_> = std::iter::successors(Some(state), |it| best[it].1).collect();
            route.reverse();
            return Ok(route);
        }
        let moves = best[&state].0 + 1;
        for from in walls.neighbours(state.hole, Touch::Sides).filter(|&from| !walls[from]) {
            let next = state.slide(from);
            if best.get(&next).is_none_or(|&(known, _)| moves < known) {
                budget.spend(1)?;
                best.insert(next, (moves, Some(state)));
                queue.push(Reverse((moves + next.lower_bound(), next)));
            }
        }
    }
    bail!("the goal data cannot reach the top left node")
}
