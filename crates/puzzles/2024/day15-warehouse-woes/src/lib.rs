//! # Warehouse Woes
//!
//! A robot (`@`) follows a list of moves, and pushes the boxes (`O`) in its way unless a wall (`#`)
//! stops them. The answer adds up 100 × row + column for every box at the end. In part two the
//! warehouse is twice as wide, and so are the boxes, so that one box can push two.
//!
//! The [`plain`] solution keeps a set of boxes, and gathers all those that each move would push. We
//! do the same on a grid, where most moves touch no box and need only a look at one cell.
//!
//! A push has two stages. First a [breadth-first search] lists the cells that would move, nearest
//! first. Each one adds the cell ahead of it, if that holds a box. Going up or down, it adds both
//! halves of a wide box. Here the robot pushes up:
//!
//! ```text
//! warehouse    order in the list
//! .....#.      .....#.
//! ..[][].      ..3456.
//! ...[]..      ...12..
//! ...@...      ...@...
//! ```
//!
//! Cell 6 faces a wall, so nothing moves at all, not even the box at 3 and 4, which has room. That
//! is why the list has to be complete before anything moves. If no cell faces a wall, the second
//! stage moves them in reverse order, so that none lands on another.
//!
//! ## House rules
//!
//! The map is a rectangle with one robot, and all beyond its edges is wall. Line breaks among the
//! moves mean nothing. A part is refused past a work limit, which takes at least ten million pushes
//! of a box. An input is at most 4 MiB.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2024/day/15), by Eric Wastl.
//!
//! [breadth-first search]: https://en.wikipedia.org/wiki/Breadth-first_search

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::hint::select_unpredictable;

use common::parse::{self, among, blank_line, grid, lines, only_cell, run};
use common::prelude::*;

/// The map of the warehouse, and the robot's moves.
#[derive(Clone, Debug)]
pub struct Plan {
    /// It shows floor where the robot stands.
    map: Grid<u8>,
    robot: Point,
    moves: Vec<Direction>,
}

/// The warehouse as the robot changes it. Places in it are indices among its cells.
struct Warehouse {
    /// The map, inside a border of walls.
    map: Grid<u8>,
    robot: usize,
    /// The cells of the boxes that were pushed at last.
    pushed: Vec<usize>,
    budget: Budget,
}

impl Puzzle for Plan {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 15;
    const NAME: &str = "warehouse-woes";
    const TITLE: &str = "Warehouse Woes";
    const SUMMARY: &str = "Follow a robot that pushes boxes about";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("2028").part_two("1751"),
        Example::new(include_str!("../example2.txt")).part_one("908").part_two("618"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        // The moves are random, so looking them up is much quicker than branching on them.
        let arrows: [_; 256] = std::array::from_fn(|byte| Direction::from_arrow(byte as u8));
        let moves = lines(run("an arrow", |byte| arrows[usize::from(byte)].is_some()));
        let map = grid("`#`, `.`, `O` or `@`", among(b"#.O@"));
        let (mut map, moves) = parse::all(input, (map.before(blank_line), moves))?;
        let robot = only_cell(input, &map, "robot", among(b"@"))?;
        map[robot] = b'.';
        let moves = moves.concat().iter().filter_map(|&byte| arrows[usize::from(byte)]).collect();
        Ok(Self { map, robot, moves })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.end(Part::One)?.sum().into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.end(Part::Two)?.sum().into())
    }
}

impl Plan {
    /// A part's warehouse before the first move.
    fn start(&self, part: Part) -> Warehouse {
        let stretch = usize::from(part.number());
        let cell = |Point { x, y }| match (part, self.map[Point::new(x / stretch, y)]) {
            (Part::Two, b'O') => b"[]"[x % 2],
            (_, cell) => cell,
        };
        let map = Grid::from_fn(stretch * self.map.width(), self.map.height(), cell);
        let map = map.bordered(1, b'#');
        let robot = map.index_of(Point::new(stretch * self.robot.x + 1, self.robot.y + 1));
        let budget = Budget::new(20_000_000, || anyhow!("the robot pushes too many boxes"));
        Warehouse { map, robot, pushed: Vec::new(), budget }
    }

    /// A part's warehouse after the last move.
    fn end(&self, part: Part) -> Result<Warehouse> {
        let mut warehouse = self.start(part);
        warehouse.follow(&self.moves)?;
        Ok(warehouse)
    }
}

impl Warehouse {
    /// Makes each move for which the cell ahead is free, or can be made so.
    fn follow(&mut self, moves: &[Direction]) -> Result<()> {
        let steps = self.map.offsets();
        let mut robot = self.robot;
        self.pushed.clear();
        for direction in moves {
            let step = steps[direction.index()];
            let ahead = robot.wrapping_add_signed(step);
            // Boxes have higher character codes than walls and floor.
            if self.map.cells()[ahead] > b'.' {
                self.push(robot, step, direction.is_vertical());
                self.budget.spend(self.pushed.len())?;
            }
            robot = select_unpredictable(self.map.cells()[ahead] == b'.', ahead, robot);
        }
        self.robot = robot;
        Ok(())
    }

    /// Moves the boxes in the robot's way, unless a wall stops any of them.
    #[inline(always)]
    fn push(&mut self, robot: usize, step: isize, is_vertical: bool) {
        let cells = self.map.cells_mut();
        let mut pusher = robot;
        self.pushed.clear();
        for done in 0.. {
            let ahead = pusher.wrapping_add_signed(step);
            match cells[ahead] {
                b'#' => return,
                b'.' => {}
                // A row is listed from left to right, so a box that is met twice is the last one listed.
                b']' if self.pushed.last() == Some(&ahead) => {}
                b']' if is_vertical => self.pushed.extend([ahead - 1, ahead]),
                b'[' if is_vertical => self.pushed.extend([ahead, ahead + 1]),
                _ => self.pushed.push(ahead),
            }
            let Some(&next) = self.pushed.get(done) else { break };
            pusher = next;
        }
        for &cell in self.pushed.iter().rev() {
            cells.swap(cell, cell.wrapping_add_signed(step));
        }
    }

    /// The sum of 100 × row + column for the boxes.
    fn sum(&self) -> u64 {
        let boxes = self.map.points_where(|&cell| among(b"O[")(cell));
        boxes.map(|Point { x, y }| (100 * (y - 1) + x - 1) as u64).sum()
    }
}
