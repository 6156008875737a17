//! # Donut Maze
//!
//! A maze has the shape of a ring, and tiles with the same two-letter label are one step apart
//! through a portal. Both parts want the fewest steps from `AA` to `ZZ`. In part two, a portal on
//! the inner edge leads to a copy of the maze one level down, and one on the outer edge leads back
//! up. The walk starts and ends on the top level.
//!
//! The [`plain`] solution is a [breadth-first search] over tiles and levels, which walks the same
//! corridors again on each level.
//!
//! We call a labelled tile a gate, and measure the walks between gates just once. That leaves some
//! 56 places on each level. The moves between them differ in length, so we search them with
//! [Dijkstra's algorithm]. These are the routes of the first example:
//!
//! ```text
//! at gate            AA   BC   BC   DE   DE   FG   FG   ZZ
//! steps so far        0    4    5   11   12   16   17   23
//! level in part two   0    0    1    1    2    2    1    1
//!
//! at gate            AA   ZZ
//! steps so far        0   26
//! ```
//!
//! The first is shorter, but it ends on level 1, so part two takes the second.
//!
//! Coming back up takes a walk across the ring on every level. So from a deep place, the end is at least
//! the shortest such walk away for each level. Adding that estimate turns the search
//! into [A*], which wastes less time in the depths.
//!
//! The levels never end, so when can a search give up? For each level that a route passes on the
//! way to its deepest point, note the portal by which it last came down to that level, and the one
//! by which it next goes back up. If two levels have the same pair, the route could do on the upper
//! one what it does on the lower, and be shorter. With `n` portals there are `n²` pairs, so a
//! shortest route goes no deeper than that.
//!
//! ## House rules
//!
//! Labels read rightwards or downwards, so `AB` is not `BA`. `AA` and `ZZ` are each on one tile,
//! and any other label is on two. A gate is on the outer edge if there is nothing beyond its label,
//! and part two needs each portal to have one end there. If the first line has lost its leading
//! spaces, its letters are moved back above those of the second. An input may be up to 4 MiB, and a
//! part gives up past a work limit.
//!
//! The first example is from [the puzzle](https://adventofcode.com/2019/day/20), by Eric Wastl. The
//! second is ours.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search
//! [A*]: https://en.wikipedia.org/wiki/A*_search_algorithm
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm

mod explain;
mod gates;
mod generate;
mod mistakes;
pub mod plain;

use std::cmp::Ordering;

use common::grid::Touch;
use common::parse::{self, among, error_at, ragged_grid};
use common::prelude::*;
use common::search::dijkstra;
use gates::Gate;

/// The map and its gates.
#[derive(Clone, Debug)]
pub struct Maze {
    map: Grid<u8>,
    gates: Vec<Gate>,
    start: Place,
    end: Place,
    walks: Shared<Walks>,
}

/// A gate, by its number, on one level. The top level is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    gate: usize,
    level: i32,
}

/// For each gate, the other gates that it reaches on foot, with the steps to them.
type Walks = Vec<Vec<(usize, u32)>>;

impl Puzzle for Maze {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 20;
    const NAME: &str = "donut-maze";
    const TITLE: &str = "Donut Maze";
    const SUMMARY: &str = "Find the shortest way through a ring-shaped maze with portals";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("23").part_two("26"),
        Example::new(include_str!("../example-ring.txt")).part_one("9").part_two("68").ours(),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Columns;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let is_tile = |byte: u8| byte.is_ascii_uppercase() || among(b"#. ")(byte);
        let tiles = ragged_grid("`#`, `.`, a capital letter or a space", b' ', is_tile);
        let mut map = parse::all(input, tiles)?;
        gates::mend_first_line(&mut map);
        let gates = gates::find(input, &map)?;
        let top_level = |label: &str| {
            let gate = gates.iter().position(|gate| gate.label == label);
            let missing = || error_at(input, input, format!("no tile has the label {label}"));
            gate.map(|gate| Place { gate, level: 0 }).ok_or_else(missing)
        };
        let (start, end) = (top_level("AA")?, top_level("ZZ")?);
        Ok(Self { map, gates, start, end, walks: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.search(Part::One, |_, _| {})?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.search(Part::Two, |_, _| {})?.into())
    }
}

impl Maze {
    /// The fewest steps to the end. `visit` is shown each place on the way, with the steps to it.
    fn search(&self, part: Part, mut visit: impl FnMut(Place, u64)) -> Result<u64> {
        for gate in self.gates.iter().filter(|_| part == Part::Two) {
            let is_mixed = gate.partner.is_none_or(|it| self.gates[it].is_outer != gate.is_outer);
            ensure!(is_mixed, "both ends of portal {} are on the same edge", gate.label);
        }
        let walks = self.walks()?;
        let mut budget = Budget::new(8_000_000, || anyhow!("there are too many levels to search"));
        // A* is Dijkstra's algorithm with each move's cost changed by what it adds to the estimate.
        let crossing = if part == Part::Two { self.shortest_crossing(walks) } else { 0 };
        let estimate = |place: Place| i64::from(crossing) * i64::from(self.depth(place));
        let moves = |&from: &Place| {
            self.moves(walks, from, part).map(move |(to, steps)| {
                (
                    to,
                    match self.depth(to).cmp(&self.depth(from)) {
                        Ordering::Less => steps - crossing,
                        Ordering::Equal => steps,
                        Ordering::Greater => steps + crossing,
                    },
                )
            })
        };
        for (place, cost) in dijkstra([self.start], moves) {
            budget.spend(walks[place.gate].len() + 1)?;
            let steps =
                cost.checked_add_signed(estimate(self.start) - estimate(place)).or_overflow()?;
            visit(place, steps);
            if place == self.end {
                return Ok(steps);
            }
        }
        bail!("no route leads from AA to ZZ")
    }

    /// How often one has to walk across the ring to get from a place to the outer edge of the top level.
    fn depth(&self, place: Place) -> i32 {
        place.level + i32::from(!self.gates[place.gate].is_outer)
    }

    /// The fewest steps of any walk from the inner edge to the outer one, or 0 if there is none.
    fn shortest_crossing(&self, walks: &Walks) -> u32 {
        let from_inner = self.gates.iter().zip(walks).filter(|(gate, _)| !gate.is_outer);
        let all = from_inner.flat_map(|(_, walks)| walks);
        all.filter(|&&(to, _)| self.gates[to].is_outer).map(|&(_, steps)| steps).min().unwrap_or(0)
    }

    /// The places that are one walk or one portal away, with the steps to them.
    fn moves<'a>(
        &self,
        walks: &'a Walks,
        from: Place,
        part: Part,
    ) -> impl Iterator<Item = (Place, u32)> + use<'a> {
        let on_foot =
            walks[from.gate].iter().map(move |&(gate, steps)| (Place { gate, ..from }, steps));
        let deepest = self.portals().pow(2);
        let warp = self.warp(from, part).filter(|to| (0..=deepest).contains(&to.level));
        on_foot.chain(warp.map(|to| (to, 1)))
    }

    /// The other end of the portal at a place, if it has one.
    fn warp(&self, from: Place, part: Part) -> Option<Place> {
        let gate = &self.gates[from.gate];
        let level = match part {
            Part::One => from.level,
            Part::Two if gate.is_outer => from.level - 1,
            Part::Two => from.level + 1,
        };
        Some(Place { gate: gate.partner?, level })
    }

    /// How many portals there are: fewer than 26², since each has a label of its own.
    fn portals(&self) -> i32 {
        (self.gates.len() as i32 - 2) / 2
    }

    fn walks(&self) -> Result<&Walks> {
        self.walks.get(|| {
            let mut budget = Budget::new(6_000_000, || anyhow!("the maze is too large to measure"));
            // Inside a border, a tile's neighbours are at fixed offsets from its index.
            let map = self.map.bordered(1, b'#');
            let index = |gate: &Gate| map.index_of(Point::new(gate.tile.x + 1, gate.tile.y + 1));
            let mut is_open: Vec<_> = map.cells().iter().map(|&tile| tile == b'.').collect();
            let mut gate_at = vec![None; is_open.len()];
            for (number, gate) in self.gates.iter().enumerate() {
                gate_at[index(gate)] = Some(u16::try_from(number)?);
            }
            let mut walks = Vec::new();
            for gate in &self.gates {
                let tiles = flood(&mut is_open, map.offsets(), index(gate));
                let others = &tiles[1..];
                budget.spend(others.len())?;
                let walk = |&(tile, steps): &(usize, u32)| Some((gate_at[tile]?.into(), steps));
                walks.push(others.iter().filter_map(walk).collect());
            }
            Ok(walks)
        })
    }

    /// The open tiles next to a tile.
    fn around(&self, tile: Point) -> impl Iterator<Item = Point> + use<'_> {
        self.map.neighbours(tile, Touch::Sides).filter(|&next| self.map[next] == b'.')
    }
}

/// The tiles that can be reached from `start`, with the steps to them, by breadth-first search. It closes
/// each tile that it visits, and opens them all again at the end.
fn flood(is_open: &mut [bool], offsets: [isize; 4], start: usize) -> Vec<(usize, u32)> {
    let mut queue = vec![(start, 0)];
    is_open[start] = false;
    let mut done = 0;
    while let Some(&(tile, steps)) = queue.get(done) {
        done += 1;
        for next in offsets.map(|offset| tile.wrapping_add_signed(offset)) {
            if is_open[next] {
                is_open[next] = false;
                queue.push((next, steps + 1));
            }
        }
    }
    for &(tile, _) in &queue {
        is_open[tile] = true;
    }
    queue
}
